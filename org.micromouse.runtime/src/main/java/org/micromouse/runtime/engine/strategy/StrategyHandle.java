package org.micromouse.runtime.engine.strategy;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.contours.Contour;
import org.micromouse.runtime.engine.forecasts.Forecaster;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.routes.QuickestProof;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.Contest;
import org.micromouse.runtime.motion.NamedRobot;

/**
 * The engine's access to a strategy. It keeps these methods off {@link Strategy}, where generated
 * code and a robot's author would see them.
 */
public final class StrategyHandle {
  private final Strategy strategy;
  private final Situation situation;
  private final MouseState state;

  public StrategyHandle(Strategy strategy) {
    this.strategy = strategy;
    situation = strategy.mouse;
    state = situation.state;
    state.session().setContest(contest());
  }

  public String name() {
    return strategy.name();
  }

  public int seed() {
    return strategy.program.seed;
  }

  public int fingerprint() {
    return strategy.program.fingerprint;
  }

  public NamedRobot robot() {
    return Objects.requireNonNull(strategy.program.robot);
  }

  /** The robot that drives a phase. */
  public NamedRobot robotOf(@Nullable Phase phase) {
    return phase == null || phase.ownRobot == null ? robot() : phase.ownRobot;
  }

  public Contest contest() {
    return Objects.requireNonNull(strategy.program.contest);
  }

  /** A copy of the strategy's lines, in order. */
  public Phase[] lines() {
    return strategy.program.lines.toArray(new Phase[0]);
  }

  public MouseState state() {
    return state;
  }

  public Forecaster forecaster() {
    return situation.forecaster;
  }

  /** Null unless the strategy uses the quickest route. */
  public @Nullable QuickestProof quickestProof() {
    return situation.quickest;
  }

  public Map<String, Contour> namedContours() {
    return situation.namedContours();
  }

  /** The cells that dead-end completion must not seal. */
  public CellSet neededCells() {
    return situation.neededCells();
  }

  /** Grows whenever anything that a rule can read changes, apart from the pose. */
  public long inputVersion() {
    return state.version() + situation.forecaster.work();
  }

  /** Narrows the ways by the rule of the phase with this number. */
  public int choose(int phase, int ways) {
    return strategy.choose(phase, ways);
  }

  /** The same for a cell that the robot has yet to reach. */
  public int chooseAhead(int phase, int ways) {
    strategy.tracer.looksAhead();
    return choose(phase, ways);
  }

  /**
   * Whether the condition after {@code until} or {@code when} holds on the line with this number.
   */
  public boolean holds(int line) {
    return strategy.holds(line);
  }

  /** A second instance, to search imagined mazes; null if the strategy makes no forecasts. */
  public @Nullable StrategyHandle newTwin() {
    Strategy twin = strategy.twin();
    return twin == null ? null : new StrategyHandle(twin);
  }

  /**
   * What a phase's rule keeps when the mouse has just been put down in a cell that has only the
   * offered ways open. This resets the state, so no mouse may be using the strategy.
   */
  public int tryRule(int phase, Cell cell, Heading heading, int offered) {
    state.reset(seed());
    Pose pose = state.pose();
    pose.place(state.grid().index(cell), heading.index());
    state.counters().enter(pose.cell());
    state.map().record(pose.cell(), Ways.ANY, ~pose.compassBits(offered));
    state.sense(~offered & Ways.ANY);
    return choose(phase, offered);
  }
}
