package org.micromouse.dsl.simulation;

import java.util.function.Supplier;
import org.micromouse.dsl.compiler.CompiledStrategy;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.sim.Preset;
import org.micromouse.runtime.sim.Simulator;

/** A strategy of a file without errors, with its robot and what it is given beforehand. */
public record LoadedStrategy(Plan plan, StrategyPlan strategy, Preset preset) {
  public LoadedStrategy(Plan plan, StrategyPlan strategy) {
    this(plan, strategy, Preset.NONE);
  }

  public LoadedStrategy with(Preset other) {
    return new LoadedStrategy(plan, strategy, other);
  }

  public String name() {
    return strategy.name();
  }

  /** The size, start and goal that its file declares. */
  public Arena arena() {
    return plan.arena();
  }

  /** Whether a maze has the declared size, and room for the declared start and goal. */
  public boolean fits(Layout maze) {
    Layout needed = arena().layout(maze.width(), maze.height());
    return needed.width() == maze.width() && needed.height() == maze.height();
  }

  /** Compiles it now. Each thread takes a runner of its own from the result. */
  public Supplier<MazeRunner> runners() {
    CompiledStrategy compiled = StrategyCompiler.compile(plan, strategy);
    return () -> new MazeRunner(this, new Simulator(compiled::create, preset));
  }
}
