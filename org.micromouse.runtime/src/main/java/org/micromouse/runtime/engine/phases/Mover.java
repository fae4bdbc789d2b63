package org.micromouse.runtime.engine.phases;

import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.engine.state.Counters;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.engine.state.Session;
import org.micromouse.runtime.engine.strategy.StrategyHandle;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.ContestRule;

/**
 * Builds a move cell by cell. The pose and the counts run ahead of the robot: they are already
 * where the move leads, and are taken back if it fails.
 */
final class Mover {
  final PlannedMove move;

  private final WallMap map;
  private final Pose pose;
  private final Counters counters;
  private final Session session;
  private final CellSet goal;
  private final int start;
  private final int startPause;
  private boolean reachedGoal;
  private boolean hasDriven;

  // How things stood before the move.
  int cellBefore;
  private int runsBefore;
  private boolean reachedGoalBefore;

  Mover(StrategyHandle strategy) {
    MouseState state = strategy.state();
    move = new PlannedMove(strategy.robot());
    map = state.map();
    pose = state.pose();
    counters = state.counters();
    session = state.session();
    goal = state.goal();
    start = map.grid().start();
    startPause = strategy.contest().get(ContestRule.START_PAUSE);
  }

  boolean hasReachedGoal() {
    return reachedGoal;
  }

  /** Begins a run in which the goal has yet to be reached. */
  void forgetGoal() {
    reachedGoal = goal.contains(start);
  }

  /** Someone has put the robot at its start. */
  void putDown() {
    move.isEnd = false;
    hasDriven = false;
    pose.toStart();
    counters.putDown();
    turn(Ways.FRONT);
  }

  /** Begins a move with a turn on the spot. */
  void turn(int way) {
    cellBefore = pose.cell();
    runsBefore = session.runsLeft();
    reachedGoalBefore = reachedGoal;
    pose.turn(way);
    counters.turn(way);
    move.beginWithTurn(way, pose.heading());
  }

  /** Adds a cell to the move. */
  void advance() {
    int from = pose.cell();
    if (from == start && move.cells == 0 && hasDriven) {
      move.pause = startPause;
    }
    hasDriven = true;
    enterNextCell();
    counters.drive(from, pose.heading());
    move.cells++;
    // One more if all four sides are open, with no branch for the processor to guess.
    move.crossings += (map.openSides(pose.cell()) + 1) / (Ways.ANY + 1);
  }

  /** Goes back to where the robot really is, after a move that it did not finish. */
  void takeBackAllBut(int cellsDriven) {
    int driven = Math.max(0, Math.min(cellsDriven, move.cells));
    counters.takeBackMoves(move.cells - driven);
    reachedGoal = reachedGoalBefore;
    session.setRunsLeft(runsBefore);
    pose.place(cellBefore, pose.heading());
    for (int i = 0; i < driven; i++) {
      enterNextCell();
    }
  }

  private void enterNextCell() {
    if (pose.cell() == start) {
      session.useRun();
    }
    pose.advance();
    reachedGoal |= goal.contains(pose.cell());
  }
}
