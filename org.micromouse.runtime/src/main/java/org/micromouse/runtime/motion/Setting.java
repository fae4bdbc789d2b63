package org.micromouse.runtime.motion;

/** A line of a {@code robot} declaration. The ranges keep every route's time within 32 bits. */
public enum Setting {
  CELL_SIZE("cellSize", "mm", 50, 500),
  SEARCH_SPEED("searchSpeed"),
  TOP_SPEED("topSpeed"),
  ACCELERATION("acceleration", "mm/s²", 250, 100_000),
  SEARCH_TURN("searchTurn"),
  TURN_45("turn45"),
  TURN_90("turn90"),
  TURN_135("turn135"),
  TURN_180("turn180"),
  DIAGONAL_90("diagonal90");

  private final String word;
  private final String unit;
  private final int least;
  private final int greatest;

  Setting(String speed) {
    this(speed, "mm/s", 50, 10_000);
  }

  Setting(String word, String unit, int least, int greatest) {
    this.word = word;
    this.unit = unit;
    this.least = least;
    this.greatest = greatest;
  }

  /** The word that the language uses. */
  public String word() {
    return word;
  }

  public int least() {
    return least;
  }

  public boolean allows(int value) {
    return value >= least && value <= greatest;
  }

  /** Such as {@code 50 to 500 mm}. */
  public String range() {
    return least + " to " + greatest + " " + unit;
  }
}
