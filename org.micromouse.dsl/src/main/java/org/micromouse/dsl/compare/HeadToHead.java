package org.micromouse.dsl.compare;

/**
 * One strategy against another, maze by maze, by the league's measure.
 *
 * @param difference the first one's mean minus the other's; NaN if either has no mean
 * @param p the chance of such a difference by luck, corrected for the number of competitors
 */
public record HeadToHead(int wins, int losses, int ties, double difference, double p) {
  private static final double LEVEL = 0.05;

  /** With fewer mazes that differ, even winning them all happens by luck more than 1 time in 20. */
  private static final int LEAST_DECIDED = 6;

  /** Whether the difference is more than noise. */
  public boolean isReal() {
    return p < LEVEL && wins + losses >= LEAST_DECIDED;
  }
}
