package org.micromouse.dsl.checks;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.space.Space;
import org.micromouse.dsl.checks.space.View;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.generator.Line;
import org.micromouse.dsl.generator.Quotes;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Evaluator;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Region;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;

/** Finds cells that no maze has, and targets to which no route can be known yet. */
final class PlaceCheck {
  /** A phase with this end makes no move from the start. */
  private static final Cond AT_START = new Cond.In(Cells.Kept.START, Place.HERE);

  private final Space space;
  private final Logic logic;
  private final Reporter reporter;

  PlaceCheck(Space space, Reporter reporter) {
    this.space = space;
    this.logic = space.logic();
    this.reporter = reporter;
  }

  void checkInside(Region.Box box) {
    if (logic.isPossible(logic.and(isInside(box.x0(), box.y0()), isInside(box.x1(), box.y1())))) {
      return;
    }
    Optional<Arena.Size> declared = space.plan().arena().size();
    Arena.Size size = declared.orElse(new Arena.Size(Layout.MAX_SIDE, Layout.MAX_SIDE));
    reporter.report(
        Code.OUTSIDE_MAZE,
        box.origin(),
        "`"
            + Quotes.brief(box.origin())
            + (box.x0().equals(box.x1()) && box.y0().equals(box.y1()) ? "` lies" : "` reaches")
            + " outside "
            + (declared.isEmpty() ? "every" : "the " + size.width() + "x" + size.height())
            + " maze, where it counts for nothing",
        declared.isEmpty()
            ? "cells run from (0, 0) to (width - 1, height - 1)"
            : "cells run from (0, 0) to (" + (size.width() - 1) + ", " + (size.height() - 1) + ")");
  }

  /** Until some phase has moved the mouse, it knows only the walls of its start cell. */
  void checkFirstRoute(List<Line> lines) {
    for (Line line : lines) {
      Cells target = target(line.action());
      if (target != null && isOutOfSight(target)) {
        reporter.report(
            Code.NO_KNOWN_ROUTE,
            line.action().origin(),
            "`" + line.text() + "` drives only through known passages, and none has been found yet",
            "put a phase before it that looks, such as `explore by rightHand until at goal`");
      }
      boolean looks = line.rule().isPresent() && !line.until().equals(Optional.of(AT_START));
      if (looks || (target != null && target != Cells.Kept.START)) {
        return;
      }
    }
  }

  private static @Nullable Cells target(Action action) {
    if (action instanceof Action.Go go) {
      return go.target();
    }
    return action instanceof Action.Sprint sprint ? sprint.target() : null;
  }

  /** Whether no cell of a target is at or beside the start, in the maze that the file expects. */
  private boolean isOutOfSight(Cells target) {
    if (!target.isFixed()) {
      return false;
    }
    Layout layout = space.plan().arena().typical();
    Cell start = layout.start();
    return new Evaluator(space.plan(), layout)
        .cells(target).stream()
            .allMatch(cell -> Math.abs(cell.x() - start.x()) + Math.abs(cell.y() - start.y()) > 1);
  }

  private int isInside(Num x, Num y) {
    return space
        .geometry()
        .hasCell(space.values().of(x, View.PLAIN), space.values().of(y, View.PLAIN));
  }
}
