package org.micromouse.runtime.engine.phases;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.contours.Contour;
import org.micromouse.runtime.engine.contours.LayeredContour;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Crossroads;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.MapTrust;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.engine.routes.QuickestProof;
import org.micromouse.runtime.engine.routes.QuickestSprint;
import org.micromouse.runtime.engine.routes.RouteDoubts;
import org.micromouse.runtime.engine.routes.RouteFinder;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.engine.strategy.Phase.Kind;
import org.micromouse.runtime.engine.strategy.StrategyHandle;
import org.micromouse.runtime.grid.Crossroad;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.TimedRoute;

/** Chooses the way out of a cell as the current phase does: by a rule, or along a route. */
final class WayChooser {
  /** An answer in place of a way: the phase has ended. */
  static final int PHASE_OVER = -1;

  /** An answer in place of a way: turn round on the spot, then ask again. */
  static final int TURN_ROUND = -2;

  /** An answer in place of a way: walls that may be wrong cut the phase's target off. */
  static final int CUT_OFF = -3;

  /** An answer in place of a way: a search goes in circles, perhaps because a wall is wrong. */
  static final int CIRCLING = -4;

  private static final int NOT_FORESEEN = -1;

  final RouteFinder routeFinder;
  private final StrategyHandle strategy;
  private final Crossroads crossroads;
  private final Contour toGoal;
  private final WallMap map;
  private final Pose pose;
  private final LoopDetector loopDetector;
  private final Consumer<StopReason> end;
  private final CellSet latestCrossroad;
  private final @Nullable QuickestSprint quickestSprint;
  private final MapTrust trust;
  private final RouteDoubts doubts;
  private boolean onRoute;
  private int foreseenWays = NOT_FORESEEN;

  /**
   * Whether the mouse has entered the target. It is noted on entering, because reading the walls
   * takes the cell out of targets such as {@code unvisited} and {@code undecided}.
   */
  private boolean hasArrived;

  WayChooser(
      StrategyHandle strategy, MapTrust trust, RouteDoubts doubts, Consumer<StopReason> end) {
    this.trust = trust;
    this.doubts = doubts;
    this.strategy = strategy;
    this.end = end;
    MouseState state = strategy.state();
    crossroads = state.crossroads();
    toGoal = state.toGoal();
    map = state.map();
    pose = state.pose();
    routeFinder = new RouteFinder(map, pose);
    loopDetector = new LoopDetector(map.grid());
    latestCrossroad = new CellSet(map.grid());
    QuickestProof quickest = strategy.quickestProof();
    quickestSprint = quickest == null ? null : quickest.newSprint(pose);
    for (Phase line : strategy.lines()) {
      if (quickestSprint != null && line.isByQuickestRoute()) {
        quickestSprint.prepareFor(strategy.robotOf(line).robot());
      }
    }
  }

  /** Starts a phase, or takes it up again from another cell. */
  void begin() {
    onRoute = false;
    hasArrived = false;
    dropForesight();
    loopDetector.restart();
    if (quickestSprint != null) {
      quickestSprint.abandon();
    }
  }

  /** Ends a phase that has a target, wherever the mouse is. */
  void giveUpTarget() {
    hasArrived = true;
  }

  /**
   * Returns a single way, one of the constants above, or {@link Ways#NONE} after stopping the run.
   */
  int decide(Phase phase) {
    if (quickestSprint != null
        && phase.isByQuickestRoute()
        && !trust.isWary()
        && followsQuickestRoute(quickestSprint, phase)) {
      return quickestSprint.way();
    }
    if (isOver(phase)) {
      return PHASE_OVER;
    }
    if (phase.kind() == Kind.SEARCH) {
      return search(phase);
    }
    if (phase.kind() == Kind.EXPLORE) {
      return explore(phase);
    }
    onRoute = true;
    int way = wayToTarget(phase);
    if (way != Ways.NONE) {
      return way;
    }
    boolean hasTarget = Objects.requireNonNull(phase.target()).first() != Grid.NO_CELL;
    return doubts.mapMayErr() && hasTarget ? CUT_OFF : fail(StopReason.NO_KNOWN_ROUTE);
  }

  /** In a cell that the mouse has just entered, the way on if it needs no reading; else none. */
  int wayAhead(Phase phase) {
    if (!onRoute) {
      return Ways.NONE;
    }
    if (quickestSprint != null && quickestSprint.isUnderWay()) {
      quickestSprint.advance();
      hasArrived = !quickestSprint.isUnderWay();
      return quickestSprint.way();
    }
    hasArrived = phase.target() != null && pose.isIn(phase.target());
    if (trust.isWary()
        || (!isFast(phase) && !map.visited().contains(pose.cell()))
        || isOver(phase)) {
      return Ways.NONE;
    }
    return phase.kind() == Kind.EXPLORE ? wayToCrossroad(phase) : wayToTarget(phase);
  }

  /** Whether a search could decide in the cell that it has just entered without reading it. */
  boolean canForesee(Phase phase) {
    int cell = pose.cell();
    return phase.kind() == Kind.SEARCH
        && cell != map.grid().start()
        && !trust.isWary()
        && map.isFullyRead(cell);
  }

  /**
   * Decides there now. The decision stands for the next step, as a rule that draws lots would not
   * give it twice.
   */
  int foresee(Phase phase) {
    if (isOver(phase) || loopDetector.recurs(pose, strategy.inputVersion())) {
      return Ways.NONE;
    }
    foreseenWays = strategy.chooseAhead(phase.number(), waysToSearch());
    return Ways.first(foreseenWays);
  }

  /** The mouse has moved, or its map has changed. */
  void dropForesight() {
    foreseenWays = NOT_FORESEEN;
  }

  /**
   * Whether the mouse is in the middle of a quickest route and can go on. It learns nothing there,
   * just like a robot that drives the route in one go, unless it sees a wall across the route.
   */
  boolean continuesQuickestRoute(int walls) {
    if (quickestSprint != null && ((quickestSprint.way() & walls) != 0 || trust.isWary())) {
      quickestSprint.abandon();
    }
    return quickestSprint != null && quickestSprint.isUnderWay();
  }

  /**
   * Whether the mouse is in the middle of a sprint along a known route and can go on. It learns
   * nothing there, so that a sprint keeps to its route, unless it sees a wall across it.
   */
  boolean continuesSprint(Phase phase, int walls) {
    return onRoute
        && isFast(phase)
        && !phase.isByQuickestRoute()
        && !isOver(phase)
        && (wayToTarget(phase) & ~walls) != Ways.NONE;
  }

  /** Whether the last way may be driven at sprint speed: it is on a route known to be open. */
  boolean isFast(Phase phase) {
    return phase.kind() == Kind.SPRINT
        && routeFinder.through() == Passages.KNOWN
        && !trust.isWary();
  }

  /** The quickest route, if the last way is its first. */
  @Nullable TimedRoute routeAhead() {
    return quickestSprint == null ? null : quickestSprint.routeAhead();
  }

  /**
   * The moves from a cell to a target through known passages, or {@link LayeredContour#NO_DEPTH}.
   * This is asked as a sprint begins, so it floods the contour that the sprint will then use.
   */
  int knownDistance(int cell, CellSet target) {
    CellSet lastTarget = routeFinder.contour().target();
    Passages lastPassages = routeFinder.through();
    int distance = routeFinder.aimedAt(target, Passages.KNOWN).depthOf(cell);
    if (onRoute) {
      routeFinder.aimedAt(lastTarget, lastPassages);
    }
    return distance;
  }

  /** The contour on which a route was last sought. */
  LayeredContour routeContour() {
    return routeFinder.contour();
  }

  /** The contour that best explains the last way. */
  Contour guide(@Nullable Phase phase) {
    if (onRoute) {
      return routeFinder.contour();
    }
    return phase != null && phase.guide() != null ? phase.guide() : toGoal;
  }

  private boolean followsQuickestRoute(QuickestSprint sprint, Phase phase) {
    CellSet target = Objects.requireNonNull(phase.target());
    if (!sprint.isUnderWay()
        && !isOver(phase)
        && sprint.plan(target, strategy.robotOf(phase).robot())) {
      onRoute = true;
      routeFinder.aimedAt(target, Passages.KNOWN);
    }
    return sprint.isUnderWay();
  }

  private boolean isOver(Phase phase) {
    return phase.target() == null
        ? strategy.holds(phase.number())
        : hasArrived || pose.isIn(phase.target());
  }

  private int search(Phase phase) {
    if (foreseenWays != NOT_FORESEEN) {
      return firstOf(foreseenWays);
    }
    if (loopDetector.recurs(pose, strategy.inputVersion())) {
      return doubts.mapMayErr() ? CIRCLING : fail(StopReason.RECURRED);
    }
    return choose(phase, waysToSearch());
  }

  private int waysToSearch() {
    return pose.ways(map.openSides(pose.cell()) & ~map.sealed().neighboursOf(pose.cell()));
  }

  private int explore(Phase phase) {
    if (!onRoute || isAtCrossroad(phase)) {
      onRoute = false;
      int offered = pose.ways(crossroads.newSides(pose.cell()));
      if (offered != Ways.NONE) {
        return offered == Ways.BACK ? TURN_ROUND : choose(phase, offered & ~Ways.BACK);
      }
    }
    int way = wayToCrossroad(phase);
    onRoute = way != Ways.NONE;
    return onRoute ? way : PHASE_OVER;
  }

  private int choose(Phase phase, int offered) {
    return firstOf(strategy.choose(phase.number(), offered));
  }

  private int firstOf(int kept) {
    return kept == Ways.NONE ? fail(StopReason.NO_WAY) : Ways.first(kept);
  }

  private boolean isAtCrossroad(Phase phase) {
    return pose.isIn(crossroadsToReturnTo(phase));
  }

  private int wayToCrossroad(Phase phase) {
    CellSet target = crossroadsToReturnTo(phase);
    int way = routeFinder.wayTo(target, Passages.VISITED);
    return way != Ways.NONE ? way : wayTo(target);
  }

  private CellSet crossroadsToReturnTo(Phase phase) {
    if (phase.returnTo() == Crossroad.NEAREST) {
      return crossroads;
    }
    int latest = crossroads.latest();
    if (latest == Grid.NO_CELL) {
      latestCrossroad.clear();
    } else if (!latestCrossroad.contains(latest)) {
      latestCrossroad.clear();
      latestCrossroad.add(latest);
    }
    return latestCrossroad;
  }

  private int wayToTarget(Phase phase) {
    return wayTo(Objects.requireNonNull(phase.target()));
  }

  /**
   * Along a known route if there is one. A wrong map can hide a route that really exists, so if the
   * map may be wrong, unknown walls are tried next.
   */
  private int wayTo(CellSet target) {
    int way = routeFinder.wayTo(target, Passages.KNOWN);
    return way == Ways.NONE && doubts.mapMayErr()
        ? routeFinder.wayTo(target, Passages.POSSIBLE)
        : way;
  }

  private int fail(StopReason reason) {
    end.accept(reason);
    return Ways.NONE;
  }
}
