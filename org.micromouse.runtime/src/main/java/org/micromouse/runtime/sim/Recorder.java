package org.micromouse.runtime.sim;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.Backend;
import org.micromouse.runtime.engine.Driver;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.Phase;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.motion.TimedRoute;

/** Stands between the driver and any backend, and writes down what was really driven. */
public final class Recorder implements Backend {
  private final Mouse mouse;
  private final Backend robot;
  private final BiConsumer<Mouse, Move> watcher;
  private final List<PhaseRun> phases = new ArrayList<>();
  private final StringBuilder moves = new StringBuilder(256);
  private @Nullable PhaseRun begun;
  private BitSet merged = new BitSet();
  private Optional<TimedRoute> route = Optional.empty();
  private int restarts;
  private boolean restarted;

  private Recorder(Mouse mouse, Backend robot, BiConsumer<Mouse, Move> watcher) {
    this.mouse = mouse;
    this.robot = robot;
    this.watcher = watcher;
  }

  /** Drives until the run ends. The watcher sees each decision before it is driven. */
  public static RunResult run(Mouse mouse, Backend robot, BiConsumer<Mouse, Move> watcher) {
    Recorder recorder = new Recorder(mouse, robot, watcher);
    mouse.onPhase(recorder::begin);
    return recorder.result(Driver.run(mouse, recorder));
  }

  @Override
  public int readWalls() {
    return robot.readWalls();
  }

  @Override
  public int drive(Move move) {
    int driven = robot.drive(move);
    for (int cell = 0; cell < driven; cell++) {
      record(move.heading(), cell);
    }
    return driven;
  }

  @Override
  public int driveRoute(Direction turn, TimedRoute offered) {
    if (moves.isEmpty()) {
      route = Optional.of(offered.copy());
    }
    int driven = robot.driveRoute(turn, offered);
    List<Heading> ways = offered.moves();
    for (int cell = 0, straightOn = 0; cell < driven; cell++) {
      straightOn = cell > 0 && ways.get(cell) == ways.get(cell - 1) ? straightOn + 1 : 0;
      record(ways.get(cell), straightOn);
    }
    return driven;
  }

  @Override
  public boolean readingsMayErr() {
    return robot.readingsMayErr();
  }

  @Override
  public boolean awaitRestart() {
    restarted = robot.awaitRestart();
    restarts += restarted ? 1 : 0;
    return restarted;
  }

  @Override
  public void show(Mouse shown, Move move) {
    robot.show(shown, move);
    watcher.accept(shown, move);
  }

  private void record(Heading way, int cellsOfStraightBefore) {
    if (cellsOfStraightBefore > 0) {
      merged.set(moves.length());
    }
    moves.append(way.letter());
  }

  private void begin(Phase phase) {
    endPhase();
    merged = new BitSet();
    route = Optional.empty();
    begun = new PhaseRun(phase, mouse.cell(), mouse.heading(), restarted, "", merged, route);
    restarted = false;
  }

  private void endPhase() {
    if (begun != null) {
      phases.add(
          new PhaseRun(
              begun.phase(),
              begun.from(),
              begun.heading(),
              begun.restarted(),
              moves.toString(),
              merged,
              route.filter(this::wasDriven)));
      moves.setLength(0);
    }
  }

  private boolean wasDriven(TimedRoute planned) {
    StringBuilder letters = new StringBuilder();
    planned.moves().forEach(way -> letters.append(way.letter()));
    return letters.compareTo(moves) == 0;
  }

  private RunResult result(Ending ending) {
    endPhase();
    Cell cell = mouse.cell();
    Heading heading = mouse.heading();
    return new RunResult(
        mouse.strategy().name(),
        mouse.layout(),
        ending,
        cell,
        heading,
        List.copyOf(phases),
        mouse.map().visitedCount(),
        mouse.hasReachedGoal(),
        mouse.hasProved(),
        restarts);
  }
}
