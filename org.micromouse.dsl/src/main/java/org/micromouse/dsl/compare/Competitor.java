package org.micromouse.dsl.compare;

import java.nio.file.Path;
import java.util.OptionalInt;
import org.micromouse.dsl.compiler.CompiledStrategy;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;

/**
 * A strategy that is ready to run.
 *
 * @param name tells it from the other all
 * @param swept the value that a {@link Sweep} gave its constant
 */
public record Competitor(
    String name,
    Path file,
    Arena arena,
    StrategyPlan strategy,
    CompiledStrategy compiled,
    OptionalInt swept) {

  /** Compiles a strategy, under its own name. */
  public static Competitor of(Plan plan, StrategyPlan strategy) {
    return of(strategy.name(), plan, strategy, OptionalInt.empty());
  }

  static Competitor of(String name, Plan plan, StrategyPlan strategy, OptionalInt swept) {
    CompiledStrategy compiled = StrategyCompiler.compile(plan, strategy);
    return new Competitor(name, plan.file(), plan.arena(), strategy, compiled, swept);
  }
}
