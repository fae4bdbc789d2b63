package org.micromouse.runtime.engine.phases;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.micromouse.runtime.engine.contours.Contour;
import org.micromouse.runtime.engine.contours.LayeredContour;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.engine.routes.QuickestProof;
import org.micromouse.runtime.engine.state.Counter;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.engine.strategy.StrategyHandle;
import org.micromouse.runtime.motion.Contest;
import org.micromouse.runtime.motion.NamedRobot;
import org.micromouse.runtime.motion.ProvedTime;

/** What displays, the simulator and the checks ask about a mouse. A robot needs none of it. */
public final class Inspector {
  private final Stepper stepper;
  private final StrategyHandle strategy;
  private final MouseState state;

  public Inspector(Stepper stepper) {
    this.stepper = stepper;
    strategy = stepper.strategy;
    state = strategy.state();
  }

  /** Tells the listener whenever a phase begins, or is taken up again after a restart. */
  public void onPhase(Consumer<Phase> listener) {
    stepper.phaseListener = listener;
  }

  public String strategyName() {
    return strategy.name();
  }

  /** The strategy's robot; a sprint may have another. */
  public NamedRobot robot() {
    return strategy.robot();
  }

  public Contest contest() {
    return strategy.contest();
  }

  /** Whether the strategy reads a counter, the clock or the switches. */
  public boolean reads(Counter counter) {
    return state.counters().keeps(counter);
  }

  /** The engine's own map, to take snapshots of and find routes on. Do not change it. */
  public WallMap map() {
    return state.map();
  }

  /** The contour that best explains the last move. */
  public Contour guide() {
    return stepper.chooser.guide(stepper.phase());
  }

  /** The strategy's own contours, by name. */
  public Map<String, Contour> contours() {
    return strategy.namedContours();
  }

  /** Whether a robot that looks ahead was told of the last move's turn by the move before it. */
  public boolean wasMoveForeseen() {
    return stepper.isWayForeseen;
  }

  /** Whether the last move only asks again for a side that was not read. */
  public boolean asksForUnreadSide() {
    return stepper.move().asksForUnreadSide;
  }

  /** Whether the run began with a saved map. */
  public boolean wasGivenMap() {
    return stepper.recovery.wasGivenMap();
  }

  /** Whether the mouse has been in a goal cell during this run. */
  public boolean hasReachedGoal() {
    return stepper.hasReachedGoal();
  }

  /** In how many cells the mouse has read the walls, whether or not a restored map had them. */
  public int cellsVisited() {
    return state.cellsSensed();
  }

  /** What this run's forecasts have cost, in counted units of about a nanosecond. */
  public long forecastWork() {
    return strategy.forecaster().work();
  }

  /**
   * The moves of a known route from start to goal, if the map shows that none has fewer. It is
   * worked out when asked, so that a search pays nothing to keep it up to date.
   */
  public OptionalInt provedMoves() {
    int start = state.grid().start();
    int known = stepper.chooser.knownDistance(start, state.goal());
    return known != LayeredContour.NO_DEPTH && known == state.toGoal().depthOf(start)
        ? OptionalInt.of(known)
        : OptionalInt.empty();
  }

  /** The time of the robot's quickest route, if the strategy uses that route and it is proved. */
  public Optional<ProvedTime> provedTime() {
    return Optional.ofNullable(strategy.quickestProof()).flatMap(QuickestProof::provedTime);
  }
}
