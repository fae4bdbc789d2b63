package org.micromouse.dsl.plan;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Outcome;

/** A line of a {@code test} block. Sets of ways are {@link org.micromouse.runtime.grid.Ways}. */
public sealed interface Expectation extends Node {
  <R> R accept(Visitor<R> visitor);

  Origin origin();

  /** What a rule does in a situation. */
  record Choice(
      String ruleId,
      Cell cell,
      Heading heading,
      int offered,
      Claim claim,
      int expected,
      Origin origin)
      implements Expectation, Reference {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitChoice(this);
    }

    @Override
    public List<Node> children() {
      return List.of();
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }

    @Override
    public Definition definition(Plan plan) {
      return plan.rule(ruleId);
    }
  }

  /** What a strategy achieves on a maze. */
  record Result(
      StrategyPlan strategy, MazeSource maze, Outcome outcome, List<Bound> bounds, Origin origin)
      implements Expectation {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitResult(this);
    }

    @Override
    public List<Node> children() {
      return List.copyOf(strategy.actions());
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** Whether a {@link Choice} is about the one way taken, or all that the rule leaves. */
  enum Claim {
    CHOOSES,
    KEEPS
  }

  /** A limit on a run's moves. */
  record Bound(Figure figure, Relation relation, int value, Origin origin) {}

  /** The moves that a {@link Bound} counts. */
  enum Figure {
    SEARCH_MOVES,
    SPRINT_MOVES
  }

  /** Where a test's maze comes from. */
  sealed interface MazeSource {}

  /** A file, resolved against the folder of the test's file. */
  record MazeFile(Path path, Origin origin) implements MazeSource {}

  /** The text between the marks; its first line is the origin's. */
  record MazeDrawing(String text, Origin origin) implements MazeSource {}

  /** A walk that must say what it makes of every kind of expectation. */
  interface Visitor<R> {
    R visitChoice(Choice choice);

    R visitResult(Result result);
  }
}
