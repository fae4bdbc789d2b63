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
  private static final double SESSION_SECONDS = 600;
  private static final double APEC_SESSION_SECONDS = 420;
  private static final double APEC_SHARE_OF_TIME_BEFORE = 1.0 / 30;
  private static final double APEC_UNTOUCHED_BONUS = 2;

  private final Stopwatch stopwatch;
  private final Track track;
  private final Pace[] paces;
  private Pace pace = Pace.KNOWN;
  private long runBegan = NONE;
  private long lastSprint = NONE;
  private long lastFullSprint = NONE;
  private long allSprints;
  private boolean touched;
  private double fastestRun = Double.POSITIVE_INFINITY;
  private double apec = Double.POSITIVE_INFINITY;

  Timekeeper(Layout layout, MotionModel model) {
    stopwatch = new Stopwatch(model);
    track = new Track(layout);
    paces = new Pace[layout.width() * layout.height()];
    Arrays.fill(paces, Pace.NEW);
    paces[track.cell()] = Pace.KNOWN;
  }

  Score score(RunResult run, double mms) {
    for (PhaseRun phase : run.phases()) {
      if (track.restartsFor(phase)) {
        stopwatch.stop(pace);
        touched = true;
      }
      if (phase.isSprint()) {
        sprint(phase);
        lastFullSprint = phase.isFullSprint(run.layout()) ? lastSprint : lastFullSprint;
      } else {
        search(phase);
      }
    }
    stopwatch.stop(pace);
    return new Score(
        MotionModel.seconds(stopwatch.ticks() - allSprints),
        seconds(lastSprint),
        seconds(lastFullSprint),
        ifFinite(fastestRun),
        ifFinite(apec),
        mms);
  }

  /** The robot stops wherever a run begins or ends. */
  private void search(PhaseRun phase) {
    for (int move = 0; move < phase.moves().length(); move++) {
      Heading way = phase.headingOf(move);
      if (track.isAtStart()) {
        runBegan = standFacing(way);
      }
      stopwatch.leave(track.drive(way), pace);
      pace = paces[track.cell()];
      paces[track.cell()] = Pace.KNOWN;
      endRunIfAtGoal();
    }
  }

  private void sprint(PhaseRun phase) {
    long began = standFacing(phase.moves().isEmpty() ? track.heading() : phase.headingOf(0));
    runBegan = track.isAtStart() ? began : runBegan;
    pace = Pace.KNOWN;
    phase.route().ifPresent(stopwatch::drive);
    for (int move = 0; move < phase.moves().length(); move++) {
      Direction side = track.drive(phase.headingOf(move));
      if (phase.route().isEmpty()) {
        stopwatch.leave(side, pace);
      }
    }
    stopwatch.stop(pace);
    lastSprint = stopwatch.ticks() - began;
    allSprints += lastSprint;
    endRunIfAtGoal();
  }

  /** Returns the time at which the robot is ready. */
  private long standFacing(Heading way) {
    stopwatch.stop(pace);
    stopwatch.spin(track.face(way));
    return stopwatch.ticks();
  }

  private void endRunIfAtGoal() {
    if (runBegan == NONE || !track.isAtGoal()) {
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

  private static OptionalDouble seconds(long ticks) {
    return ticks == NONE ? OptionalDouble.empty() : OptionalDouble.of(MotionModel.seconds(ticks));
  }

  private static OptionalDouble ifFinite(double value) {
    return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
  }
}
