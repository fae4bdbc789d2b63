package org.micromouse.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.phases.PlannedMove;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.NamedRobot;
import org.micromouse.runtime.motion.TimedRoute;

/**
 * What the robot is to do next: turn on the spot, drive some cells straight on, then read its
 * sensors. With no cells it only turns, or only reads again. A mouse reuses one instance.
 */
public final class Move {
  private final PlannedMove planned;

  Move(PlannedMove planned) {
    this.planned = planned;
  }

  /** Whether the run is over instead; {@link Mouse#ending} tells why. */
  public boolean isEnd() {
    return planned.isEnd();
  }

  /**
   * The seconds to stand still first. A contest may not time the run of a mouse that comes back to
   * the start and leaves at once.
   */
  public int pause() {
    return planned.pause();
  }

  /** The robot whose speeds to use: the strategy's, unless a sprint names its own. */
  public NamedRobot robot() {
    return planned.robot();
  }

  /** The side to face before driving. */
  public Direction turn() {
    return Direction.of(planned.quarterTurns());
  }

  /** The compass heading after the turn. */
  public Heading heading() {
    return Heading.of(planned.heading());
  }

  public int cells() {
    return planned.cells();
  }

  /**
   * The turn in the last cell, if it is known already. Without one, the robot enters that cell at
   * the speed of a search turn, ready for anything; a sprint stops in it.
   */
  public @Nullable Direction nextTurn() {
    int way = planned.nextWay();
    return way == Ways.NONE ? null : Direction.of(Integer.numberOfTrailingZeros(way));
  }

  /** How many of those cells are four-way crossings, where side sensors have no wall to follow. */
  public int crossings() {
    return planned.crossings();
  }

  /**
   * Whether to drive at sprint speed. A sprint that has lost its known route, or doubts its map,
   * goes on at search speed.
   */
  public boolean isSprint() {
    return planned.isSprint();
  }

  /**
   * On the first move of a sprint by the quickest route, that whole route as motion commands. A
   * robot may drive it, after the {@link #turn}, in place of this move and the sprint's others.
   */
  public @Nullable TimedRoute route() {
    return planned.route();
  }

  @Override
  public String toString() {
    return isEnd() ? "end" : turn().word() + " " + cells();
  }
}
