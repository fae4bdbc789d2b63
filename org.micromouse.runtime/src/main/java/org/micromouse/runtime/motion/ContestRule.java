package org.micromouse.runtime.motion;

/** A line of a {@code contest} declaration. */
public enum ContestRule implements Quantity {
  TIME_LIMIT("timeLimit", "s", 1, 36_000),
  RUNS("runs", "", 1, 1_000),
  /** How long a mouse that has come back to the start must stand there. */
  START_PAUSE("startPause", "s", 0, 60),
  /** How long it takes to put a mouse back at the start. */
  PUT_BACK("putBack", "s", 0, 600),
  /** A run's score grows by the time before it, divided by this; not at all if this is 0. */
  TIME_BEFORE_DIVISOR("timeBeforeDivisor", "", 0, 1_000),
  /** What a run's score grows by once the mouse has been touched. */
  TOUCH_PENALTY("touchPenalty", "s", 0, 600),
  CELL_SIZE("cellSize", "mm", Setting.CELL_SIZE.least(), Setting.CELL_SIZE.greatest());

  private final String word;
  private final String unit;
  private final int least;
  private final int greatest;

  ContestRule(String word, String unit, int least, int greatest) {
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
    return this != TIME_LIMIT && this != RUNS;
  }
}
