package org.micromouse.runtime.sim;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.strategy.Strategy;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.MazeMisfit;
import org.micromouse.runtime.maze.Maze;

/** Runs one strategy on maze after maze, reusing its mouse. Use one for each thread. */
public final class Simulator {
  private final Function<Layout, Strategy> strategy;
  private final Preset preset;
  private @Nullable Mouse lastMouse;
  private @Nullable Layout lastLayout;

  /** Takes a strategy's constructor, such as {@code Flood::new}. */
  public Simulator(Function<Layout, Strategy> strategy) {
    this(strategy, Preset.NONE);
  }

  public Simulator(Function<Layout, Strategy> strategy, Preset preset) {
    this.strategy = strategy;
    this.preset = preset;
  }

  /**
   * Runs with true readings and no pick-ups.
   *
   * @throws MazeMisfit if what the strategy declares does not fit the maze
   */
  public RunResult run(Maze maze) {
    return run(maze, Faults.NONE);
  }

  public RunResult run(Maze maze, Faults faults) {
    return run(maze, faults, (mouse, move) -> {});
  }

  /** The watcher sees each decision before it is driven, and may throw to cancel the run. */
  public RunResult run(Maze maze, Faults faults, BiConsumer<Mouse, Move> watcher) {
    Mouse mouse = freshMouse(maze.layout());
    preset.prepare(mouse);
    Optional<Maze> truth =
        faults.misreadChance() > 0 || preset.hasMap()
            ? Optional.of(maze.withLayout(mouse.layout()))
            : Optional.empty();
    return new Recorder(mouse, new SimulatedRobot(maze, mouse.layout(), faults), watcher, preset)
        .run(truth);
  }

  private Mouse freshMouse(Layout layout) {
    if (lastMouse != null && layout.equals(lastLayout)) {
      lastMouse.reset();
    } else {
      lastMouse = new Mouse(strategy.apply(layout));
      lastLayout = layout;
    }
    return lastMouse;
  }
}
