package org.micromouse.dsl.ui.editor;

import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.micromouse.dsl.ide.text.Style;
import org.micromouse.dsl.ui.Plugin;

/** The colours, which the theme and the user's preferences set, and the icons of the editor. */
final class EditorTheme {
  /** The start of the ids of the colours in plugin.xml. */
  static final String COLOURS = Plugin.ID + ".syntax.";

  private EditorTheme() {}

  static StyleRange range(int offset, int length, Style style) {
    Color colour = JFaceResources.getColorRegistry().get(COLOURS + lookOf(style).word());
    int font =
        switch (lookOf(style)) {
          case KEYWORD, STRATEGY -> SWT.BOLD;
          case CONSTANT, CONTOUR, REGION -> SWT.ITALIC;
          default -> SWT.NORMAL;
        };
    return new StyleRange(offset, length, colour, null, font);
  }

  /** The style whose colour and icon another shares. */
  static Style lookOf(Style style) {
    return switch (style) {
      case CONTEST -> Style.ROBOT;
      case LET, PARAMETER -> Style.CONSTANT;
      default -> style;
    };
  }

  /** The picture {@code icons/editor/NAME.png}, which lives as long as the display. */
  static Image icon(String name) {
    String path = "editor/" + name;
    ImageRegistry images = JFaceResources.getImageRegistry();
    if (images.getDescriptor(Plugin.ID + path) == null) {
      images.put(Plugin.ID + path, Plugin.icon(path));
    }
    return images.get(Plugin.ID + path);
  }
}
