package org.micromouse.runtime.motion;

/** A line of a {@code robot} declaration. The ranges keep every route's time within 32 bits. */
public enum Setting implements Quantity {
  CELL_SIZE("cellSize", "mm", 50, 500),
  SEARCH_SPEED("searchSpeed"),
  TOP_SPEED("topSpeed"),
  ACCELERATION("acceleration", "mm/s²", 250, 100_000),
  SEARCH_TURN("searchTurn"),
  TURN_45("turn45"),
  TURN_90("turn90"),
  TURN_135("turn135"),
  TURN_180("turn180"),
  DIAGONAL_90("diagonal90"),
  SKIDS("skids", "in a thousand turns", 0, 1_000);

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

  @Override
  public String word() {
    return word;
  }

  @Override
  public String unit() {
    return unit;
  }

  @Override
  public int least() {
    return least;
  }

  @Override
  public int greatest() {
    return greatest;
  }

  @Override
  public boolean isOptional() {
    return this == CELL_SIZE || this == SKIDS;
  }
}
