package org.micromouse.runtime.grid;

import java.util.Locale;

/** A quarter of the maze. */
public enum Quadrant {
  SOUTHWEST,
  SOUTHEAST,
  NORTHWEST,
  NORTHEAST;

  /** The quadrant of (x, y), where the north-east one begins at (middleX, middleY). */
  public static Quadrant of(int x, int y, int middleX, int middleY) {
    if (y < middleY) {
      return x < middleX ? SOUTHWEST : SOUTHEAST;
    }
    return x < middleX ? NORTHWEST : NORTHEAST;
  }

  /** Where the upper half of the columns or rows from least to greatest begins. */
  public static int middle(int least, int greatest) {
    return (least + greatest + 1) / 2;
  }

  /** The word that the language uses. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
