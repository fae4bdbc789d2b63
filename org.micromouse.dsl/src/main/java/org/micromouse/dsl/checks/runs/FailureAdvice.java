package org.micromouse.dsl.checks.runs;

import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Input;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.engine.contours.ContourSnapshot;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.sim.RunResult;

/** What to do about a run that did not finish, by its cause. */
final class FailureAdvice {
  private static final String SEARCH = "search";
  private static final int HALF_SIZE_CELLS = 32 * 32;

  private final Plan plan;
  private final RunResult run;
  private final Optional<Line> line;
  private final List<Frame> lastRound;
  private final Usage rule;

  /** The frames are those of the round that repeats, where they are known. */
  FailureAdvice(Plan plan, RunResult run, Optional<Line> line, List<Frame> lastRound) {
    this.plan = plan;
    this.run = run;
    this.line = line;
    this.lastRound = lastRound;
    rule = new Usage(plan, line.flatMap(Line::rule).stream().toList());
  }

  String words() {
    if (run.layout().goal().contains(run.layout().start())) {
      return "this start lies in the goal; let the phase end there too, as with `or at goal`, or"
          + " declare the start and the goal in a `maze` block";
    } else if (line.isEmpty()) {
      return "let some phase go on `until at goal`, with nothing else that can end it sooner";
    } else if (run.ending() == Ending.NO_KNOWN_ROUTE) {
      return withoutRoute(line.get().target().orElseThrow());
    } else if (run.ending() == Ending.NO_WAY) {
      return "end each `prefer` with `any`, or let the phase end before its ways run out";
    } else if (line.get().action() instanceof Action.Search search) {
      return endlessSearch(search);
    }
    return line.get().action() instanceof Action.RepeatUntil
        ? "these rounds find nothing new, so the condition stays false; for `proved` search by a"
            + " contour to `undecided`, and for `explored` use `explore`"
        : "the run is too long; use fewer rounds";
  }

  /** A rule that remembers nothing gets a memory from {@code explore}. */
  List<Fix> fixes() {
    if (run.outcome() != Outcome.LOOPING
        || remembers()
        || line.isEmpty()
        || !(line.get().action() instanceof Action.Search search)) {
      return List.of();
    }
    Edit edit = new Edit(search.origin().offset(), SEARCH.length(), "explore");
    return List.of(new Fix("Change `search` to `explore`", List.of(edit)));
  }

  private static String withoutRoute(Cells target) {
    if (target == Cells.Kept.GOAL) {
      return "`go to` and `sprint` use only passages that the mouse has seen; first let a phase go"
          + " on `until at goal`, with nothing else that can end it sooner";
    }
    return target.isFixed()
        ? "`go to` and `sprint` use only passages that the mouse has seen, and a maze with a route"
            + " to the goal may still wall these cells off"
        : "no such cell is left; first test for that, as with `repeat until explored` or `proved`";
  }

  private String endlessSearch(Action.Search search) {
    boolean waitsForNewCell =
        new Usage(plan, List.of(search.until()))
            .all(Cond.In.class).stream().anyMatch(in -> !in.cells().isFixed());
    if (waitsForNewCell) {
      return "the mouse senses before `until` is tested, so its own cell is never unvisited or"
          + " undecided; write `visits is 1`, or use `go to`";
    }
    if (run.ending() == Ending.PAST_LIMIT
        && plan.arena().size().isEmpty()
        && run.layout().width() * run.layout().height() > HALF_SIZE_CELLS) {
      return "it is too slow for so large a maze; if yours are smaller, say so, as in `maze { size 16 by 16 }`";
    }
    for (Flood contour : rule.contours()) {
      Optional<String> cause = causeIn(contour);
      if (cause.isPresent()) {
        return cause.get();
      }
    }
    if (!rule.contours().isEmpty()) {
      return "something outweighs the contour; let it decide first and keep the rest for ties, as in"
          + (" `lowest " + rule.contours().get(0).name() + " then ...`");
    }
    return remembers()
        ? "`visits` and `driven` stop at 255, and only their lowest leads out of a loop; `explore`"
            + " or a contour always does"
        : "this rule remembers nothing; `explore` in place of `search` offers it only new cells";
  }

  /** Whether the contour had no way down somewhere in the last round. */
  private Optional<String> causeIn(Flood contour) {
    String name = "`" + contour.name() + "`";
    for (Frame frame : lastRound) {
      ContourSnapshot snapshot = frame.contours().get(contour.id());
      int value =
          snapshot == null ? 0 : snapshot.flood().valueAt(frame.cell().x(), frame.cell().y());
      if (value == 1) {
        return Optional.of(
            ("at the target of "
                    + name
                    + " no way leads down, yet the phase goes on; end it there,")
                + " or search by a contour to `undecided` for `proved` and to `unvisited` for `explored`");
      } else if (value == Numbers.UNREACHABLE && contour.through() != Passages.POSSIBLE) {
        return Optional.of(
            (name + " is `unreachable` everywhere until a route to its target is known; to search,")
                + " leave out `with unknown walls closed`");
      } else if (value == Numbers.UNREACHABLE) {
        return Optional.of(
            ("the target of " + name + " is walled off or has no cell left; add `or ")
                + (contour.name() + " is unreachable` to the condition"));
      }
    }
    return Optional.empty();
  }

  private boolean remembers() {
    return !rule.contours().isEmpty() || rule.reads(Input.VISITS) || rule.reads(Input.DRIVEN);
  }
}
