package org.micromouse.runtime.sim;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.Backend;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.Maze;

/**
 * A robot in a true maze. It keeps its own position and trusts nothing that the engine believes.
 */
public final class SimulatedRobot implements Backend {
  private static final int SENSORS = Ways.ANY & ~Ways.BACK;

  private final Maze maze;
  private final Layout layout;
  private final Faults faults;
  private final boolean errs;
  private final Random chance;
  private final Skids skids;
  private @Nullable Phase phase;
  private int x;
  private int y;
  private int heading;
  private int wallsHere;

  /** Stands at the layout's start, which need not be the maze's own. */
  public SimulatedRobot(Maze maze, Layout layout, Faults faults) {
    this.maze = maze;
    this.layout = layout;
    this.faults = faults;
    errs = faults.any();
    chance = new Random(errs ? faults.seedFor(maze) : 0);
    skids = new Skids(maze, faults);
    toStart();
  }

  @Override
  public int readWalls() {
    int walls = Ways.fromCompass(wallsHere, heading) & SENSORS;
    return errs ? walls ^ misread(Ways.LEFT) ^ misread(Ways.FRONT) ^ misread(Ways.RIGHT) : walls;
  }

  @Override
  public int drive(Move move) {
    if (errs && chance.nextDouble() < faults.pickUpChance()) {
      return PICKED_UP;
    }
    heading = (heading + move.turn().index()) & 3;
    int driven = 0;
    for (int cells = skids.cellsDriven(move, phase);
        driven < cells && (wallsHere >> heading & 1) == 0;
        driven++) {
      enter(x + heading().dx(), y + heading().dy());
    }
    return driven;
  }

  @Override
  public boolean readingsMayErr() {
    return faults.misreadChance() > 0;
  }

  @Override
  public boolean awaitRestart() {
    skids.stand();
    toStart();
    return true;
  }

  @Override
  public void show(Mouse mouse, Move move) {
    phase = mouse.phase();
  }

  public Cell cell() {
    return new Cell(x, y);
  }

  public Heading heading() {
    return Heading.of(heading);
  }

  private void toStart() {
    enter(layout.start().x(), layout.start().y());
    heading = layout.heading().index();
  }

  private void enter(int newX, int newY) {
    x = newX;
    y = newY;
    wallsHere = maze.walls(x, y);
  }

  private int misread(int sensor) {
    return chance.nextDouble() < faults.misreadChance() ? sensor : Ways.NONE;
  }
}
