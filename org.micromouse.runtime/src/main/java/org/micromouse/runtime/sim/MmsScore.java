package org.micromouse.runtime.sim;

import java.util.OptionalDouble;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;

/** What the mms simulator would score for a run, sent as whole cells and quarter turns. */
final class MmsScore {
  private static final double UNSOLVED = 2000;
  private static final int RESET_PENALTY = 15;

  private final RobotPosition position;
  private int total;
  private int penalty;
  private int totalBeforeRun;
  private boolean running;
  private int bestRun = Integer.MAX_VALUE;

  private MmsScore(RobotPosition position) {
    this.position = position;
  }

  /** Empty unless {@link Score#mmsScores}. */
  static OptionalDouble of(RunResult run) {
    Layout layout = run.layout();
    if (!Score.mmsScores(layout)) {
      return OptionalDouble.empty();
    }
    MmsScore score = new MmsScore(new RobotPosition(layout));
    run.phases().forEach(score::add);
    return OptionalDouble.of(
        score.bestRun == Integer.MAX_VALUE ? UNSOLVED : score.bestRun + score.total / 10.0);
  }

  /** Each quarter turn counts 1, and a straight of n cells n + 1. */
  private void add(PhaseRun phase) {
    if (phase.restarted()) {
      position.toStart();
      penalty = RESET_PENALTY;
    }
    for (int move = 0; move < phase.moves().length(); move++) {
      boolean fromStart = position.isAtStart();
      total += Ways.turn(position.drive(phase.headingOf(move)).bit());
      boolean isMerged = phase.merged().get(move);
      if (fromStart && !isMerged) {
        beginRun();
      }
      total += isMerged ? 1 : 2;
      if (running && position.isAtGoal() && !phase.merged().get(move + 1)) {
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
