package org.micromouse.dsl.checks;

import java.util.Optional;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.space.SituationSpace;
import org.micromouse.dsl.checks.space.WayView;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.RegionPlan;
import org.micromouse.runtime.grid.Layout;

/** Finds cells that no maze has. */
final class PlaceCheck {
  private final SituationSpace space;
  private final Logic logic;
  private final Reporter reporter;

  PlaceCheck(SituationSpace space, Reporter reporter) {
    this.space = space;
    this.logic = space.logic();
    this.reporter = reporter;
  }

  void checkInside(RegionPlan.Box box) {
    if (logic.isPossible(logic.and(isInside(box.x0(), box.y0()), isInside(box.x1(), box.y1())))) {
      return;
    }
    Optional<Arena.Size> declared = space.plan().arena().size();
    Arena.Size size = declared.orElse(new Arena.Size(Layout.MAX_SIDE, Layout.MAX_SIDE));
    reporter.report(
        Code.OUTSIDE_MAZE,
        box.origin(),
        "`"
            + box.origin().brief()
            + (box.x0().equals(box.x1()) && box.y0().equals(box.y1()) ? "` lies" : "` reaches")
            + " outside "
            + (declared.isEmpty() ? "every" : "the " + size.width() + "x" + size.height())
            + " maze, where it counts for nothing",
        declared.isEmpty()
            ? "cells run from (0, 0) to (width - 1, height - 1)"
            : "cells run from (0, 0) to (" + (size.width() - 1) + ", " + (size.height() - 1) + ")");
  }

  private int isInside(Num x, Num y) {
    return space
        .positions()
        .hasCell(space.values().of(x, WayView.PLAIN), space.values().of(y, WayView.PLAIN));
  }
}
