package org.micromouse.runtime.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.Backend;
import org.micromouse.runtime.engine.Driver;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.Phase;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;

/** Stands between the driver and any backend, and writes down what was really driven. */
public final class Recorder implements Backend {
  private final Mouse mouse;
  private final Backend robot;
  private final BiConsumer<Mouse, Move> watcher;
  private final List<PhaseRun> phases = new ArrayList<>();
  private final StringBuilder moves = new StringBuilder(256);
  private @Nullable PhaseRun begun;
  private int restarts;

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
      moves.append(move.heading().letter());
    }
    return driven;
  }

  @Override
  public boolean readingsMayErr() {
    return robot.readingsMayErr();
  }

  @Override
  public boolean awaitRestart() {
    boolean restarted = robot.awaitRestart();
    restarts += restarted ? 1 : 0;
    return restarted;
  }

  @Override
  public void show(Mouse shown, Move move) {
    robot.show(shown, move);
    watcher.accept(shown, move);
  }

  private void begin(Phase phase) {
    endPhase();
    begun = new PhaseRun(phase, mouse.cell(), mouse.heading(), "");
  }

  private void endPhase() {
    if (begun != null) {
      phases.add(new PhaseRun(begun.phase(), begun.from(), begun.heading(), moves.toString()));
      moves.setLength(0);
    }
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
