package org.micromouse.dsl.ui.editor;

import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.ui.Locations;

/** Gives the Outline view a page for each strategy editor. */
public final class OutlineAdapter implements IAdapterFactory {
  @Override
  public <T> @Nullable T getAdapter(Object part, Class<T> type) {
    if (part instanceof ITextEditor editor && Locations.strategyIn(editor).isPresent()) {
      return type.cast(new OutlinePage(editor));
    }
    return null;
  }

  @Override
  public Class<?>[] getAdapterList() {
    return new Class<?>[] {IContentOutlinePage.class};
  }
}
