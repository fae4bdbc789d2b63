package org.micromouse.dsl.ui.run;

import com.google.common.collect.Range;
import java.util.List;
import org.micromouse.dsl.replay.Replay;
import org.micromouse.dsl.report.RunWords;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.dsl.ui.drawing.Ink;
import org.micromouse.runtime.sim.ContestRun;

/** One of a session's runs from the start, with the steps that it took. */
record SessionRun(ContestRun run, Range<Integer> steps, String words) {
  static List<SessionRun> of(ScoredRun session, Replay replay) {
    return session.score().runs().stream()
        .map(
            run ->
                new SessionRun(
                    run,
                    replay.framesOf(run),
                    "Run " + run.number() + " " + RunWords.contestRun(session, run)))
        .toList();
  }

  Ink ink() {
    if (!run.counts()) {
      return run.status() == ContestRun.Status.CRASHED ? Ink.CRASH : Ink.GRID;
    }
    return run.isSprint() ? Ink.BEST_ROUTE : Ink.TRAIL;
  }
}
