package org.micromouse.dsl.generator;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Constant;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Region;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;

/** The shape of the plan as a graph: what each node is made of, and what it refers to. */
public final class PlanParts {
  private PlanParts() {}

  /** Whether a number or condition can differ from way to way. */
  public static boolean isPerWay(Object node) {
    if (node instanceof Cond.Offers) {
      return false;
    }
    return node == Place.BEYOND
        || node instanceof Cond.Side
        || node instanceof Cond.Toward
        || node instanceof Num.Forecast
        || (node instanceof Num.Reading reading && reading.isPerWay())
        || of(node).stream().anyMatch(PlanParts::isPerWay);
  }

  /** The steps directly inside a step. */
  public static List<Step> stepsIn(Step step) {
    if (step instanceof Step.Split split) {
      return split.branches().stream().map(Step.Branch::body).toList();
    }
    return step instanceof Step.Chain chain ? chain.steps() : List.of();
  }

  /** The lines directly inside a line. */
  public static List<Action> linesIn(Action action) {
    if (action instanceof Action.Repeat repeat) {
      return repeat.body();
    }
    return action instanceof Action.RepeatUntil repeat ? repeat.body() : List.of();
  }

  /** The declaration that a node names, if it names one. */
  static List<?> referredToBy(Object node, Plan plan) {
    if (node instanceof Step.Call call) {
      return List.of(plan.rule(call.ruleId()));
    } else if (node instanceof Num.Named named) {
      return List.of(plan.constant(named.constantId()));
    } else if (node instanceof Num.Height height) {
      return List.of(plan.contour(height.contourId()));
    } else if (node instanceof Cells.Named named) {
      return List.of(plan.region(named.regionId()));
    }
    return List.of();
  }

  /** A node's own parts, in the order written. */
  static List<?> of(Object node) {
    if (node instanceof Action action) {
      return ofAction(action);
    } else if (node instanceof Step step) {
      return ofStep(step);
    } else if (node instanceof Cond condition) {
      return ofCondition(condition);
    } else if (node instanceof Num number) {
      return ofNumber(number);
    } else if (node instanceof Rule rule) {
      return List.of(rule.body());
    } else if (node instanceof Constant constant) {
      return List.of(constant.value());
    } else if (node instanceof Flood flood) {
      return List.of(flood.target());
    } else if (node instanceof Region region) {
      return joined(region.boxes(), region.includes());
    } else if (node instanceof Region.Box box) {
      return List.of(box.x0(), box.y0(), box.x1(), box.y1());
    }
    return List.of();
  }

  private static List<?> ofAction(Action action) {
    if (action instanceof Action.Search search) {
      return List.of(search.rule(), search.until());
    } else if (action instanceof Action.Explore explore) {
      return List.of(explore.rule(), explore.until(), explore.returnTo());
    } else if (action instanceof Action.Go go) {
      return List.of(go.target());
    } else if (action instanceof Action.Sprint sprint) {
      return List.of(sprint.target());
    } else if (action instanceof Action.RepeatUntil repeat) {
      return joined(List.of(repeat.until()), repeat.body());
    }
    return linesIn(action);
  }

  private static List<?> ofStep(Step step) {
    if (step instanceof Step.Prefer prefer) {
      return prefer.preferences().stream().map(Step.Preference::condition).toList();
    } else if (step instanceof Step.Extreme extreme) {
      return List.of(extreme.value());
    } else if (step instanceof Step.Split split) {
      return joined(split.branches().stream().map(Step.Branch::condition).toList(), stepsIn(step));
    }
    return stepsIn(step);
  }

  private static List<?> ofCondition(Cond condition) {
    if (condition instanceof Cond.QuadrantIs quadrant) {
      return quadrant.around().stream().toList();
    } else if (condition instanceof Cond.In in) {
      return List.of(in.cells(), in.place());
    } else if (condition instanceof Cond.Compare compare) {
      return List.of(compare.left(), compare.right());
    } else if (condition instanceof Cond.And and) {
      return and.operands();
    } else if (condition instanceof Cond.Or or) {
      return or.operands();
    } else if (condition instanceof Cond.Not not) {
      return List.of(not.operand());
    }
    return condition instanceof Cond.Offers offers ? List.of(offers.operand()) : List.of();
  }

  private static List<?> ofNumber(Num number) {
    if (number instanceof Num.Visits visits) {
      return List.of(visits.place());
    } else if (number instanceof Num.Height height) {
      return List.of(height.place());
    } else if (number instanceof Num.Manhattan manhattan) {
      return List.of(manhattan.target(), manhattan.place());
    } else if (number instanceof Num.Binary binary) {
      return List.of(binary.left(), binary.right());
    }
    return number instanceof Num.Unary unary ? List.of(unary.operand()) : List.of();
  }

  private static List<?> joined(List<?> first, List<?> second) {
    List<Object> all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }
}
