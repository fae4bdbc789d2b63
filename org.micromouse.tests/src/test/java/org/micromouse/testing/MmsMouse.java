package org.micromouse.testing;

import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.Maze;

/** The mouse of {@link MockMms}: its place in half cells, its heading in eighths, and its score. */
final class MmsMouse {
  private static final int[] DX = {0, 1, 1, 1, 0, -1, -1, -1};
  private static final int[] DY = {1, 1, 0, -1, -1, -1, 0, 1};

  private final Maze maze;
  private final StringBuilder moves = new StringBuilder();
  private int cellsDriven;
  private int x = 1;
  private int y = 1;
  private int heading;
  private boolean running;
  private double penalty;
  private double run;
  private double total;
  private double bestRun = Double.POSITIVE_INFINITY;

  MmsMouse(Maze maze) {
    this.maze = maze;
  }

  String moves() {
    return moves.toString();
  }

  int cellsDriven() {
    return cellsDriven;
  }

  double score() {
    return Double.isInfinite(bestRun) ? 2000 : bestRun + total / 10;
  }

  boolean isBlocked(Maze walls, int eighths) {
    int toX = x + DX[(heading + eighths) % 8];
    int toY = y + DY[(heading + eighths) % 8];
    if (toX % 2 == 0) {
      return toY % 2 == 0 || toX == 0 || walls.hasWall(toX / 2 - 1, toY / 2, Heading.EAST);
    }
    return toY % 2 == 0 && (toY == 0 || walls.hasWall(toX / 2, toY / 2 - 1, Heading.NORTH));
  }

  String forward(int halfSteps) {
    if (halfSteps < 1 || isBlocked(maze, 0)) {
      return "crash";
    }
    if (cell().equals(Cell.ORIGIN)) {
      running = true;
      run = 0;
      count(penalty);
      penalty = 0;
    }
    count(halfSteps > 2 ? halfSteps / 2.0 + 1 : halfSteps);
    int left = halfSteps;
    for (; left > 0 && !isBlocked(maze, 0); left--) {
      x += DX[heading];
      y += DY[heading];
      if (x % 2 == 0 || y % 2 == 0) {
        moves.append(x % 2 == 0 ? "W.E".charAt(DX[heading] + 1) : "S.N".charAt(DY[heading] + 1));
        cellsDriven++;
      }
    }
    arrive();
    return left == 0 ? "ack" : "crash";
  }

  String turn(int eighths) {
    heading = (heading + eighths) % 8;
    count(1);
    arrive();
    return "ack";
  }

  String reset() {
    x = 1;
    y = 1;
    heading = 0;
    penalty = 15;
    running = false;
    moves.append('|');
    return "ack";
  }

  private void count(double points) {
    total += points;
    run += running ? points : 0;
  }

  private void arrive() {
    if (maze.layout().goal().contains(cell())) {
      bestRun = Math.min(bestRun, run);
      running = false;
    } else if (cell().equals(Cell.ORIGIN)) {
      running = false;
    }
  }

  private Cell cell() {
    return new Cell(x / 2, y / 2);
  }
}
