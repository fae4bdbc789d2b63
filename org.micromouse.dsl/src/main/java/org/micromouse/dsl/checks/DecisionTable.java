package org.micromouse.dsl.checks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.checks.logic.Budget;
import org.micromouse.dsl.checks.space.SituationSpace;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Quadrant;

/**
 * What a rule decides for each quadrant and heading, in the declared maze or else the classic one.
 *
 * @param around the cells at which the quadrants meet, if the rule asks about no other quadrants
 * @param entries quadrant by quadrant, and within each heading by heading
 */
public record DecisionTable(Layout layout, Optional<Cells> around, List<Entry> entries) {
  /** What the choice of a way rests on. */
  public enum Basis {
    /** One order of sides says all. */
    ORDER(""),
    WAYS("depends on the ways offered"),
    CELL("depends on the cell"),
    /** Contours, visits, moves, chance and the like. */
    RUN("depends on the run"),
    /** The quadrant has no cell from which a way leads. */
    NO_CELL("no such cell"),
    TOO_COMPLEX("too complex to tell");

    private final String words;

    Basis(String words) {
      this.words = words;
    }
  }

  /**
   * The decision in one quadrant with one heading.
   *
   * @param order the sides that are taken whenever offered, best first; for any basis but {@link
   *     Basis#ORDER} they are only the first, and often none
   * @param mayBeStuck whether some offer leaves no way
   */
  public record Entry(Basis basis, List<Direction> order, boolean mayBeStuck) {
    /** Such as "right, front, left, back" or "front, then depends on the run". */
    public String text() {
      String sides = order.stream().map(Direction::word).collect(Collectors.joining(", "));
      if (basis == Basis.ORDER) {
        return sides.isEmpty() ? "no way" : sides;
      }
      return (sides.isEmpty() ? "" : sides + ", then ") + basis.words;
    }
  }

  /** The table of one of a plan's rules, or of any step that is written in the plan. */
  public static DecisionTable of(Plan plan, Step rule) {
    Layout layout = plan.arena().typical();
    List<Optional<Cells>> centres =
        new Usage(plan, List.of(rule))
            .all(Cond.QuadrantIs.class).stream().map(Cond.QuadrantIs::around).distinct().toList();
    Optional<Cells> around = centres.size() == 1 ? centres.get(0) : Optional.empty();
    Budget budget = new Budget(CancelIndicator.NullImpl);
    SituationSpace space = SituationSpace.of(plan, Arena.of(layout), budget);
    List<Entry> entries = new ArrayList<>();
    try {
      budget.grant(ExactChecks.STEPS_PER_PART);
      DecisionSummary choices = new DecisionSummary(space, rule);
      for (Quadrant quadrant : Quadrant.values()) {
        for (Heading heading : Heading.ALL) {
          int place = space.positions().quadrantIs(quadrant, around);
          entries.add(
              choices.where(space.logic().and(place, space.positions().headingIs(heading))));
        }
      }
    } catch (Budget.Exceeded tooMuch) {
      int count = Quadrant.values().length * Heading.ALL.size();
      entries = Collections.nCopies(count, new Entry(Basis.TOO_COMPLEX, List.of(), false));
    }
    return new DecisionTable(layout, around, List.copyOf(entries));
  }

  public Entry at(Quadrant quadrant, Heading heading) {
    return entries.get(
        List.of(Quadrant.values()).indexOf(quadrant) * Heading.ALL.size() + heading.index());
  }

  /** Whether quadrant and heading make no difference, so that one entry tells all. */
  public boolean isUniform() {
    return entries.stream().distinct().count() == 1;
  }
}
