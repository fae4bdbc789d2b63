package org.micromouse.dsl.checks;

import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Evaluator;
import org.micromouse.dsl.plan.Instruction;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;

/** Finds phases that have no route to drive: none is known yet, or the mouse is there already. */
final class RouteCheck {
  private final Plan plan;
  private final SourceText source;
  private final Reporter reporter;

  RouteCheck(Plan plan, SourceText source, Reporter reporter) {
    this.plan = plan;
    this.source = source;
    this.reporter = reporter;
  }

  void check(List<Action> actions) {
    checkFirstRoute(Line.of(actions));
    List<Instruction> program = Instruction.of(actions);
    for (int i = 1; i < program.size(); i++) {
      Line line = program.get(i).line();
      if (line.action() instanceof Action.Sprint sprint
          && sprint.target() == Cells.Kept.GOAL
          && endsAtGoal(program.get(i - 1).line())) {
        reportEmptySprint(line);
      }
    }
  }

  private void reportEmptySprint(Line sprint) {
    int offset = sprint.action().origin().offset();
    String gap = source.beginsLine(offset) ? source.lineBreak() + source.indent(offset) : " ";
    reporter.report(
        Code.EMPTY_SPRINT,
        sprint.action().origin(),
        "`" + sprint.text() + "` makes no move, as the phase before it ends in the goal",
        "a sprint begins where the mouse stands, so bring it home first with `go to start`",
        new Fix("Add 'go to start'", List.of(new Edit(offset, 0, "go to start" + gap))));
  }

  /**
   * A block proves nothing, as its body may never run. A crash ends a sprint with its own robot at
   * the start.
   */
  private static boolean endsAtGoal(Line line) {
    return !line.isBlock()
        && !(line.action() instanceof Action.Sprint sprint && sprint.robot().isPresent())
        && (line.target().equals(Optional.of(Cells.Kept.GOAL))
            || line.condition().equals(Optional.of(at(Cells.Kept.GOAL))));
  }

  private static Cond at(Cells cells) {
    return new Cond.In(cells, Place.HERE);
  }

  /** Until some phase has moved the mouse, it knows only the walls of its start cell. */
  private void checkFirstRoute(List<Line> lines) {
    for (Line line : lines) {
      Cells target = line.target().orElse(null);
      if (target != null && isOutOfSight(target)) {
        reporter.report(
            Code.NO_KNOWN_ROUTE,
            line.action().origin(),
            "`" + line.text() + "` drives only through known passages, and none has been found yet",
            "put a phase before it that looks, such as `explore by rightHand until at goal`");
      }
      boolean looks =
          line.rule().isPresent() && !line.condition().equals(Optional.of(at(Cells.Kept.START)));
      // A `when` may ask whether the mouse has been given a map.
      if (looks
          || line.action() instanceof Action.When
          || (target != null && target != Cells.Kept.START)) {
        return;
      }
    }
  }

  /** Whether no cell of a target is at or beside the start, in the maze that the file expects. */
  private boolean isOutOfSight(Cells target) {
    if (!target.isFixed()) {
      return false;
    }
    Layout layout = plan.arena().typical();
    Cell start = layout.start();
    return new Evaluator(plan, layout)
        .cells(target).stream()
            .allMatch(cell -> Math.abs(cell.x() - start.x()) + Math.abs(cell.y() - start.y()) > 1);
  }
}
