package org.micromouse.runtime.maze;

import java.util.Optional;

/** Whether nobody gave the start or the goal, so that the usual one stands in for it. */
public record Assumed(boolean start, boolean goal) {
  public static final Assumed NOTHING = new Assumed(false, false);
  public static final Assumed BOTH = new Assumed(true, true);

  public Assumed unlessGiven(boolean startGiven, boolean goalGiven) {
    return new Assumed(start && !startGiven, goal && !goalGiven);
  }

  /** Such as "no goal is marked, so the centre is assumed"; empty if nothing is. */
  public Optional<String> inWords() {
    if (start && goal) {
      return Optional.of(
          "no start or goal is marked, so (0,0) heading north and the centre are assumed");
    } else if (start) {
      return Optional.of("no start is marked, so (0,0) heading north is assumed");
    }
    return goal ? Optional.of("no goal is marked, so the centre is assumed") : Optional.empty();
  }
}
