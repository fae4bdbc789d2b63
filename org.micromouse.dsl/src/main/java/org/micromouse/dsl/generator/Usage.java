package org.micromouse.dsl.generator;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Constant;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Region;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;
import org.micromouse.runtime.engine.Counter;

/**
 * Every node and declaration that some nodes of a plan lead to, so that nothing else is printed.
 */
public final class Usage {
  private final Plan plan;
  private final Set<Object> reached = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Object> inOrder = new ArrayList<>();

  /** The roots are such as a strategy's lines, rules or steps. */
  public Usage(Plan plan, Collection<?> roots) {
    this.plan = plan;
    // A stack of our own, as a long chain of rules would overflow the thread's.
    Deque<Object> pending = new ArrayDeque<>(roots);
    while (!pending.isEmpty()) {
      Object node = pending.pop();
      if (reached.add(node)) {
        inOrder.add(node);
        PlanParts.referredToBy(node, plan).forEach(pending::push);
        List<?> parts = PlanParts.of(node);
        for (int i = parts.size() - 1; i >= 0; i--) {
          pending.push(parts.get(i));
        }
      }
    }
  }

  /** Whether a constant of the plan's enums is used, such as {@code Cond.Fact.PROVED}. */
  public boolean has(Enum<?> word) {
    return reached.contains(word);
  }

  /** The nodes of one type, in the order of first use. */
  public <T> List<T> all(Class<T> type) {
    return inOrder.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Each after those that it uses; so too the other declarations. */
  public List<Constant> constants() {
    return used(plan.constants().values());
  }

  public List<Region> regions() {
    return used(plan.regions().values());
  }

  public List<Flood> contours() {
    return used(plan.contours().values());
  }

  public List<Rule> rules() {
    return used(plan.rules().values());
  }

  /** The contour that a display shows while one of the rules in use decides. */
  public Optional<Flood> firstContourOf(Step rule) {
    return contours().isEmpty()
        ? Optional.empty()
        : new Usage(plan, List.of(rule)).all(Flood.class).stream().findFirst();
  }

  /** The distinct arguments of {@code manhattan}. */
  public List<Cells> manhattanTargets() {
    return all(Num.Manhattan.class).stream().map(Num.Manhattan::target).distinct().toList();
  }

  /** The distinct arguments of {@code forecast}. */
  public List<Integer> forecastSamples() {
    return all(Num.Forecast.class).stream().map(Num.Forecast::samples).distinct().toList();
  }

  /** Whether anything speaks of the quickest route, so that the moves depend on the robot. */
  public boolean needsRobot() {
    return has(Cond.Fact.QUICKEST_PROVED)
        || has(Cells.Kept.QUICKEST_UNDECIDED)
        || all(Action.Sprint.class).stream().anyMatch(line -> line.route() == Action.Best.QUICKEST);
  }

  public Set<Counter> counters() {
    Set<Counter> counters = EnumSet.noneOf(Counter.class);
    if (has(Num.Reading.MOVES) || has(Num.Reading.PHASE_MOVES)) {
      counters.add(Counter.MOVES);
    }
    if (!all(Num.Visits.class).isEmpty()) {
      counters.add(Counter.VISITS);
    }
    if (has(Num.Reading.DRIVEN)) {
      counters.add(Counter.DRIVEN);
    }
    return counters;
  }

  private <T> List<T> used(Collection<T> declared) {
    return declared.stream().filter(reached::contains).toList();
  }
}
