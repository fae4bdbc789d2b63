package org.micromouse.dsl.generator.c;

import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;

/**
 * Prints a step as the body of a function from ways to ways. Each visit adds the statements that
 * the step needs, and gives the expression for the ways that it keeps.
 */
final class CRules implements Step.Visitor<String> {
  private final CStrategy strategy;
  private final CFunction function;
  private final CConditions conditions;

  private CRules(CStrategy strategy, CFunction function) {
    this.strategy = strategy;
    this.function = function;
    conditions = new CConditions(strategy, function);
  }

  /** Defines a function for each named rule in use. */
  static void defineAll(CStrategy strategy) {
    for (Rule rule : strategy.usage().rules()) {
      String source = "rule " + rule.name() + " = " + rule.body().origin().text();
      String comment = CText.quote(rule.doc(), rule.origin(), source);
      define(strategy, strategy.rule(rule.id()), rule.body(), rule.origin(), comment);
    }
  }

  /** The name of a function that does a step. If there is none yet, it gets the wanted name. */
  static String functionFor(CStrategy strategy, Step step, CFunction caller, String wanted) {
    Optional<String> existing = existingFunction(strategy, step);
    if (existing.isPresent()) {
      return caller.use(existing.get());
    }
    String comment = CText.quote("", step.origin(), step.origin().text());
    return define(strategy, strategy.newName(wanted), step, caller.position(), comment);
  }

  private static String define(
      CStrategy strategy, String name, Step step, Origin position, String comment) {
    CFunction function = new CFunction(CFunction.Kind.RULE, name, position, comment);
    function.add("return " + step.accept(new CRules(strategy, function)) + ";");
    return strategy.define(function);
  }

  private static Optional<String> existingFunction(CStrategy strategy, Step step) {
    if (step instanceof Step.Call call) {
      return Optional.of(strategy.rule(call.ruleId()));
    }
    // Going downhill needs no values, and so less RAM and time.
    if (step instanceof Step.Extreme extreme
        && extreme.aim() == Step.Aim.LOWEST
        && extreme.value() instanceof Num.Height height
        && height.place() == Place.BEYOND
        && strategy.plan().contour(height.contourId()).turnWeight() == 0) {
      return Optional.of(strategy.lowest(height.contourId()));
    }
    return Optional.empty();
  }

  @Override
  public String visitPrefer(Step.Prefer prefer) {
    List<Cond> wishes = prefer.children(Cond.class);
    if (wishes.size() == 1) {
      return conditions.meeting(wishes.get(0));
    }
    function.add("uint8_t kept = " + conditions.meeting(wishes.get(0)) + ";");
    for (Cond wish : wishes.subList(1, wishes.size())) {
      function.add("if (!kept) kept = " + conditions.meeting(wish) + ";");
    }
    return "kept";
  }

  @Override
  public String visitExtreme(Step.Extreme extreme) {
    Optional<String> downhill = existingFunction(strategy, extreme);
    if (downhill.isPresent()) {
      return function.use(downhill.get()) + "(ways)";
    }
    String aim =
        switch (extreme.aim()) {
          case LOWEST -> "LOWEST";
          case HIGHEST -> "HIGHEST";
        };
    String measure = conditions.measure("_measure", numbers -> numbers.print(extreme.value()));
    return "extreme_ways(" + aim + ", " + measure + ", ways)";
  }

  @Override
  public String visitRandom(Step.Random random) {
    return strategy.needing(Feature.RANDOM, "random_way(ways)");
  }

  @Override
  public String visitChain(Step.Chain chain) {
    int last = chain.steps().size() - 1;
    for (int i = 0; i < last; i++) {
      function.add("ways = " + part(chain.steps().get(i), "_step" + (i + 1)) + ";");
    }
    return part(chain.steps().get(last), "_step" + (last + 1));
  }

  /** Branches that begin with the same condition, as do those in a row of a table, share it. */
  @Override
  public String visitSplit(Step.Split split) {
    List<Step.Branch> branches = split.branches();
    int end = branches.size();
    boolean hasOtherwise = branches.get(end - 1).condition() instanceof Cond.Always;
    int tested = hasOtherwise ? end - 1 : end;
    int next = 0;
    while (next < tested) {
      int first = next++;
      Optional<Cond> row = rowOf(branches.get(first));
      while (next < tested && row.isPresent() && row.equals(rowOf(branches.get(next)))) {
        next++;
      }
      if (next == first + 1) {
        function.add(branch(branches.get(first).condition(), branches, first));
      } else {
        function.add("if (" + conditions.test(row.orElseThrow()) + ") {");
        for (int i = first; i < next; i++) {
          Cond column = branches.get(i).condition().children(Cond.class).get(1);
          function.add("  " + branch(column, branches, i));
        }
        function.add("}");
      }
    }
    return hasOtherwise ? part(branches.get(tested).body(), "_otherwise") : "NO_WAYS";
  }

  @Override
  public String visitCall(Step.Call call) {
    return function.use(strategy.rule(call.ruleId())) + "(ways)";
  }

  private static Optional<Cond> rowOf(Step.Branch branch) {
    return branch.condition() instanceof Cond.And and && and.operands().size() == 2
        ? Optional.of(and.operands().get(0))
        : Optional.empty();
  }

  private String branch(Cond condition, List<Step.Branch> branches, int index) {
    String test = conditions.test(condition);
    return "if ("
        + test
        + ") return "
        + part(branches.get(index).body(), "_branch" + (index + 1))
        + ";";
  }

  /** A step inside this one. Unless it is a single call, it gets a function of its own. */
  private String part(Step step, String suffix) {
    return step instanceof Step.Extreme || step instanceof Step.Random
        ? step.accept(this)
        : functionFor(strategy, step, function, function.name() + suffix) + "(ways)";
  }
}
