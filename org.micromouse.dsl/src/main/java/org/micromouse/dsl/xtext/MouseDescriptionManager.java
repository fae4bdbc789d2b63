package org.micromouse.dsl.xtext;

import com.google.inject.Singleton;
import java.util.Collection;
import org.eclipse.xtext.resource.IResourceDescription;
import org.eclipse.xtext.resource.IResourceDescriptions;
import org.eclipse.xtext.resource.impl.DefaultResourceDescriptionManager;

/**
 * Has an incremental build look at every file again after a change. Imports go by path, which
 * Xtext's index does not record, so it would keep the old code of a file whose import has changed.
 */
@Singleton
public class MouseDescriptionManager extends DefaultResourceDescriptionManager {
  @Override
  public boolean isAffected(
      Collection<IResourceDescription.Delta> deltas,
      IResourceDescription candidate,
      IResourceDescriptions context) {
    return !deltas.isEmpty();
  }
}
