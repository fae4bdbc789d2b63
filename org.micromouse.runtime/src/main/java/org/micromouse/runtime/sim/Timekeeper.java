package org.micromouse.runtime.sim;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.motion.MotionModel;
import org.micromouse.runtime.motion.Stopwatch;
import org.micromouse.runtime.motion.Stopwatch.Pace;

/** Follows the phases of one run with a stopwatch, as a contest's judge would. */
final class Timekeeper {
  private static final long NONE = -1;
  private static final int RUNS_THAT_COUNT = 5;
  private static final double SESSION_SECONDS = 600;
  private static final double APEC_SESSION_SECONDS = 420;
  private static final double APEC_SHARE_OF_TIME_BEFORE = 1.0 / 30;
  private static final double APEC_UNTOUCHED_BONUS = 2;

  private final int cellSize;
  private final Stopwatch stopwatch;
  private final RobotPosition position;
  private final Pace[] paces;
  private Pace pace = Pace.KNOWN;
  private long runBegan = NONE;
  private int runs;
  private boolean touched;
  private double fastestRun = Double.POSITIVE_INFINITY;
  private double apec = Double.POSITIVE_INFINITY;

  Timekeeper(Layout layout, MotionModel model) {
    cellSize = model.cellSize();
    stopwatch = new Stopwatch(model);
    position = new RobotPosition(layout);
    paces = new Pace[layout.width() * layout.height()];
    Arrays.fill(paces, Pace.NEW);
    paces[position.cell()] = Pace.KNOWN;
  }

  Score score(RunResult run, OptionalDouble mms) {
    long timedRun = 0;
    for (PhaseRun phase : run.phases()) {
      if (position.restartsFor(phase)) {
        stopwatch.stop(pace);
        touched = true;
        runBegan = NONE;
      }
      if (phase.isSprint()) {
        long ticks = sprint(phase);
        timedRun = run.isTimedRun(phase) ? ticks : timedRun;
      } else {
        search(phase);
      }
    }
    stopwatch.stop(pace);
    return new Score(
        cellSize,
        MotionModel.seconds(stopwatch.ticks() - timedRun),
        run.timedRun().isPresent()
            ? OptionalDouble.of(MotionModel.seconds(timedRun))
            : OptionalDouble.empty(),
        ifFinite(fastestRun),
        ifFinite(apec),
        mms);
  }

  /** The robot stops wherever a run begins or ends. */
  private void search(PhaseRun phase) {
    for (int move = 0; move < phase.moves().length(); move++) {
      Heading way = phase.headingOf(move);
      if (position.isAtStart()) {
        beginRun(standFacing(way));
      }
      stopwatch.leave(position.drive(way), pace);
      pace = paces[position.cell()];
      paces[position.cell()] = Pace.KNOWN;
      endRunIfAtGoal();
    }
  }

  /** Returns how long it took. */
  private long sprint(PhaseRun phase) {
    long began = standFacing(phase.moves().isEmpty() ? position.heading() : phase.headingOf(0));
    if (position.isAtStart() && (!phase.moves().isEmpty() || position.isAtGoal())) {
      beginRun(began);
    }
    pace = Pace.KNOWN;
    phase.route().ifPresent(stopwatch::drive);
    for (int move = 0; move < phase.moves().length(); move++) {
      Direction side = position.drive(phase.headingOf(move));
      if (phase.route().isEmpty()) {
        stopwatch.leave(side, pace);
        pace = phase.careful().get(move) ? Pace.NEW : Pace.KNOWN;
      }
    }
    stopwatch.stop(pace);
    endRunIfAtGoal();
    return stopwatch.ticks() - began;
  }

  /** Each departure from the start uses up one of the contest's runs. */
  private void beginRun(long now) {
    runBegan = ++runs <= RUNS_THAT_COUNT ? now : NONE;
  }

  /** Returns the time at which the robot is ready. */
  private long standFacing(Heading way) {
    stopwatch.stop(pace);
    stopwatch.spin(position.face(way));
    return stopwatch.ticks();
  }

  private void endRunIfAtGoal() {
    if (runBegan == NONE || !position.isAtGoal()) {
      return;
    }
    stopwatch.stop(pace);
    double now = MotionModel.seconds(stopwatch.ticks());
    double run = MotionModel.seconds(stopwatch.ticks() - runBegan);
    if (now <= SESSION_SECONDS) {
      fastestRun = Math.min(fastestRun, run);
    }
    if (now <= APEC_SESSION_SECONDS) {
      double bonus = touched ? 0 : APEC_UNTOUCHED_BONUS;
      apec = Math.min(apec, run + (now - run) * APEC_SHARE_OF_TIME_BEFORE - bonus);
    }
    runBegan = NONE;
  }

  private static OptionalDouble ifFinite(double value) {
    return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
  }
}
