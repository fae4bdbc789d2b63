package org.micromouse.runtime.engine.phases;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.contours.LayeredContour;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.DeadEnds;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.engine.routes.RouteDoubts;
import org.micromouse.runtime.engine.state.Counters;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.engine.state.Session;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.engine.strategy.Phase.Kind;
import org.micromouse.runtime.engine.strategy.StrategyHandle;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.TimedRoute;

/**
 * Runs a strategy one step at a time: it records the readings, passes from phase to phase, and
 * plans the next move.
 */
public final class Stepper {
  final StrategyHandle strategy;
  final WayChooser chooser;
  final Recovery recovery;
  Consumer<Phase> phaseListener = begun -> {};

  private final MouseState state;
  private final WallMap map;
  private final Pose pose;
  private final Counters counters;
  private final CellSet goal;
  private final ProgramCounter programCounter;
  private final RouteDoubts doubts;
  private final @Nullable DeadEnds deadEnds;
  private final Senses senses;
  private final Lookout lookout;
  private final Mover mover;
  private final PlannedMove move;
  private final Consumer<StopReason> stop = this::stop;
  private final boolean isTwin;
  private @Nullable Phase phase;
  private @Nullable StopReason stopReason;

  /** Whether the way out of the mouse's cell was certain before the cell was read. */
  boolean isWayForeseen;

  private boolean sprintIsLost;

  private Stepper(StrategyHandle strategy, boolean isTwin) {
    this.strategy = strategy;
    this.isTwin = isTwin;
    state = strategy.state();
    map = state.map();
    pose = state.pose();
    counters = state.counters();
    goal = state.goal();
    senses = new Senses(state);
    mover = new Mover(strategy);
    move = mover.move;
    programCounter = new ProgramCounter(strategy, this::completeDeadEnds);
    doubts = new RouteDoubts(map, pose, state.crossroads(), state.toGoal());
    recovery = new Recovery(state, senses.recentWalls, doubts);
    chooser = new WayChooser(strategy, recovery.trust, doubts, stop);
    lookout = new Lookout(state, mover, chooser, recovery.crashSite, this::completeDeadEnds);
    boolean completes = false;
    for (Phase line : strategy.lines()) {
      completes |= line.kind() == Kind.COMPLETE_DEAD_ENDS;
    }
    deadEnds = completes ? new DeadEnds(map, pose, strategy.neededCells()) : null;
    StrategyHandle twin = isTwin ? null : strategy.newTwin();
    if (twin != null) {
      strategy.forecaster().use(new ForecastTwin(this, new Stepper(twin, true)));
    }
    reset();
  }

  public Stepper(StrategyHandle strategy) {
    this(strategy, false);
  }

  /** Takes the readings in the cell that the last move led to, and plans the next {@link #move}. */
  public void step(int readings, int unread) {
    if (stopReason != null) {
      return;
    }
    int walls = readings & Ways.ANY & ~unread;
    isWayForeseen = move.isNextWayKnown;
    if (recovery.discardsMapAt(walls, unread)) {
      // The phases so far relied on another maze's map, so the strategy begins again from here.
      rewindProgram();
      chooser.begin();
    }
    if (sprintsOn(walls) || takeReadings(walls, unread)) {
      decide();
    }
  }

  /** The sprint that the last move belongs to as motion commands, if it may be driven in one go. */
  public @Nullable TimedRoute legs(boolean diagonals) {
    return phase == null ? null : lookout.legs(phase, diagonals);
  }

  /** Passes over so many cells of a sprint's route, and gives those driven of its last straight. */
  public int droveRoute(int cells) {
    int left = cells;
    while (!move.isEnd && left >= move.cells && sprintsOn(Ways.NONE)) {
      left -= move.cells;
      decide();
    }
    return Math.min(left, move.cells);
  }

  /** The last move hit something after so many whole cells. */
  public void crashed(int cellsDriven) {
    breakOff(cellsDriven);
    recovery.crashed(sprintIsLost);
    stop(StopReason.HIT_WALL);
  }

  public void pickedUp() {
    breakOff(0);
    stop(StopReason.PICKED_UP);
  }

  /** Takes up the current phase again from the start cell; after a lost sprint, the next line. */
  public void restart() {
    stopReason = null;
    senses.moved();
    mover.putDown();
    recovery.putDown();
    chooser.begin();
    if (sprintIsLost) {
      chooser.giveUpTarget();
    } else if (phase != null) {
      phaseListener.accept(phase);
    }
  }

  /** Begins the first phase again from the start cell, and keeps the map. */
  public void runAgain() {
    rewindProgram();
    mover.forgetGoal();
    counters.reset();
    strategy.forecaster().reset(strategy.seed());
    restart();
  }

  /** Forgets everything. */
  public void reset() {
    state.reset(strategy.seed());
    recovery.reset(false);
    runAgain();
  }

  /** Begins a new run with a map that may be out of date. */
  public void restoreMap(WallMap saved) {
    reset();
    map.copyFrom(saved);
    recovery.reset(true);
  }

  public void setReadingsMayErr(boolean mayErr) {
    recovery.setReadingsMayErr(mayErr);
  }

  public void setLooksAhead(boolean looks) {
    lookout.foreseesSearch = looks;
  }

  public void setCellsToForget(int cells) {
    senses.recentWalls.keep(cells);
  }

  public Session session() {
    return state.session();
  }

  /** The same instance after every step. */
  public PlannedMove move() {
    return move;
  }

  /** Null before the first phase. */
  public @Nullable Phase phase() {
    return phase;
  }

  /** Null while the run goes on. */
  public @Nullable StopReason stopReason() {
    return stopReason;
  }

  public boolean hasReachedGoal() {
    return mover.hasReachedGoal();
  }

  public boolean hasDiscardedMap() {
    return recovery.hasDiscardedMap();
  }

  /** Makes this twin a copy of a mouse that is choosing a way. */
  void copyFrom(Stepper real) {
    stopReason = null;
    move.isEnd = false;
    state.copyFrom(real.state);
    phase = programCounter.copyFrom(real.programCounter);
    chooser.begin();
    doubts.assumeGoalReachable();
    completeDeadEnds();
  }

  /** Plans a move along a way, and on through the cells in which the phase need not stop. */
  void drive(Phase current, int way) {
    if (counters.moves() >= Numbers.MAX_MOVES) {
      stop(StopReason.PAST_LIMIT);
      return;
    }
    mover.turn(way);
    doubts.moved();
    senses.moved();
    move.isSprint = chooser.isFast(current);
    if (move.isSprint) {
      senses.recentWalls.trust();
    }
    move.route = recovery.crashSite.allowsWholeRoute() ? chooser.routeAhead() : null;
    do {
      chooser.dropForesight();
      int from = pose.cell();
      mover.advance();
      if (deadEnds != null && programCounter.completesDeadEnds) {
        deadEnds.left(from, pose.heading());
      }
      move.nextWay = lookout.wayAhead(current);
    } while (move.nextWay == Ways.FRONT);
  }

  private boolean sprintsOn(int walls) {
    return chooser.continuesQuickestRoute(walls)
        || (phase != null && chooser.continuesSprint(phase, walls));
  }

  /**
   * Records the readings. If the phase cannot decide on them yet, plans the move and says false.
   */
  private boolean takeReadings(int walls, int unread) {
    long before = map.version();
    int wayToRead = senses.take(walls, unread);
    if (map.version() != before) {
      isWayForeseen = false;
      chooser.dropForesight();
    }
    if (wayToRead != Ways.NONE) {
      mover.turn(wayToRead);
      move.asksForUnreadSide = wayToRead == Ways.FRONT;
      return false;
    }
    if (!doubts.isCutOff()) {
      completeDeadEnds();
      return true;
    }
    if (doubts.mapMayErr()) {
      doubt(state.toGoal(), StopReason.GAVE_UP);
    } else {
      stop(StopReason.GOAL_WALLED_OFF);
    }
    return false;
  }

  /** Asks the current phase for a way, and the phases after it for as long as they are over. */
  private void decide() {
    while (true) {
      Phase current = phase;
      int way = current == null ? WayChooser.PHASE_OVER : chooser.decide(current);
      if (current != null && way > 0) {
        drive(current, way);
      } else if (way == WayChooser.CUT_OFF) {
        doubt(chooser.routeContour(), StopReason.GAVE_UP);
      } else if (way == WayChooser.CIRCLING) {
        doubt(state.toGoal(), StopReason.RECURRED);
      } else if (way == WayChooser.TURN_ROUND) {
        mover.turn(Ways.BACK);
      } else if (way == WayChooser.PHASE_OVER && beginNextPhase()) {
        continue;
      }
      return;
    }
  }

  private boolean beginNextPhase() {
    Phase next = programCounter.advance(stop);
    if (next == null) {
      return false;
    }
    if (isTwin && next.kind() == Kind.SPRINT) {
      stop(StopReason.DONE);
      return false;
    }
    // Where the start lies in the goal, a sprint is a run without a move.
    int start = map.grid().start();
    if (next.kind() == Kind.SPRINT && pose.cell() == start && goal.contains(start)) {
      state.session().useRun();
    }
    enter(next);
    counters.beginPhase();
    chooser.begin();
    phaseListener.accept(next);
    return true;
  }

  private void enter(@Nullable Phase next) {
    phase = next;
    isWayForeseen = false;
    sprintIsLost = false;
    move.robot = strategy.robotOf(next);
  }

  /** Stays in the cell to read it again, unless it is time to give up. */
  private void doubt(LayeredContour toTarget, StopReason inTheEnd) {
    if (doubts.doubt(toTarget)) {
      mover.turn(Ways.FRONT);
    } else {
      stop(inTheEnd);
    }
  }

  private void stop(StopReason reason) {
    stopReason = reason;
    move.isEnd = true;
    mover.turn(Ways.FRONT);
  }

  private void breakOff(int cellsDriven) {
    mover.takeBackAllBut(cellsDriven);
    state.session().countCrash();
    sprintIsLost = phase != null && phase.ownRobot() != null;
  }

  private void rewindProgram() {
    enter(null);
    programCounter.reset();
    doubts.reset();
  }

  private void completeDeadEnds() {
    if (deadEnds != null && programCounter.completesDeadEnds) {
      deadEnds.complete();
    }
  }
}
