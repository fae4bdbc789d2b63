package org.micromouse.runtime.engine;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.Phase.Kind;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.ProvedTime;

/**
 * A strategy at work: wall readings in, moves out. A robot may call {@link #step} with the readings
 * of the cell that it is about to enter, while it is still moving. Not thread-safe.
 */
public final class Mouse {
  private final Strategy strategy;
  private final Situation situation;
  private final WallMap map;
  private final Pose pose;
  private final Sequencer sequencer;
  private final Pilot pilot;
  private final RouteGuard guard;
  private final @Nullable DeadEnds deadEnds;
  private final MapTrust trust = new MapTrust();
  private final CrashSite crashSite = new CrashSite();
  private final Move move = new Move();
  private final Consumer<Ending> end = this::end;
  private Consumer<Phase> phaseListener = begun -> {};
  private @Nullable Phase phase;
  private @Nullable Ending ending;
  private boolean readingsMayErr;
  private boolean mapRestored;
  private boolean reachedGoal;
  private boolean reachedGoalBeforeMove;
  private boolean lookingBehind;
  private boolean isImagined;
  private int moveStart;

  /** A mouse at its start that knows only the outer walls. */
  public Mouse(Strategy strategy) {
    this(strategy, strategy.twin());
  }

  private Mouse(Strategy strategy, @Nullable Strategy twin) {
    this.strategy = strategy;
    situation = strategy.mouse;
    map = situation.map;
    pose = situation.pose;
    sequencer = new Sequencer(strategy, this::completeDeadEnds);
    pilot = new Pilot(strategy, trust, end);
    guard = new RouteGuard(situation);
    boolean completes = false;
    for (Phase line : strategy.program.lines) {
      completes |= line.kind() == Kind.COMPLETE_DEAD_ENDS;
    }
    deadEnds = completes ? new DeadEnds(map, pose, situation.neededCells()) : null;
    if (twin != null) {
      situation.imagination = new Imagination(this, new Mouse(twin, null));
    }
    reset();
  }

  /**
   * Takes the readings in the cell that the last move led to, and gives the next move.
   *
   * @param walls those of {@link Ways#LEFT}, {@link Ways#FRONT} and {@link Ways#RIGHT} with a wall
   */
  public Move step(int walls) {
    if (ending != null) {
      return move;
    }
    if (trust.isRestored() && isRefutedBy(walls)) {
      discardMap();
    }
    crashSite.readIn(pose.cell);
    if (pilot.racesOn(walls) || (phase != null && pilot.sprintsOn(phase, walls))) {
      return decide();
    }
    situation.sense(walls & Ways.ANY);
    if (lookingBehind) {
      lookingBehind = false;
      return turn(Ways.LEFT);
    }
    if (map.unknownSides(pose.cell) != 0) {
      lookingBehind = true;
      return turn(Ways.RIGHT);
    }
    if (guard.isCutOff()) {
      return guard.mapMayErr ? doubt(situation.toGoal) : end(Ending.GOAL_WALLED_OFF);
    }
    completeDeadEnds();
    return decide();
  }

  /**
   * Reports that the robot drove so many cells of the last move's {@link Move#route}. The move
   * becomes the straight on which it stopped.
   *
   * @return the cells driven of that straight; if they are too few, tell {@link #crashed}
   */
  public int droveRoute(int cells) {
    int left = cells;
    while (!move.end && left >= move.cells && pilot.racesOn(Ways.NONE)) {
      left -= move.cells;
      decide();
    }
    return Math.min(left, move.cells);
  }

  /**
   * Reports that the last move hit something after so many whole cells. The run ends there. It may
   * have been a skid, so the map stays as it is until the mouse has read that cell again.
   */
  public void crashed(int cellsDriven) {
    takeBackAllBut(cellsDriven);
    if (crashSite.crashedIn(pose.cell)) {
      map.record(pose.cell, 1 << pose.heading, Ways.ANY);
    }
    end(Ending.HIT_WALL);
  }

  /** Reports that the mouse was picked up during the last move. The run ends there. */
  public void pickedUp() {
    takeBackAllBut(0);
    end(Ending.PICKED_UP);
  }

  /** The mouse is back at its start: it takes up its current phase again with all that it knew. */
  public void restart() {
    ending = null;
    move.end = false;
    lookingBehind = false;
    pose.toStart();
    situation.odometer.enter(pose.cell);
    if (crashSite.needsReading(pose.cell)
        && (map.openSides(pose.cell) & pose.compassBits(Ways.BACK)) != 0) {
      // No sensor looks behind, unless that side is unknown.
      map.forget(pose.cell, pose.headingOf(Ways.BACK));
    }
    map.revised();
    pilot.begin();
    if (phase != null) {
      phaseListener.accept(phase);
    }
  }

  /** The mouse is back at its start: it begins its first phase again, and keeps its map. */
  public void runAgain() {
    phase = null;
    sequencer.reset();
    guard.reset();
    reachedGoal = situation.goal().contains(map.grid.start);
    situation.odometer.reset();
    if (situation.imagination != null) {
      situation.imagination.reset(strategy.program.seed);
    }
    restart();
  }

  /** Forgets everything, for another maze of the same layout. */
  public void reset() {
    situation.reset(strategy.program.seed);
    mapRestored = false;
    trust.reset(false);
    crashSite.reset();
    setReadingsMayErr(readingsMayErr);
    runAgain();
  }

  /** If they may, a goal that seems walled off makes the mouse doubt its map before giving up. */
  public void setReadingsMayErr(boolean mayErr) {
    readingsMayErr = mayErr;
    guard.mapMayErr = mayErr || mapRestored;
    pilot.lastResort = guard.mapMayErr ? Passages.POSSIBLE : Passages.KNOWN;
  }

  /** Tells the listener whenever a phase begins, or is taken up again after a restart. */
  public void onPhase(Consumer<Phase> listener) {
    phaseListener = listener;
  }

  /** The map as versioned, checksummed bytes, the same as the C engine's. */
  public byte[] saveMap() {
    return SavedMap.write(map);
  }

  /**
   * Begins a new run with a saved map. The maze may have changed since, so its walls can be
   * doubted.
   *
   * @throws SavedMap.Refused if the bytes are damaged or of another maze size; nothing changes then
   */
  public void restoreMap(byte[] bytes) throws SavedMap.Refused {
    WallMap saved = SavedMap.read(bytes, map.grid);
    reset();
    map.copyFrom(saved);
    mapRestored = true;
    trust.reset(true);
    setReadingsMayErr(readingsMayErr);
  }

  public Strategy strategy() {
    return strategy;
  }

  public Layout layout() {
    return map.layout();
  }

  /** What the mouse knows; it changes with each step. */
  public WallMap map() {
    return map;
  }

  /** Where the last move leads, or where the run ended. */
  public Cell cell() {
    return map.grid.cell(pose.cell);
  }

  public Heading heading() {
    return Heading.of(pose.heading);
  }

  /** Null before the first phase. */
  public @Nullable Phase phase() {
    return phase;
  }

  /** Null while the run goes on. */
  public @Nullable Ending ending() {
    return ending;
  }

  /** Whether the last move follows a route rather than a rule. */
  public boolean isOnRoute() {
    return pilot.isOnRoute();
  }

  /** The contour that best explains the last move. */
  public Contour guide() {
    return pilot.guide(phase);
  }

  /** The strategy's own contours, by name. */
  public Map<String, Contour> contours() {
    return situation.namedContours();
  }

  /** Whether the mouse has been in a goal cell during this run. */
  public boolean hasReachedGoal() {
    return reachedGoal;
  }

  /** The moves of a known route from start to goal, if the map shows that none has fewer. */
  public OptionalInt provedMoves() {
    return situation.provedMoves();
  }

  /** The same for the time of the robot's quickest route, if the strategy speaks of that. */
  public Optional<ProvedTime> provedTime() {
    return Optional.ofNullable(situation.quickest).flatMap(Quickest::provedTime);
  }

  /** In how many cells the mouse has read the walls, a restored map's cells aside. */
  public int cellsVisited() {
    return situation.sensed.size();
  }

  /** Whether readings have shown that a restored map was another maze's. */
  public boolean hasDiscardedMap() {
    return mapRestored && !trust.isRestored();
  }

  /** What this run's forecasts have cost, in counted units of about a nanosecond. */
  public long forecastWork() {
    return situation.forecastWork();
  }

  /** Becomes the twin of a mouse that is choosing a way. Its run ends before the next sprint. */
  void become(Mouse real) {
    isImagined = true;
    ending = null;
    move.end = false;
    situation.copyFrom(real.situation);
    phase = sequencer.copyFrom(real.sequencer);
    pilot.begin();
    guard.trust();
    completeDeadEnds();
  }

  /** The way that a twin would choose; not positive if there is none. */
  int intendedWay() {
    return pilot.decide(Objects.requireNonNull(phase));
  }

  /** Makes a twin take a way, whatever its rule says. */
  Move take(int way) {
    return drive(Objects.requireNonNull(phase), way);
  }

  private boolean isRefutedBy(int walls) {
    int sides = pose.compassBits(Ways.ANY & ~Ways.BACK) & map.grid.innerSides(pose.cell);
    int known = sides & ~map.unknownSides(pose.cell);
    int disagreeing =
        Integer.bitCount(known & ~(map.openSides(pose.cell) ^ pose.compassBits(walls)));
    return trust.refutedBy(Integer.bitCount(known) - disagreeing, disagreeing);
  }

  /** The phases so far rested on the wrong map, so the strategy begins again from this cell. */
  private void discardMap() {
    trust.reset(false);
    map.clear();
    situation.crossroads.forgetOrder();
    phase = null;
    sequencer.reset();
    guard.reset();
    pilot.begin();
  }

  private void takeBackAllBut(int cellsDriven) {
    reachedGoal = reachedGoalBeforeMove;
    situation.odometer.moves -= move.cells;
    pose.cell = moveStart;
    for (int i = 0; i < Math.min(cellsDriven, move.cells); i++) {
      pose.cell = pose.beyond(Ways.FRONT);
      situation.odometer.moves++;
      reachedGoal |= situation.goal().contains(pose.cell);
    }
  }

  private Move decide() {
    while (true) {
      Phase current = phase;
      int way = current == null ? Pilot.PHASE_OVER : pilot.decide(current);
      if (current != null && way > 0) {
        return drive(current, way);
      }
      if (way == Pilot.CUT_OFF) {
        return doubt(pilot.routeContour());
      }
      if (way == Pilot.TURN_ROUND) {
        return turn(Ways.BACK);
      }
      if (way == Ways.NONE || !beginNextPhase()) {
        return move;
      }
    }
  }

  private Move doubt(LayeredContour toTarget) {
    return guard.doubt(toTarget) ? turn(Ways.FRONT) : end(Ending.GAVE_UP);
  }

  private boolean beginNextPhase() {
    Phase next = sequencer.advance(end);
    if (next == null) {
      return false;
    }
    if (isImagined && next.kind() == Kind.SPRINT) {
      end(Ending.DONE);
      return false;
    }
    phase = next;
    situation.odometer.movesBeforePhase = situation.odometer.moves;
    pilot.begin();
    phaseListener.accept(next);
    return true;
  }

  private Move drive(Phase current, int way) {
    Odometer odometer = situation.odometer;
    if (odometer.moves >= Numbers.MAX_MOVES) {
      return end(Ending.PAST_LIMIT);
    }
    turn(way);
    guard.moved();
    move.sprint = pilot.isFast(current);
    move.route = crashSite.allowsWholeRoute() ? pilot.routeAhead() : null;
    do {
      int from = pose.cell;
      pose.cell = pose.beyond(Ways.FRONT);
      odometer.drive(from, pose.heading);
      move.cells++;
      reachedGoal |= situation.goal().contains(pose.cell);
      move.crossings += map.openSides(pose.cell) == Ways.ANY ? 1 : 0;
      if (deadEnds != null && sequencer.completesDeadEnds) {
        deadEnds.left(from, pose.heading);
      }
    } while (pilot.goesStraightOn(current) && !crashSite.needsReading(pose.cell));
    return move;
  }

  private Move turn(int way) {
    moveStart = pose.cell;
    reachedGoalBeforeMove = reachedGoal;
    pose.heading = pose.headingOf(way);
    move.quarterTurns = Integer.numberOfTrailingZeros(way);
    move.heading = pose.heading;
    move.cells = 0;
    move.crossings = 0;
    move.sprint = false;
    move.route = null;
    return move;
  }

  private Move end(Ending reason) {
    ending = reason == Ending.DONE && !reachedGoal && !isImagined ? Ending.MISSED_GOAL : reason;
    move.end = true;
    return turn(Ways.FRONT);
  }

  private void completeDeadEnds() {
    if (deadEnds != null && sequencer.completesDeadEnds) {
      deadEnds.complete();
    }
  }
}
