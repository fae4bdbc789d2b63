package org.micromouse.dsl.compare;

/**
 * One strategy against another, maze by maze, by the league's measure.
 *
 * @param difference the one's mean less the other's; not a number if either has no mean
 * @param p the chance of such a difference by luck, allowing for the number of rivals
 */
public record HeadToHead(int wins, int losses, int ties, double difference, double p) {
  private static final double LEVEL = 0.05;

  /** With fewer, even a clean sweep would be luck more than one time in twenty. */
  private static final int LEAST_DECIDED = 6;

  /** Whether the difference is more than noise. */
  public boolean isReal() {
    return p < LEVEL && wins + losses >= LEAST_DECIDED;
  }
}
