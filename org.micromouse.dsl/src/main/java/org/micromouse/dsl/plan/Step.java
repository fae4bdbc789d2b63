package org.micromouse.dsl.plan;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Narrows a set of ways. */
public sealed interface Step extends Node {
  <R> R accept(Visitor<R> visitor);

  Origin origin();

  /** The steps directly inside this one: those of a chain, or the bodies of a split's branches. */
  default List<Step> parts() {
    return children(Step.class);
  }

  /** A step in which the first condition to match decides. */
  sealed interface Conditional extends Step {
    List<Cond> conditions();
  }

  /** Keeps the ways that meet the first condition that any way meets, else none. */
  record Prefer(List<Preference> preferences, Origin origin) implements Conditional {
    @Override
    public List<Cond> conditions() {
      return preferences.stream().map(Preference::condition).toList();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitPrefer(this);
    }

    @Override
    public List<Node> children() {
      return List.copyOf(conditions());
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** Keeps the ways with the least or greatest value. */
  record Extreme(Aim aim, Num value, Origin origin) implements Step {
    public boolean isLowest() {
      return switch (aim) {
        case LOWEST -> true;
        case HIGHEST -> false;
      };
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitExtreme(this);
    }

    @Override
    public List<Node> children() {
      return List.of(value);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** Keeps one way. */
  record Random(Origin origin) implements Step {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitRandom(this);
    }

    @Override
    public List<Node> children() {
      return List.of();
    }

    @Override
    public Set<Input> inputs() {
      return Set.of(Input.CHANCE);
    }
  }

  /** Each step narrows what the one before it kept. */
  record Chain(List<Step> steps, Origin origin) implements Step {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitChain(this);
    }

    @Override
    public List<Node> children() {
      return List.copyOf(steps);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /**
   * Keeps what the first matching branch keeps, else none. A table has a branch for each entry, row
   * by row; {@code otherwise} is a branch whose condition is {@link Cond.Always}.
   */
  record Split(Form form, List<Branch> branches, Origin origin) implements Conditional {
    public boolean isTable() {
      return switch (form) {
        case BRANCHES -> false;
        case TABLE -> true;
      };
    }

    @Override
    public List<Cond> conditions() {
      return branches.stream().map(Branch::condition).toList();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitSplit(this);
    }

    @Override
    public List<Node> children() {
      return Stream.<Node>concat(
              branches.stream().map(Branch::condition), branches.stream().map(Branch::body))
          .toList();
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** Keeps what a named rule keeps. */
  record Call(String ruleId, Origin origin) implements Step, Reference {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitCall(this);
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

  /** One condition of a {@link Prefer}. */
  record Preference(Cond condition, Origin origin) {}

  /** A whole {@code when} or {@code otherwise} branch, or one table entry. */
  record Branch(Cond condition, Step body, Origin origin) {}

  /** Which end of the values an {@link Extreme} keeps. */
  enum Aim {
    LOWEST,
    HIGHEST
  }

  /** How a {@link Split} was written. */
  enum Form {
    BRANCHES,
    TABLE
  }

  /** A walk that must say what it makes of every kind of step. */
  interface Visitor<R> {
    R visitPrefer(Prefer prefer);

    R visitExtreme(Extreme extreme);

    R visitRandom(Random random);

    R visitChain(Chain chain);

    R visitSplit(Split split);

    R visitCall(Call call);
  }
}
