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
 * @param name tells it from the other entrants
 * @param swept the value that a {@link Sweep} gave its constant
 */
public record Entrant(
    String name,
    Path file,
    Arena arena,
    StrategyPlan strategy,
    CompiledStrategy compiled,
    OptionalInt swept) {

  /** Compiles a strategy, under its own name. */
  public static Entrant of(Plan plan, StrategyPlan strategy) {
    return of(strategy.name(), plan, strategy, OptionalInt.empty());
  }

  static Entrant of(String name, Plan plan, StrategyPlan strategy, OptionalInt swept) {
    CompiledStrategy compiled = StrategyCompiler.compile(plan, strategy);
    return new Entrant(name, plan.file(), plan.arena(), strategy, compiled, swept);
  }
}
