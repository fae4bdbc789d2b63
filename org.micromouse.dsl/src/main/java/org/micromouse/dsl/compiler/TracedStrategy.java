package org.micromouse.dsl.compiler;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import org.micromouse.dsl.generator.Routine;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.dsl.plan.Watch;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.replay.Replay;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.strategy.Strategy;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.MazeMisfit;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.Preset;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Simulator;

/** A strategy compiled so that it records the reasons for its moves. Threads may share it. */
public final class TracedStrategy {
  private final CompiledStrategy compiled;
  private final List<Line> lines;
  private final List<Routine> routines;
  private final List<Watch> watches;

  TracedStrategy(
      CompiledStrategy compiled, Plan plan, StrategyPlan strategy, List<Routine> routines) {
    this.watches = Watch.of(plan, new Usage(plan, strategy.actions()));
    this.compiled = compiled;
    this.lines = Line.of(strategy.actions());
    this.routines = routines;
  }

  /**
   * An instance for one mouse, and what makes the frames of each move: one for each decision in it.
   */
  public record Watched(Strategy instance, BiFunction<Mouse, Move, List<Frame>> frames) {}

  /** For a run on a backend of the caller's. */
  public Watched watch(Layout layout) {
    Strategy strategy = compiled.create(layout);
    FrameRecorder recorder = new FrameRecorder(lines, routines, watches, () -> false);
    strategy.traceTo(recorder);
    return new Watched(
        strategy,
        (mouse, move) -> {
          int before = recorder.frames().size();
          recorder.accept(mouse, move);
          return List.copyOf(recorder.frames().subList(before, recorder.frames().size()));
        });
  }

  public Replay replay(Maze maze) {
    return replay(maze, Faults.NONE, Preset.NONE, () -> false);
  }

  /**
   * Runs on a maze and keeps every step.
   *
   * @throws MazeMisfit if what the file declares does not fit the maze
   * @throws CancellationException once {@code cancelled} says so
   */
  public Replay replay(Maze maze, Faults faults, Preset preset, BooleanSupplier cancelled) {
    Strategy strategy = compiled.create(maze.layout());
    FrameRecorder recorder = new FrameRecorder(lines, routines, watches, cancelled);
    strategy.traceTo(recorder);
    RunResult result = new Simulator(layout -> strategy, preset).run(maze, faults, recorder);
    return new Replay(maze.withLayout(result.layout()), result, recorder.frames());
  }
}
