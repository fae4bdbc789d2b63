package org.micromouse.dsl.compiler;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Optional;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;
import org.micromouse.dsl.generator.java.JavaGenerator;
import org.micromouse.dsl.generator.java.JavaGenerator.Build;
import org.micromouse.dsl.generator.java.JavaGenerator.Source;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.ContestPlan;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.runtime.engine.strategy.Strategy;
import org.micromouse.runtime.grid.Layout;

/** Turns plans into classes. */
public final class StrategyCompiler {
  private StrategyCompiler() {}

  /** Loads Janino early, since its first compilation is a hundred times slower than later ones. */
  public static void warmUp() {
    String text =
        """
        import org.micromouse.runtime.grid.*;
        public final class Idle extends org.micromouse.runtime.engine.strategy.Strategy {
          public Idle(Layout layout) { super("", layout); program.search(1, ""); }
          protected int choose(int phase, int ways) { return ways & Ways.ANY; }
          protected boolean holds(int phase) { switch (phase) { default: return mouse.x() > 0; } }
        }
        """;
    load(new Source("Idle", text, List.of()));
  }

  /** The same Java that {@code mouse generate} writes. */
  public static CompiledStrategy compile(Plan plan, StrategyPlan strategy) {
    return load(JavaGenerator.source(plan, strategy, Build.PLAIN));
  }

  /** The strategy with each step reporting what it kept. */
  public static TracedStrategy trace(Plan plan, StrategyPlan strategy) {
    Source source = JavaGenerator.source(plan, strategy, Build.TRACED);
    return new TracedStrategy(load(source), plan, strategy, source.routines());
  }

  /** Every rule of the plan, to be tried in any situation. */
  public static CompiledRules rules(Plan plan) {
    List<Rule> rules = List.copyOf(plan.rules().values());
    List<Action> phases = rules.stream().map(StrategyCompiler::phaseCalling).toList();
    Origin nowhere = Origin.startOf(plan.file());
    StrategyPlan harness =
        new StrategyPlan(
            "Rules",
            "",
            StrategyPlan.DEFAULT_SEED,
            plan.robot(RobotPlan.DEFAULT),
            false,
            plan.contest(ContestPlan.DEFAULT),
            Optional.empty(),
            phases,
            nowhere);
    return new CompiledRules(
        load(JavaGenerator.source(plan, harness, Build.RULES)),
        rules.stream().map(Rule::id).toList());
  }

  private static Action phaseCalling(Rule rule) {
    return new Action.Search(
        new Step.Call(rule.id(), rule.origin()), new Cond.Always(), rule.origin());
  }

  private static CompiledStrategy load(Source source) {
    try {
      SimpleCompiler janino = new SimpleCompiler();
      janino.setParentClassLoader(Strategy.class.getClassLoader());
      janino.cook(source.text());
      Constructor<? extends Strategy> constructor =
          janino
              .getClassLoader()
              .loadClass(source.className())
              .asSubclass(Strategy.class)
              .getConstructor(Layout.class);
      return new CompiledStrategy(constructor);
    } catch (CompileException | ReflectiveOperationException e) {
      throw new IllegalStateException("the generated Java is faulty: " + e.getMessage(), e);
    }
  }
}
