package org.micromouse.dsl.plan;

import java.util.List;
import java.util.Set;

/** A set of cells. */
public sealed interface Cells extends Node {
  <R> R accept(Visitor<R> visitor);

  /** Whether the set stays the same through a run. */
  boolean isFixed();

  /** The sets that the engine keeps. */
  enum Kept implements Cells {
    GOAL,
    START,
    /** Neither sensed in nor sealed. */
    UNVISITED,
    /** On either side of an unknown wall that lies on a best route from start to goal. */
    UNDECIDED,
    /** The same for the robot's quickest route. */
    QUICKEST_UNDECIDED;

    @Override
    public boolean isFixed() {
      return switch (this) {
        case GOAL, START -> true;
        case UNVISITED, UNDECIDED, QUICKEST_UNDECIDED -> false;
      };
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitKept(this);
    }

    @Override
    public List<Node> children() {
      return List.of();
    }

    @Override
    public Set<Input> inputs() {
      return switch (this) {
        case GOAL, START, UNVISITED -> Set.of();
        case UNDECIDED -> Set.of(Input.PROOF);
        case QUICKEST_UNDECIDED -> Set.of(Input.ROBOT);
      };
    }
  }

  /** A {@link RegionPlan}. */
  record Named(String regionId) implements Cells, Reference {
    @Override
    public boolean isFixed() {
      return true;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitNamed(this);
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
      return plan.region(regionId);
    }
  }

  /** The cells that are in two sets. */
  record Both(Cells one, Cells other) implements Cells {
    @Override
    public boolean isFixed() {
      return one.isFixed() && other.isFixed();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitBoth(this);
    }

    @Override
    public List<Node> children() {
      return List.of(one, other);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** A walk that must say what it makes of every kind of set of cells. */
  interface Visitor<R> {
    R visitKept(Kept kept);

    R visitNamed(Named named);

    R visitBoth(Both both);
  }
}
