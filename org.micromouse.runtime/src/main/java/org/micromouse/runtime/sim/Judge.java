package org.micromouse.runtime.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.motion.Contest;
import org.micromouse.runtime.motion.ContestRule;
import org.micromouse.runtime.motion.MotionModel;
import org.micromouse.runtime.sim.ContestRun.Status;

/** Notes when a mouse passes the gates at the start and the goal, and applies a contest's rules. */
final class Judge {
  /** A run as the gates saw it. Their times may come in late, but before the session ends. */
  static final class Attempt {
    private final Phase phase;
    private final boolean isTouched;
    private final boolean lacksPause;
    private long leftStart;
    private long enteredGoal = -1;
    private boolean hasCrashed;

    private Attempt(Phase phase, boolean isTouched, boolean lacksPause) {
      this.phase = phase;
      this.isTouched = isTouched;
      this.lacksPause = lacksPause;
    }

    void leftStartAt(long ticks) {
      leftStart = ticks;
    }

    void enteredGoalAt(long ticks) {
      enteredGoal = ticks;
    }
  }

  private final List<Attempt> attempts = new ArrayList<>();
  private @Nullable Attempt current;
  private boolean isTouched;

  /** The mouse leaves the start. */
  Attempt begin(Phase phase, boolean lacksPause) {
    current = new Attempt(phase, isTouched, lacksPause);
    attempts.add(current);
    return current;
  }

  boolean isInRun() {
    return current != null;
  }

  /** The mouse of the current run enters the goal. */
  Attempt finish() {
    Attempt finished = Objects.requireNonNull(current);
    current = null;
    return finished;
  }

  /** The mouse has crashed or been picked up. */
  void touch() {
    if (current != null) {
      finish().hasCrashed = true;
    }
    isTouched = true;
  }

  List<ContestRun> runs(Contest contest) {
    List<ContestRun> runs = new ArrayList<>();
    for (Attempt attempt : attempts) {
      int number = runs.size() + 1;
      runs.add(
          new ContestRun(
              number,
              attempt.phase.kind() == Phase.Kind.SPRINT,
              Optional.ofNullable(attempt.phase.ownRobot()),
              MotionModel.seconds(attempt.leftStart),
              attempt.enteredGoal < 0
                  ? OptionalDouble.empty()
                  : OptionalDouble.of(MotionModel.seconds(attempt.enteredGoal - attempt.leftStart)),
              attempt.isTouched,
              status(attempt, number, contest)));
    }
    return runs;
  }

  /** The best score of a run that counts. */
  static OptionalDouble best(List<ContestRun> runs, int timeBeforeDivisor, int touchPenalty) {
    double best = Double.POSITIVE_INFINITY;
    for (ContestRun run : runs) {
      if (run.counts()) {
        double forTimeBefore = timeBeforeDivisor == 0 ? 0 : run.began() / timeBeforeDivisor;
        double forTouch = run.isTouched() ? touchPenalty : 0;
        best = Math.min(best, run.seconds().orElseThrow() + forTimeBefore + forTouch);
      }
    }
    return Double.isFinite(best) ? OptionalDouble.of(best) : OptionalDouble.empty();
  }

  OptionalDouble score(Contest contest) {
    return best(
        runs(contest),
        contest.get(ContestRule.TIME_BEFORE_DIVISOR),
        contest.get(ContestRule.TOUCH_PENALTY));
  }

  private static Status status(Attempt attempt, int number, Contest contest) {
    if (attempt.enteredGoal < 0) {
      return attempt.hasCrashed ? Status.CRASHED : Status.NO_GOAL;
    } else if (number > contest.get(ContestRule.RUNS)) {
      return Status.TOO_MANY;
    } else if (MotionModel.seconds(attempt.enteredGoal) > contest.get(ContestRule.TIME_LIMIT)) {
      return Status.TOO_LATE;
    }
    boolean needsPause = contest.get(ContestRule.START_PAUSE) > 0;
    return attempt.lacksPause && needsPause ? Status.NO_PAUSE : Status.COUNTED;
  }
}
