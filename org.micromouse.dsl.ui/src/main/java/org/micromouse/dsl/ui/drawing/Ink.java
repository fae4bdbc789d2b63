package org.micromouse.dsl.ui.drawing;

import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.themes.ColorUtil;

/** The colours of a maze, for a light and for a dark theme. */
public enum Ink {
  FLOOR(0xffffff, 0x1b1f24),
  UNVISITED(0xe9edf2, 0x2a2f37),
  SHADING(0x3f8ae0, 0x2f7fe0),
  GOAL(0x2fae62, 0x35c46f),
  START(0x2f76c8, 0x6fb1f5),
  WALL(0x1f2933, 0xf2f4f7),
  UNSEEN_WALL(0x8d99a8, 0x76818f),
  GRID(0xc4ccd6, 0x48515d),
  VIRTUAL(0x9b45d6, 0xc792f5),
  TRAIL(0xfbcd98, 0x84561f),
  BEST_ROUTE(0x96e0af, 0x1d7040),
  ROUTE(0x14934a, 0x4ade80),
  CRASH(0xf7a59e, 0x9c2f27),
  QUICKEST(0xd6247f, 0xff6eb4),
  MOUSE(0xe8730c, 0xffa63d),
  ALERT(0xd92d20, 0xff6b5e),
  TEXT(0x323f4b, 0xd5dbe3);

  private final int light;
  private final int dark;

  Ink(int light, int dark) {
    this.light = light;
    this.dark = dark;
  }

  /** The shade that suits a control's background. */
  public Color on(Control control) {
    return colour(isDark(control) ? dark : light);
  }

  public static boolean isDark(Control control) {
    return control.getBackground().getRGB().getHSB()[2] < 0.5;
  }

  Color onPaper() {
    return colour(light);
  }

  private static Color colour(int rgb) {
    return new Color(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
  }

  /** A trace of it in a control's background, to lie behind text. */
  public Color tintOn(Control control) {
    return new Color(ColorUtil.blend(on(control).getRGB(), control.getBackground().getRGB(), 14));
  }
}
