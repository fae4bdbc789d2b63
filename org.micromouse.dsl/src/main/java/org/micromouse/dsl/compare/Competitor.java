package org.micromouse.dsl.compare;

import com.google.common.base.Joiner;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.dsl.simulation.MazeRunner;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.sim.Faults;

/**
 * A compiled strategy that takes part in a comparison.
 *
 * @param name differs from that of every other competitor
 * @param swept the values that {@link Sweep}s gave its constants, in their order
 * @param runners gives each thread a runner of its own
 */
public record Competitor(
    String name, LoadedStrategy loaded, Map<String, Integer> swept, Supplier<MazeRunner> runners) {
  /** Compiles a strategy, under its own name. */
  public static Competitor of(LoadedStrategy loaded) {
    return of(loaded.name(), loaded, Map.of());
  }

  public static Competitor of(String name, LoadedStrategy loaded, Map<String, Integer> swept) {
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

  /** Such as {@code slack=2 limit=240}. */
  public static String inWords(Map<String, Integer> swept) {
    return Joiner.on(' ').withKeyValueSeparator('=').join(swept);
  }

  /** What the competitors of one swept strategy have in common. */
  public List<Object> family() {
    return List.of(file(), strategy().name());
  }

  /**
   * Repeats a run of the comparison, which kept neither moves nor mazes. Empty if the maze does not
   * fit, or its file has changed.
   */
  public Optional<ScoredRun> runAgain(MazeResults results, Faults faults) {
    return results
        .maze()
        .readAgain()
        .map(maze -> MazeFile.of(results.file().toString(), maze))
        .flatMap(maze -> runners.get().run(maze, faults, () -> false).run());
  }
}
