package org.micromouse.runtime.sim;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.motion.Contest;
import org.micromouse.runtime.motion.ContestRule;
import org.micromouse.runtime.motion.MotionModel;
import org.micromouse.runtime.motion.NamedRobot;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.RouteTimetable;
import org.micromouse.runtime.motion.Stopwatch;
import org.micromouse.runtime.motion.Stopwatch.Pace;
import org.micromouse.runtime.motion.TimedRoute;

/**
 * Follows a session move by move with a stopwatch, and tells the judge when a gate is passed. It
 * never looks ahead, so it can also be the clock of a mouse that is still running.
 */
final class Timekeeper {
  final Judge judge = new Judge();

  private final Layout layout;
  private final Contest contest;
  private final MotionModel ownModel;
  private final Stopwatch stopwatch;
  private final RobotPosition position;

  /** How the robot would stop in its cell; only a sprint is told where it ends. */
  private Pace pace = Pace.KNOWN;

  private MotionModel model;
  private @Nullable Phase phase;
  private int movesInPhase;
  private long sprintBegan;

  /** Whether the robot has moved since someone put it down. */
  private boolean hasDriven;

  /** The quickest route that the sprint is keeping to. */
  private @Nullable RouteTimetable route;

  Timekeeper(Layout layout, Robot robot, Contest contest) {
    this.layout = layout;
    this.contest = contest;
    ownModel = new MotionModel(robot, layout.width(), layout.height());
    model = ownModel;
    stopwatch = new Stopwatch(model);
    position = new RobotPosition(layout);
  }

  int cellSize() {
    return ownModel.cellSize();
  }

  long ticks() {
    return stopwatch.ticksNow();
  }

  /** Follows a whole phase, and gives the ticks of a sprint from rest to rest. */
  long follow(PhaseRun run) {
    begin(run.phase());
    run.planned().ifPresent(this::plan);
    for (int move = 0; move < run.moves().length(); move++) {
      drive(
          run.headingOf(move),
          run.merged().get(move),
          run.foreseen().get(move),
          run.careful().get(move));
    }
    if (run.isSprint()) {
      stop();
    }
    return stopwatch.ticks() - sprintBegan;
  }

  void begin(Phase next) {
    if (isSprint() || next.kind() == Phase.Kind.SPRINT) {
      stop();
      NamedRobot own = next.ownRobot();
      model =
          own == null ? ownModel : new MotionModel(own.robot(), layout.width(), layout.height());
      stopwatch.use(model);
    }
    phase = next;
    movesInPhase = 0;
    route = null;
    sprintBegan = stopwatch.ticks();
    if (isSprint() && position.isAtStart() && position.isAtGoal()) {
      judge.begin(next, false).leftStartAt(sprintBegan);
      judge.finish().enteredGoalAt(sprintBegan);
    }
  }

  /** The sprint that has just begun means to drive this route. */
  void plan(TimedRoute planned) {
    route = new RouteTimetable(planned, model);
  }

  /** The robot stops where a sprint begins, in the start cell, and where a search ends a run. */
  void drive(Heading way, boolean isMerged, boolean isForeseen, boolean isCareful) {
    if (route != null && (isCareful || route.ways().get(movesInPhase) != way)) {
      route = null;
    }
    boolean leavesStart = position.isAtStart();
    boolean stands =
        isSprint() ? movesInPhase == 0 || (leavesStart && !isMerged && route == null) : leavesStart;
    boolean pauses = leavesStart && hasDriven && stands && !isMerged;
    if (stands) {
      stop();
      stopwatch.pass(pauses ? ticksOf(ContestRule.START_PAUSE) : 0);
      stopwatch.spin(position.face(way));
      sprintBegan = movesInPhase == 0 ? stopwatch.ticks() : sprintBegan;
    }
    Direction side = position.drive(way);
    if (route == null) {
      stopwatch.leave(
          side, isForeseen && (!isSprint() || pace == Pace.KNOWN) ? Pace.KNOWN : Pace.NEW);
    } else {
      stopwatch.pass(sprintBegan + route.ticksAt(movesInPhase) - stopwatch.ticks());
    }
    if (leavesStart) {
      stopwatch.timeCrossing(
          judge.begin(Objects.requireNonNull(phase), hasDriven && !pauses)::leftStartAt);
    }
    hasDriven = true;
    movesInPhase++;
    enterCell(isCareful);
  }

  /** The robot has crashed or been lifted, where it was. */
  void crash() {
    stop();
    route = null;
    judge.touch();
  }

  void putBack() {
    stopwatch.pass(ticksOf(ContestRule.PUT_BACK));
    judge.touch();
    position.toStart();
    hasDriven = false;
  }

  void stop() {
    stopwatch.stop(pace);
  }

  private void enterCell(boolean isCareful) {
    pace = isSprint() && !isCareful ? Pace.KNOWN : Pace.NEW;
    if (judge.isInRun() && position.isAtGoal()) {
      stopwatch.timeCrossing(judge.finish()::enteredGoalAt);
      if (!isSprint()) {
        stop();
      }
    }
    if (route != null && movesInPhase == route.ways().size()) {
      stopwatch.pass(sprintBegan + route.ticks() - stopwatch.ticks());
      route = null;
    }
  }

  private boolean isSprint() {
    return phase != null && phase.kind() == Phase.Kind.SPRINT;
  }

  private long ticksOf(ContestRule seconds) {
    return (long) contest.get(seconds) * MotionModel.TICKS_PER_SECOND;
  }
}
