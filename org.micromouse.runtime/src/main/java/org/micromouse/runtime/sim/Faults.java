package org.micromouse.runtime.sim;

import org.micromouse.runtime.maze.Maze;

/**
 * The mishaps of a simulated robot. Its skids are a setting of the robot.
 *
 * @param misreadChance of each single wall reading being wrong, from 0 to 1
 * @param pickUpChance of being picked up before each move, from 0 to 1
 * @param seed gives the same mishaps and skids again
 */
public record Faults(double misreadChance, double pickUpChance, long seed) {
  public static final Faults NONE = new Faults(0, 0, 1);

  /** Refuses a chance outside 0 to 1. */
  public Faults {
    if (!isChance(misreadChance) || !isChance(pickUpChance)) {
      throw new IllegalArgumentException("a chance lies between 0 and 1");
    }
  }

  public static boolean isChance(double value) {
    return value >= 0 && value <= 1;
  }

  /** The walls are part of it, so that one seed does not mean the same luck in every maze. */
  long seedFor(Maze maze) {
    int width = maze.layout().width();
    long mixed = seed;
    for (int cell = 0; cell < width * maze.layout().height(); cell++) {
      mixed = mixed * 1_000_003 + maze.walls(cell % width, cell / width);
    }
    return mixed;
  }

  public boolean any() {
    return misreadChance > 0 || pickUpChance > 0;
  }
}
