package org.micromouse.runtime.engine;

import org.micromouse.runtime.engine.phases.StopReason;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Outcome;

/** Why a run ended. */
public enum Ending {
  DONE(Outcome.FINISHED, "every phase has ended"),
  GOAL_WALLED_OFF(Outcome.NO_ROUTE, "walls cut the mouse off from the goal"),
  NO_KNOWN_ROUTE(Outcome.NO_ROUTE, "no route to the phase's target is known"),
  NO_WAY(Outcome.STUCK, "the rule leaves no way"),
  RECURRED(Outcome.LOOPING, "the mouse is here again with the same heading and nothing new learnt"),
  PAST_LIMIT(Outcome.LOOPING, "the run passed the limit of " + Numbers.MAX_MOVES + " steps"),
  HIT_WALL(Outcome.CRASHED, "the mouse hit a wall"),
  PICKED_UP(Outcome.CRASHED, "the mouse was picked up"),
  MISSED_GOAL(Outcome.MISSED_GOAL, "every phase has ended, but the mouse was never in the goal"),
  GAVE_UP(
      Outcome.GAVE_UP,
      "the mouse gave up: its map shows no way through, but a reading may have been wrong");

  private final Outcome outcome;
  private final String reason;

  Ending(Outcome outcome, String reason) {
    this.outcome = outcome;
    this.reason = reason;
  }

  static Ending of(StopReason reason, boolean reachedGoal) {
    return switch (reason) {
      case DONE -> reachedGoal ? DONE : MISSED_GOAL;
      case GOAL_WALLED_OFF -> GOAL_WALLED_OFF;
      case NO_KNOWN_ROUTE -> NO_KNOWN_ROUTE;
      case NO_WAY -> NO_WAY;
      case RECURRED -> RECURRED;
      case PAST_LIMIT -> PAST_LIMIT;
      case HIT_WALL -> HIT_WALL;
      case PICKED_UP -> PICKED_UP;
      case GAVE_UP -> GAVE_UP;
    };
  }

  public Outcome outcome() {
    return outcome;
  }

  /** In plain words. */
  public String reason() {
    return reason;
  }
}
