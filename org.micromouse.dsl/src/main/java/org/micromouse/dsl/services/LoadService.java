package org.micromouse.dsl.services;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.runtime.engine.strategy.Strategy;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.MazeMisfit;

/**
 * Chooses the strategies of a file and gives them their robot and contest, for every use that runs
 * one.
 */
public final class LoadService {
  private LoadService() {}

  /** The strategy of this name, or without a name all of the file's own; at least one. */
  public static List<LoadedStrategy> all(Analysis source, Optional<String> name, RobotChoice choice)
      throws SourceException, RequestException {
    Plan plan = CheckService.plan(source);
    List<StrategyPlan> strategies = CheckService.strategies(plan, name);
    UnaryOperator<StrategyPlan> change = choice.in(List.of(plan), plan.file() + " knows no");
    return strategies.stream()
        .map(strategy -> new LoadedStrategy(plan, change.apply(strategy)))
        .toList();
  }

  /** The strategy of this name, or without a name the file's only one. */
  public static LoadedStrategy one(Analysis source, Optional<String> name, RobotChoice choice)
      throws SourceException, RequestException {
    List<LoadedStrategy> all = all(source, name, choice);
    if (all.size() > 1) {
      String names = all.stream().map(LoadedStrategy::name).collect(Collectors.joining(", "));
      throw new RequestException(
          source.file() + " has several strategies: " + names + ". Choose one with --strategy.");
    }
    return all.get(0);
  }

  /**
   * Compiles a strategy for mms or a real robot, which tell the size of the maze only later. The
   * result throws {@link MazeMisfit} for a layout that does not fit what the file declares.
   */
  public static Function<Layout, Strategy> forBackend(LoadedStrategy loaded) {
    return StrategyCompiler.compile(loaded.plan(), loaded.strategy())::create;
  }

  /** Loads the compiler early, which a front end can do on a spare thread while it starts. */
  public static void warmUp() {
    StrategyCompiler.warmUp();
  }
}
