package org.micromouse.runtime.sim;

import java.util.OptionalDouble;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;

/** What the mms simulator would score for a run, sent as whole cells and quarter turns. */
final class MmsScore {
  private static final double UNSOLVED = 2000;
  private static final int RESET_PENALTY = 15;

  private final Track track;
  private int total;
  private int penalty;
  private int totalBeforeRun;
  private boolean running;
  private int bestRun = Integer.MAX_VALUE;

  private MmsScore(Track track) {
    this.track = track;
  }

  /** Empty unless the run starts and aims as mms does: from (0,0) heading north, to the centre. */
  static OptionalDouble of(RunResult run) {
    Layout layout = run.layout();
    if (!layout.equals(Layout.of(layout.width(), layout.height()))) {
      return OptionalDouble.empty();
    }
    MmsScore score = new MmsScore(new Track(layout));
    run.phases().forEach(score::add);
    return OptionalDouble.of(
        score.bestRun == Integer.MAX_VALUE ? UNSOLVED : score.bestRun + score.total / 10.0);
  }

  /** Each quarter turn counts 1, and a straight of n cells n + 1. */
  private void add(PhaseRun phase) {
    if (track.restartsFor(phase)) {
      penalty = RESET_PENALTY;
    }
    for (int move = 0; move < phase.moves().length(); move++) {
      boolean fromStart = track.isAtStart();
      total += Ways.turn(track.drive(phase.headingOf(move)).bit());
      if (!phase.merged().get(move)) {
        if (fromStart) {
          beginRun();
        }
        total++;
      }
      total++;
      if (running && track.isAtGoal() && !phase.merged().get(move + 1)) {
        bestRun = Math.min(bestRun, total - totalBeforeRun);
        running = false;
      }
    }
  }

  private void beginRun() {
    running = true;
    totalBeforeRun = total;
    total += penalty;
    penalty = 0;
  }
}
