package org.micromouse.runtime.sim;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.motion.NamedRobot;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.TimedRoute;

/**
 * What one phase drove without a break. A restart begins another for the same phase.
 *
 * @param restarted whether someone had just put the robot back at its start
 * @param moves one letter of {@code NESW} for each cell
 * @param merged the moves that belong to the same straight command as the move before
 * @param foreseen the moves that a robot that looks ahead knows of before it reads their cell
 * @param careful the moves of a sprint that were driven at search speed
 * @param planned the quickest route with which a sprint set out
 * @param crashed whether it ended with a crash or a pick-up
 */
public record PhaseRun(
    Phase phase,
    Cell from,
    Heading heading,
    boolean restarted,
    String moves,
    BitSet merged,
    BitSet foreseen,
    BitSet careful,
    Optional<TimedRoute> planned,
    boolean crashed) {

  /** The quickest route, if the moves are all of one. */
  public Optional<TimedRoute> route() {
    return planned.filter(
        route ->
            careful.isEmpty()
                && route
                    .moves()
                    .equals(IntStream.range(0, moves.length()).mapToObj(this::headingOf).toList()));
  }

  /** The phase's own robot, if it has one. */
  public Robot robotOr(Robot ofStrategy) {
    NamedRobot own = phase.ownRobot();
    return own == null ? ofStrategy : own.robot();
  }

  public boolean isSprint() {
    return phase.kind() == Phase.Kind.SPRINT;
  }

  /** Whether it is a sprint from the start to the goal, the only kind that a contest would time. */
  boolean isFullSprint(Layout layout) {
    return isSprint() && !crashed && from.equals(layout.start()) && layout.goal().contains(to());
  }

  private Cell to() {
    int x = from.x();
    int y = from.y();
    for (int move = 0; move < moves.length(); move++) {
      Heading way = headingOf(move);
      x += way.dx();
      y += way.dy();
    }
    return new Cell(x, y);
  }

  /** The heading of one move. */
  public Heading headingOf(int move) {
    return Heading.ofLetter(moves.charAt(move));
  }

  /** The cells passed, from the first to the last. */
  public List<Cell> cells() {
    List<Cell> cells = new ArrayList<>(List.of(from));
    for (int move = 0; move < moves.length(); move++) {
      cells.add(cells.get(move).next(headingOf(move)));
    }
    return cells;
  }

  /** The moves that change the heading; turning round counts once. */
  public int turns() {
    int turns = 0;
    char last = heading.letter();
    for (int move = 0; move < moves.length(); move++) {
      turns += moves.charAt(move) == last ? 0 : 1;
      last = moves.charAt(move);
    }
    return turns;
  }
}
