package org.micromouse.runtime.motion;

import static org.micromouse.runtime.motion.Setting.ACCELERATION;
import static org.micromouse.runtime.motion.Setting.CELL_SIZE;
import static org.micromouse.runtime.motion.Setting.DIAGONAL_90;
import static org.micromouse.runtime.motion.Setting.SEARCH_SPEED;
import static org.micromouse.runtime.motion.Setting.SEARCH_TURN;
import static org.micromouse.runtime.motion.Setting.TOP_SPEED;
import static org.micromouse.runtime.motion.Setting.TURN_135;
import static org.micromouse.runtime.motion.Setting.TURN_180;
import static org.micromouse.runtime.motion.Setting.TURN_45;
import static org.micromouse.runtime.motion.Setting.TURN_90;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.Maze;

/**
 * The motion model by schoolbook physics and brute force. A walk is spelt with {@code f} for half a
 * cell straight on and {@code L} or {@code R} for a cell turned in, and is cut into turns in every
 * possible way.
 */
public record MotionOracle(Robot robot) {
  private static final double NEVER = Double.POSITIVE_INFINITY;
  private static final double DIAGONAL = 0.707;

  /** The least seconds of any walk from start to goal with at most so many moves. */
  public double quickest(Maze maze, int maxMoves) {
    return extend(maze, maze.layout().start(), new ArrayList<>(), maxMoves);
  }

  private double extend(Maze maze, Cell cell, List<Heading> walk, int maxMoves) {
    double best = maze.layout().goal().contains(cell) ? seconds(walk) : NEVER;
    for (Heading way : Heading.ALL) {
      boolean back = !walk.isEmpty() && walk.get(walk.size() - 1) == way.opposite();
      if (walk.size() < maxMoves && !back && !maze.hasWall(cell.x(), cell.y(), way)) {
        walk.add(way);
        best = Math.min(best, extend(maze, cell.next(way), walk, maxMoves));
        walk.remove(walk.size() - 1);
      }
    }
    return best;
  }

  /** The least seconds in which these moves can be driven. */
  public double seconds(List<Heading> walk) {
    if (walk.isEmpty()) {
      return 0;
    }
    var spelling = new StringBuilder("f");
    for (int i = 1; i < walk.size(); i++) {
      spelling.append(
          List.of("ff", "R", "?", "L").get(walk.get(i - 1).sideOf(walk.get(i)).index()));
    }
    return onStraight(spelling + "f", 0, 0);
  }

  private double onStraight(String rest, double cells, double entry) {
    if (rest.isEmpty()) {
      return straight(cells, entry, 0);
    }
    double best = rest.startsWith("f") ? onStraight(rest.substring(1), cells + 0.5, entry) : NEVER;
    for (String side : List.of("L", "R")) {
      best = Math.min(best, turn(rest, side, SEARCH_TURN, cells, entry, ""));
      best = Math.min(best, turn(rest, "f" + side + "f", TURN_90, cells, entry, ""));
      best = Math.min(best, turn(rest, "f" + side + side + "f", TURN_180, cells, entry, ""));
      best = Math.min(best, turn(rest, "f" + side, TURN_45, cells, entry, other(side)));
      best = Math.min(best, turn(rest, "f" + side + side, TURN_135, cells, entry, other(side)));
    }
    return best;
  }

  private double onDiagonal(String rest, String side, double cells, double entry) {
    if (!rest.startsWith(side)) {
      return NEVER;
    }
    double best = onDiagonal(rest.substring(1), other(side), cells + DIAGONAL, entry);
    best = Math.min(best, turn(rest, side + "f", TURN_45, cells, entry, ""));
    best = Math.min(best, turn(rest, side + side + "f", TURN_135, cells, entry, ""));
    return Math.min(best, turn(rest, side + side, DIAGONAL_90, cells, entry, other(side)));
  }

  private double turn(
      String rest, String shape, Setting kind, double cells, double entry, String diagonal) {
    if (!rest.startsWith(shape)) {
      return NEVER;
    }
    double speed = Math.min(robot.get(kind), robot.get(TOP_SPEED));
    if (kind == SEARCH_TURN) {
      speed = Math.min(speed, robot.get(SEARCH_SPEED));
    }
    double length = shape.chars().mapToDouble(letter -> letter == 'f' ? 0.5 : DIAGONAL).sum();
    String after = rest.substring(shape.length());
    return straight(cells, entry, speed)
        + length * robot.get(CELL_SIZE) / speed
        + (diagonal.isEmpty()
            ? onStraight(after, 0, speed)
            : onDiagonal(after, diagonal, 0, speed));
  }

  private double straight(double cells, double entry, double exit) {
    double distance = cells * robot.get(CELL_SIZE);
    double rate = robot.get(ACCELERATION);
    double missing = Math.abs(entry * entry - exit * exit) / (2 * rate) - distance;
    if (missing > 0) {
      return Math.abs(entry - exit) / rate - missing / Math.max(entry, exit);
    }
    double top = robot.get(TOP_SPEED);
    double cruise = distance - (2 * top * top - entry * entry - exit * exit) / (2 * rate);
    if (cruise > 0) {
      return (2 * top - entry - exit) / rate + cruise / top;
    }
    double peak = Math.sqrt(rate * distance + (entry * entry + exit * exit) / 2);
    return (2 * peak - entry - exit) / rate;
  }

  private static String other(String side) {
    return side.equals("L") ? "R" : "L";
  }
}
