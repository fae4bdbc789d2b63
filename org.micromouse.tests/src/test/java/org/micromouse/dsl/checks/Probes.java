package org.micromouse.dsl.checks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.micromouse.dsl.compiler.CompiledRules;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Relation;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;

/**
 * The oracle of the exact checks. For each branch, preference, step and gap of a plan's own rules
 * it cuts the rule down to one that leaves a way only where that part is met, and compiles it.
 */
final class Probes {
  /** What it means that a probe fires. */
  enum Kind {
    FIRST_TO_MATCH,
    RECEIVES_SEVERAL,
    NO_BRANCH
  }

  /** It fires where one rule leaves a way and the other leaves none. */
  record Probe(Kind kind, Origin origin, String leaves, String leavesNone) {}

  /** A mouse, and the ways offered to it. */
  record Offer(Layout layout, Cell cell, Heading heading, int ways) {}

  final List<Probe> all = new ArrayList<>();

  private final Map<String, Rule> rules;
  private final CompiledRules compiled;

  Probes(Plan plan) {
    rules = new LinkedHashMap<>(plan.rules());
    for (var rule : plan.rules().values()) {
      if (!rule.origin().isInLibrary()) {
        collect(rule.body(), UnaryOperator.identity());
      }
    }
    compiled = StrategyCompiler.rules(with(plan, rules));
  }

  /** Every offer that the outer walls allow. */
  static List<Offer> offers(Layout layout) {
    var offers = new ArrayList<Offer>();
    for (var cell : Layout.box(Cell.ORIGIN, new Cell(layout.width() - 1, layout.height() - 1))) {
      for (var heading : Heading.ALL) {
        for (int ways = 1; ways <= Ways.ANY; ways++) {
          if (Ways.sides(ways).stream()
              .map(side -> cell.next(heading.turned(side)))
              .allMatch(next -> layout.contains(next.x(), next.y()))) {
            offers.add(new Offer(layout, cell, heading, ways));
          }
        }
      }
    }
    return offers;
  }

  boolean fires(Probe probe, Offer offer) {
    return keeps(probe.leaves(), offer) != Ways.NONE
        && keeps(probe.leavesNone(), offer) == Ways.NONE;
  }

  int keeps(String rule, Offer offer) {
    return compiled.keeps(rule, offer.layout(), offer.cell(), offer.heading(), offer.ways());
  }

  /** The context puts a step where this one stands, with all that leads there. */
  private void collect(Step step, UnaryOperator<Step> context) {
    var at = step.origin();
    if (step instanceof Step.Chain chain) {
      for (int i = 0; i < chain.steps().size(); i++) {
        var before = chain.steps().subList(0, i);
        UnaryOperator<Step> here =
            last -> context.apply(before.isEmpty() ? last : new Step.Chain(plus(before, last), at));
        var link = chain.steps().get(i);
        if (i > 0) {
          var several = new Cond.Compare(Relation.GREATER, Num.Reading.WAYS, new Num.Literal(1));
          add(Kind.RECEIVES_SEVERAL, link.origin(), here.apply(only(several, at)), never(at));
        }
        collect(link, here);
      }
    } else if (step instanceof Step.Prefer prefer) {
      var fewer = never(at);
      for (int i = 0; i < prefer.preferences().size(); i++) {
        var upToThis = context.apply(new Step.Prefer(prefer.preferences().subList(0, i + 1), at));
        add(Kind.FIRST_TO_MATCH, prefer.preferences().get(i).origin(), upToThis, fewer);
        fewer = upToThis;
      }
    } else if (step instanceof Step.Split split) {
      var closed = new ArrayList<Step.Branch>();
      for (var branch : split.branches()) {
        var here = branching(List.copyOf(closed), branch.condition(), at, context);
        add(Kind.FIRST_TO_MATCH, branch.origin(), here.apply(always(at)), never(at));
        collect(branch.body(), here);
        closed.add(new Step.Branch(branch.condition(), never(at), at));
      }
      var past = branching(closed, new Cond.Always(), at, context).apply(always(at));
      add(Kind.NO_BRANCH, at, past, never(at));
    }
  }

  private static UnaryOperator<Step> branching(
      List<Step.Branch> closed, Cond condition, Origin at, UnaryOperator<Step> context) {
    return body ->
        context.apply(
            new Step.Split(
                Step.Form.BRANCHES, plus(closed, new Step.Branch(condition, body, at)), at));
  }

  private void add(Kind kind, Origin origin, Step leaves, Step leavesNone) {
    all.add(new Probe(kind, origin, declare(leaves), declare(leavesNone)));
  }

  private String declare(Step body) {
    var id = "probe" + rules.size();
    rules.put(id, new Rule(id, id, "", body, false, body.origin()));
    return id;
  }

  private static Step only(Cond condition, Origin at) {
    return new Step.Prefer(List.of(new Step.Preference(condition, at)), at);
  }

  private static Step always(Origin at) {
    return only(new Cond.Always(), at);
  }

  private static Step never(Origin at) {
    return only(new Cond.Not(new Cond.Always()), at);
  }

  private static <T> List<T> plus(List<T> items, T last) {
    return Stream.concat(items.stream(), Stream.of(last)).toList();
  }

  private static Plan with(Plan plan, Map<String, Rule> rules) {
    return new Plan(
        plan.file(),
        plan.arena(),
        plan.constants(),
        plan.regions(),
        plan.contours(),
        rules,
        plan.robots(),
        plan.contests(),
        List.of(),
        plan.strategies(),
        plan.tests());
  }
}
