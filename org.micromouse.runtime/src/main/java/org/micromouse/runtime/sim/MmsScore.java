package org.micromouse.runtime.sim;

import org.micromouse.runtime.grid.Direction;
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

  static double of(RunResult run) {
    MmsScore score = new MmsScore(new Track(run.layout()));
    run.phases().forEach(score::add);
    return score.bestRun == Integer.MAX_VALUE ? UNSOLVED : score.bestRun + score.total / 10.0;
  }

  private void add(PhaseRun phase) {
    if (track.restartsFor(phase)) {
      penalty = RESET_PENALTY;
    }
    for (int move = 0; move < phase.moves().length(); move++) {
      if (!phase.merged().get(move)) {
        beginStraight(track.face(phase.headingOf(move)));
      }
      track.drive(phase.headingOf(move));
      total++;
      if (running && track.isAtGoal() && !phase.merged().get(move + 1)) {
        bestRun = Math.min(bestRun, total - totalBeforeRun);
        running = false;
      }
    }
  }

  /** Each quarter turn counts 1, and a straight of n cells n + 1. */
  private void beginStraight(Direction turn) {
    total += Ways.turn(turn.bit());
    if (track.isAtStart()) {
      running = true;
      totalBeforeRun = total;
      total += penalty;
      penalty = 0;
    }
    total++;
  }
}
