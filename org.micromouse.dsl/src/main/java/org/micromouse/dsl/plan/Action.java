package org.micromouse.dsl.plan;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.micromouse.runtime.grid.Crossroad;

/** A line of a strategy: a phase, or something that steers the phases. */
public sealed interface Action extends Node {
  <R> R accept(Visitor<R> visitor);

  Origin origin();

  /** Offers every open way. */
  record Search(Step rule, Cond until, Origin origin) implements Action {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitSearch(this);
    }

    @Override
    public List<Node> children() {
      return List.of(rule, until);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** Offers the open ways into unvisited cells, never back. */
  record Explore(Step rule, Cond until, Crossroad returnTo, Origin origin) implements Action {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitExplore(this);
    }

    @Override
    public List<Node> children() {
      return List.of(rule, until);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** Drives a shortest known route. */
  record Go(Cells target, Origin origin) implements Action {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitGo(this);
    }

    @Override
    public List<Node> children() {
      return List.of(target);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /**
   * Drives the best known route at sprint speed.
   *
   * @param robot if it names one; a crash then ends it
   */
  record Sprint(Cells target, Best route, Optional<RobotPlan> robot, Origin origin)
      implements Action {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitSprint(this);
    }

    @Override
    public List<Node> children() {
      return List.of(target);
    }

    @Override
    public Set<Input> inputs() {
      return switch (route) {
        case SHORTEST -> Set.of();
        case QUICKEST -> Set.of(Input.ROBOT);
      };
    }
  }

  /** Which route a {@link Sprint} takes. */
  enum Best {
    /** The one with the fewest cells. */
    SHORTEST,
    /** The one of least time for the sprint's robot. */
    QUICKEST
  }

  /** Seals dead ends from here on. */
  record CompleteDeadEnds(Origin origin) implements Action {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitCompleteDeadEnds(this);
    }

    @Override
    public List<Node> children() {
      return List.of();
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** Runs its body so many times, at least once. */
  record Repeat(int times, List<Action> body, Origin origin) implements Action {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitRepeat(this);
    }

    @Override
    public List<Node> children() {
      return List.copyOf(body);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** Runs its body until the condition holds, which is tested before each round. */
  record RepeatUntil(Cond until, List<Action> body, Origin origin) implements Action {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitRepeatUntil(this);
    }

    @Override
    public List<Node> children() {
      return Stream.<Node>concat(Stream.of(until), body.stream()).toList();
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** Runs its body if the condition holds, and else the other lines, which may be none. */
  record When(Cond condition, List<Action> body, List<Action> otherwise, Origin origin)
      implements Action {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitWhen(this);
    }

    @Override
    public List<Node> children() {
      return Stream.of(List.of(condition), body, otherwise).<Node>flatMap(List::stream).toList();
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** A walk that must say what it makes of every kind of action. */
  interface Visitor<R> {
    R visitSearch(Search search);

    R visitExplore(Explore explore);

    R visitGo(Go go);

    R visitSprint(Sprint sprint);

    R visitCompleteDeadEnds(CompleteDeadEnds completeDeadEnds);

    R visitRepeat(Repeat repeat);

    R visitRepeatUntil(RepeatUntil repeatUntil);

    R visitWhen(When when);
  }
}
