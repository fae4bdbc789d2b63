package org.micromouse.runtime.engine;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.Phase.Kind;
import org.micromouse.runtime.grid.Crossroad;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.TimedRoute;

/** What each kind of phase does in a cell. */
final class Pilot {
  /** An answer in place of a way: the phase has ended. */
  static final int PHASE_OVER = -1;

  /** An answer in place of a way: turn round on the spot, then ask again. */
  static final int TURN_ROUND = -2;

  /** An answer in place of a way: walls that may be wrong cut the phase's target off. */
  static final int CUT_OFF = -3;

  /** How hopeful a route may be. A map that may be wrong can lose a route that really exists. */
  Passages lastResort = Passages.KNOWN;

  private final Navigator navigator;
  private final Strategy strategy;
  private final Situation situation;
  private final WallMap map;
  private final Pose pose;
  private final Recurrence recurrence;
  private final Consumer<Ending> end;
  private final CellSet latestCrossroad;
  private final @Nullable Racer racer;
  private final MapTrust trust;
  private boolean onRoute;

  /** Noted before sensing, which takes a cell out of the unvisited and the undecided ones. */
  private boolean hasArrived;

  Pilot(Strategy strategy, MapTrust trust, Consumer<Ending> end) {
    this.trust = trust;
    this.strategy = strategy;
    this.end = end;
    situation = strategy.mouse;
    map = situation.map;
    pose = situation.pose;
    navigator = new Navigator(map, pose);
    recurrence = new Recurrence(map.grid);
    latestCrossroad = new CellSet(map.grid);
    racer = situation.quickest == null ? null : new Racer(situation.quickest.planner, pose);
  }

  /** Starts a phase, or takes it up again from another cell. */
  void begin() {
    onRoute = false;
    hasArrived = false;
    recurrence.restart();
    if (racer != null) {
      racer.abandon();
    }
  }

  /** A single way, one of the answers above, or no way once the run has been ended. */
  int decide(Phase phase) {
    if (racer != null && phase.byQuickestRoute && !trust.isWary() && races(racer, phase)) {
      return racer.way();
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
    boolean hasTarget = Objects.requireNonNull(phase.target).first() != Grid.NO_CELL;
    return lastResort == Passages.POSSIBLE && hasTarget ? CUT_OFF : fail(Ending.NO_KNOWN_ROUTE);
  }

  /** Whether the mouse, having just entered a cell, can drive through it without sensing. */
  boolean goesStraightOn(Phase phase) {
    if (!onRoute) {
      return false;
    }
    if (racer != null && racer.isUnderWay()) {
      racer.advance();
      hasArrived = !racer.isUnderWay();
      return racer.way() == Ways.FRONT;
    }
    hasArrived = phase.target != null && situation.isAt(phase.target);
    if (trust.isWary() || (!isFast(phase) && !map.visited.contains(pose.cell)) || isOver(phase)) {
      return false;
    }
    return (phase.kind() == Kind.EXPLORE ? wayToCrossroad(phase) : wayToTarget(phase))
        == Ways.FRONT;
  }

  /**
   * Whether the mouse is in the middle of a quickest route and can go on. It learns nothing there,
   * just like a robot that drives the route in one go, unless it sees a wall across the route.
   */
  boolean racesOn(int walls) {
    if (racer != null && ((racer.way() & walls) != 0 || trust.isWary())) {
      racer.abandon();
    }
    return racer != null && racer.isUnderWay();
  }

  /**
   * Whether the mouse is in the middle of a sprint along a known route and can go on. It learns
   * nothing there, so that a sprint keeps to its route, unless it sees a wall across it.
   */
  boolean sprintsOn(Phase phase, int walls) {
    return onRoute
        && isFast(phase)
        && !phase.byQuickestRoute
        && !isOver(phase)
        && (wayToTarget(phase) & ~walls) != Ways.NONE;
  }

  /** Whether the last way may be driven at sprint speed: it is on a route known to be open. */
  boolean isFast(Phase phase) {
    return phase.kind() == Kind.SPRINT && navigator.through() == Passages.KNOWN && !trust.isWary();
  }

  /** The quickest route, if the last way is its first. */
  @Nullable TimedRoute routeAhead() {
    return racer == null ? null : racer.routeAhead();
  }

  /** Whether the last way came from a route rather than from a rule. */
  boolean isOnRoute() {
    return onRoute;
  }

  /** The contour on which a route was last sought. */
  LayeredContour routeContour() {
    return navigator.contour();
  }

  /** The contour that best explains the last way. */
  Contour guide(@Nullable Phase phase) {
    if (onRoute) {
      return navigator.contour();
    }
    return phase != null && phase.guide != null ? phase.guide : situation.toGoal;
  }

  private boolean races(Racer driver, Phase phase) {
    CellSet target = Objects.requireNonNull(phase.target);
    if (!driver.isUnderWay() && !isOver(phase) && driver.setOut(target)) {
      onRoute = true;
      navigator.aimedAt(target, Passages.KNOWN);
    }
    return driver.isUnderWay();
  }

  private boolean isOver(Phase phase) {
    return phase.target == null
        ? strategy.isOver(phase.number())
        : hasArrived || situation.isAt(phase.target);
  }

  private int search(Phase phase) {
    if (recurrence.recurs(pose, situation.state())) {
      return fail(Ending.RECURRED);
    }
    return choose(phase, pose.ways(map.openSides(pose.cell) & ~map.sealed.neighboursOf(pose.cell)));
  }

  private int explore(Phase phase) {
    if (!onRoute || isAtCrossroad(phase)) {
      onRoute = false;
      int offered = pose.ways(situation.crossroads.newSides(pose.cell));
      if (offered != Ways.NONE) {
        return offered == Ways.BACK ? TURN_ROUND : choose(phase, offered & ~Ways.BACK);
      }
    }
    int way = wayToCrossroad(phase);
    onRoute = way != Ways.NONE;
    return onRoute ? way : PHASE_OVER;
  }

  private int choose(Phase phase, int offered) {
    int way = Ways.first(strategy.choose(phase.number(), offered));
    return way == Ways.NONE ? fail(Ending.NO_WAY) : way;
  }

  private boolean isAtCrossroad(Phase phase) {
    return situation.isAt(crossroads(phase));
  }

  private int wayToCrossroad(Phase phase) {
    return navigator.wayTo(crossroads(phase), Passages.VISITED, lastResort);
  }

  private CellSet crossroads(Phase phase) {
    if (phase.returnTo == Crossroad.NEAREST) {
      return situation.crossroads;
    }
    int latest = situation.crossroads.latest();
    if (latest == Grid.NO_CELL) {
      latestCrossroad.clear();
    } else if (!latestCrossroad.contains(latest)) {
      latestCrossroad.clear();
      latestCrossroad.add(latest);
    }
    return latestCrossroad;
  }

  private int wayToTarget(Phase phase) {
    return navigator.wayTo(Objects.requireNonNull(phase.target), Passages.KNOWN, lastResort);
  }

  private int fail(Ending ending) {
    end.accept(ending);
    return Ways.NONE;
  }
}
