package org.micromouse.dsl.compare;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.dsl.simulation.MazeRunner;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.RunResult;

/**
 * A compiled strategy that takes part in a comparison.
 *
 * @param name differs from that of every other competitor
 * @param swept the value that a {@link Sweep} gave its constant
 * @param runners gives each thread a runner of its own
 */
public record Competitor(
    String name, LoadedStrategy loaded, OptionalInt swept, Supplier<MazeRunner> runners) {
  /** Compiles a strategy, under its own name. */
  public static Competitor of(LoadedStrategy loaded) {
    return of(loaded.name(), loaded, OptionalInt.empty());
  }

  public static Competitor of(String name, LoadedStrategy loaded, OptionalInt swept) {
    return new Competitor(name, loaded, swept, loaded.runners());
  }

  public Path file() {
    return loaded.plan().file();
  }

  public Arena arena() {
    return loaded.arena();
  }

  public StrategyPlan strategy() {
    return loaded.strategy();
  }

  /** Repeats a run of the comparison, which kept no moves. Empty if the maze does not fit. */
  public Optional<RunResult> runAgain(MazeResults results) {
    MazeFile maze = MazeFile.of(results.file().toString(), results.maze());
    return runners.get().run(maze, Faults.NONE, () -> false).run().map(ScoredRun::result);
  }
}
