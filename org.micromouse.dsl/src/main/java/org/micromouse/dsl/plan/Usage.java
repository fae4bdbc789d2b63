package org.micromouse.dsl.plan;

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
import org.micromouse.runtime.engine.state.Counter;

/**
 * Every node and declaration that some nodes of a plan lead to, so that nothing else is printed.
 */
public final class Usage {
  private final Plan plan;
  private final Set<Node> reached = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Node> inOrder = new ArrayList<>();
  private final Set<Input> inputs = EnumSet.noneOf(Input.class);

  /** The roots are such as a strategy's lines, rules or steps. */
  public Usage(Plan plan, Collection<? extends Node> roots) {
    this.plan = plan;
    // A stack of our own, as a long chain of rules would overflow the thread's.
    Deque<Node> pending = new ArrayDeque<>(roots);
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      if (reached.add(node)) {
        inOrder.add(node);
        inputs.addAll(node.inputs());
        if (node instanceof Reference reference) {
          pending.push(reference.definition(plan));
        }
        List<Node> parts = node.children();
        for (int i = parts.size() - 1; i >= 0; i--) {
          pending.push(parts.get(i));
        }
      }
    }
  }

  /** Whether a constant of the plan's enums is used, such as {@code Cond.Fact.PROVED}. */
  public boolean has(Node word) {
    return reached.contains(word);
  }

  /** Whether any node in use reads an input. */
  public boolean reads(Input input) {
    return inputs.contains(input);
  }

  /** The nodes of one type, in the order of first use. */
  public <T> List<T> all(Class<T> type) {
    return inOrder.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Each after those that it uses; so too the other declarations. */
  public List<Constant> constants() {
    return used(plan.constants().values());
  }

  public List<RegionPlan> regions() {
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

  /** The distinct uses of {@code and} between sets of cells, each after those inside it. */
  public List<Cells.Both> intersections() {
    List<Cells.Both> all = new ArrayList<>(all(Cells.Both.class));
    Collections.reverse(all);
    return all.stream().distinct().toList();
  }

  /** The distinct arguments of {@code forecast}. */
  public List<Integer> forecastSamples() {
    return all(Num.Forecast.class).stream().map(Num.Forecast::samples).distinct().toList();
  }

  /** Whether anything speaks of the quickest route, so that the moves depend on the robot. */
  public boolean needsRobot() {
    return reads(Input.ROBOT);
  }

  /** The counters that the engine must keep. */
  public Set<Counter> counters() {
    Set<Counter> counters = EnumSet.noneOf(Counter.class);
    for (Counter counter : Counter.values()) {
      Input input =
          switch (counter) {
            case MOVES -> Input.MOVES;
            case VISITS -> Input.VISITS;
            case DRIVEN -> Input.DRIVEN;
            case TURNS -> Input.TURNS;
            case RUNS -> Input.RUNS;
            case CLOCK -> Input.CLOCK;
            case SWITCHES -> Input.SWITCHES;
          };
      if (reads(input)) {
        counters.add(counter);
      }
    }
    return counters;
  }

  private <T> List<T> used(Collection<T> declared) {
    return declared.stream().filter(reached::contains).toList();
  }
}
