package org.micromouse.dsl.ui.editor;

import org.eclipse.core.expressions.PropertyTester;
import org.eclipse.ui.IEditorInput;
import org.micromouse.dsl.ui.Locations;

/** Tells plugin.xml whether an editor shows a strategy file, inside the workspace or not. */
public final class StrategyInputTester extends PropertyTester {
  @Override
  public boolean test(Object input, String property, Object[] arguments, Object expected) {
    return Locations.of((IEditorInput) input).filter(Locations::isStrategy).isPresent();
  }
}
