package org.micromouse.dsl.plan;

import java.util.List;
import org.micromouse.runtime.grid.Crossroad;

/** A line of a strategy: a phase, or something that steers the phases. */
public sealed interface Action {
  Origin origin();

  /** Offers every open way. */
  record Search(Step rule, Cond until, Origin origin) implements Action {}

  /** Offers the open ways into unvisited cells, never back. */
  record Explore(Step rule, Cond until, Crossroad returnTo, Origin origin) implements Action {}

  /** Drives a shortest known route. */
  record Go(Cells target, Origin origin) implements Action {}

  /** Drives the best known route as the timed run. */
  record Sprint(Cells target, Best route, Origin origin) implements Action {}

  /** Which route a {@link Sprint} takes. */
  enum Best {
    /** The one with the fewest cells. */
    SHORTEST,
    /** The one of least time for the strategy's robot. */
    QUICKEST
  }

  /** Seals dead ends from here on. */
  record CompleteDeadEnds(Origin origin) implements Action {}

  /** Runs its body so many times, at least once. */
  record Repeat(int times, List<Action> body, Origin origin) implements Action {}

  /** Runs its body until the condition holds, which is tested before each round. */
  record RepeatUntil(Cond until, List<Action> body, Origin origin) implements Action {}
}
