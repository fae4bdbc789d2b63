package org.micromouse.runtime.engine.phases;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.contours.LayeredContour;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.DeadEnds;
import org.micromouse.runtime.engine.map.MapTrust;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.engine.routes.RouteDoubts;
import org.micromouse.runtime.engine.state.Counters;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.engine.strategy.Phase.Kind;
import org.micromouse.runtime.engine.strategy.StrategyHandle;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Ways;

/**
 * Runs a strategy one step at a time: it records the readings, passes from phase to phase, and
 * plans the next move. The pose runs ahead of the robot: it is already where that move leads.
 */
public final class Stepper {
  final StrategyHandle strategy;
  final WayChooser chooser;
  Consumer<Phase> phaseListener = begun -> {};

  private final MouseState state;
  private final WallMap map;
  private final Pose pose;
  private final Counters counters;
  private final CellSet goal;
  private final ProgramCounter programCounter;
  private final RouteDoubts doubts;
  private final @Nullable DeadEnds deadEnds;
  private final MapTrust trust = new MapTrust();
  private final CrashSite crashSite = new CrashSite();
  private final PlannedMove move = new PlannedMove();
  private final Consumer<StopReason> stop = this::stop;
  private final boolean isTwin;
  private @Nullable Phase phase;
  private @Nullable StopReason stopReason;
  private boolean readingsMayErr;
  private boolean mapRestored;
  private boolean reachedGoal;
  private boolean reachedGoalBeforeMove;
  private boolean lookingBehind;
  private int moveStart;

  private Stepper(StrategyHandle strategy, boolean isTwin) {
    this.strategy = strategy;
    this.isTwin = isTwin;
    state = strategy.state();
    map = state.map();
    pose = state.pose();
    counters = state.counters();
    goal = state.goal();
    programCounter = new ProgramCounter(strategy, this::completeDeadEnds);
    doubts = new RouteDoubts(map, pose, state.crossroads(), state.toGoal());
    chooser = new WayChooser(strategy, trust, doubts, stop);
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
  public void step(int walls) {
    if (stopReason != null) {
      return;
    }
    if (trust.isRestored() && trust.isRefutedBy(walls, map, pose)) {
      discardMap();
    }
    crashSite.readIn(pose.cell());
    if (chooser.continuesQuickestRoute(walls)
        || (phase != null && chooser.continuesSprint(phase, walls))
        || takeReadings(walls)) {
      decide();
    }
  }

  /** Passes over so many cells of a quickest route, and gives those driven of its last straight. */
  public int droveRoute(int cells) {
    int left = cells;
    while (!move.isEnd && left >= move.cells && chooser.continuesQuickestRoute(Ways.NONE)) {
      left -= move.cells;
      decide();
    }
    return Math.min(left, move.cells);
  }

  /** The last move hit something after so many whole cells. */
  public void crashed(int cellsDriven) {
    takeBackAllBut(cellsDriven);
    if (crashSite.crashedIn(pose.cell())) {
      map.record(pose.cell(), 1 << pose.heading(), Ways.ANY);
    }
    stop(StopReason.HIT_WALL);
  }

  public void pickedUp() {
    takeBackAllBut(0);
    stop(StopReason.PICKED_UP);
  }

  /** Takes up the current phase again from the start cell. */
  public void restart() {
    stopReason = null;
    move.isEnd = false;
    lookingBehind = false;
    pose.toStart();
    counters.enter(pose.cell());
    if (crashSite.needsReading(pose.cell())
        && (map.openSides(pose.cell()) & pose.compassBits(Ways.BACK)) != 0) {
      // The crash may have been against that side, and the mouse turns to read it only if unknown.
      map.forget(pose.cell(), pose.headingOf(Ways.BACK));
    }
    map.finishCorrection();
    chooser.begin();
    if (phase != null) {
      phaseListener.accept(phase);
    }
  }

  /** Begins the first phase again from the start cell, and keeps the map. */
  public void runAgain() {
    rewindProgram();
    reachedGoal = goal.contains(map.grid().start());
    counters.reset();
    strategy.forecaster().reset(strategy.seed());
    restart();
  }

  /** Forgets everything. */
  public void reset() {
    state.reset(strategy.seed());
    crashSite.reset();
    setMapRestored(false);
    runAgain();
  }

  /** Begins a new run with a map that may be out of date. */
  public void restoreMap(WallMap saved) {
    reset();
    map.copyFrom(saved);
    setMapRestored(true);
  }

  public void setReadingsMayErr(boolean mayErr) {
    readingsMayErr = mayErr;
    doubts.setMapMayErr(mayErr || mapRestored);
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
    return reachedGoal;
  }

  public boolean hasDiscardedMap() {
    return mapRestored && !trust.isRestored();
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
    turn(way);
    doubts.moved();
    move.isSprint = chooser.isFast(current);
    move.route = crashSite.allowsWholeRoute() ? chooser.routeAhead() : null;
    do {
      int from = pose.cell();
      pose.advance();
      counters.drive(from, pose.heading());
      move.cells++;
      reachedGoal |= goal.contains(pose.cell());
      move.crossings += map.openSides(pose.cell()) == Ways.ANY ? 1 : 0;
      if (deadEnds != null && programCounter.completesDeadEnds) {
        deadEnds.left(from, pose.heading());
      }
    } while (chooser.goesStraightOn(current) && !crashSite.needsReading(pose.cell()));
  }

  /**
   * Records the readings. If the phase cannot decide on them yet, plans the move and says false.
   */
  private boolean takeReadings(int walls) {
    state.sense(walls & Ways.ANY);
    // No sensor looks backward, so an unknown side there is read by turning right and back again.
    if (lookingBehind || map.unknownSides(pose.cell()) != 0) {
      turn(lookingBehind ? Ways.LEFT : Ways.RIGHT);
      lookingBehind = !lookingBehind;
      return false;
    }
    if (!doubts.isCutOff()) {
      completeDeadEnds();
      return true;
    }
    if (doubts.mapMayErr()) {
      doubt(state.toGoal());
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
        doubt(chooser.routeContour());
      } else if (way == WayChooser.TURN_ROUND) {
        turn(Ways.BACK);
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
    phase = next;
    counters.beginPhase();
    chooser.begin();
    phaseListener.accept(next);
    return true;
  }

  /** Stays in the cell to read it again, unless it is time to give up. */
  private void doubt(LayeredContour toTarget) {
    if (doubts.doubt(toTarget)) {
      turn(Ways.FRONT);
    } else {
      stop(StopReason.GAVE_UP);
    }
  }

  private void turn(int way) {
    moveStart = pose.cell();
    reachedGoalBeforeMove = reachedGoal;
    pose.turn(way);
    move.beginWithTurn(way, pose.heading());
  }

  private void stop(StopReason reason) {
    stopReason = reason;
    move.isEnd = true;
    turn(Ways.FRONT);
  }

  /** Puts the pose back to where the robot really is, after a move that it did not finish. */
  private void takeBackAllBut(int cellsDriven) {
    int driven = Math.max(0, Math.min(cellsDriven, move.cells));
    counters.takeBackMoves(move.cells - driven);
    reachedGoal = reachedGoalBeforeMove;
    pose.place(moveStart, pose.heading());
    for (int i = 0; i < driven; i++) {
      pose.advance();
      reachedGoal |= goal.contains(pose.cell());
    }
  }

  /**
   * The phases so far relied on another maze's map, so the strategy begins again from this cell.
   */
  private void discardMap() {
    trust.reset(false);
    map.clear();
    state.crossroads().forgetOrder();
    rewindProgram();
    chooser.begin();
  }

  private void rewindProgram() {
    phase = null;
    programCounter.reset();
    doubts.reset();
  }

  private void setMapRestored(boolean restored) {
    mapRestored = restored;
    trust.reset(restored);
    setReadingsMayErr(readingsMayErr);
  }

  private void completeDeadEnds() {
    if (deadEnds != null && programCounter.completesDeadEnds) {
      deadEnds.complete();
    }
  }
}
