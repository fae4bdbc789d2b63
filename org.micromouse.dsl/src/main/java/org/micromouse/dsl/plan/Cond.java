package org.micromouse.dsl.plan;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Quadrant;

/** A condition on the mouse's situation or, within a preference, on one way. */
public sealed interface Cond extends Node {
  <R> R accept(Visitor<R> visitor);

  /** {@code any} and {@code otherwise}. */
  record Always() implements Cond {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitAlways(this);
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

  /** The way is on this side. */
  record Side(Direction direction) implements Cond {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitSide(this);
    }

    @Override
    public List<Node> children() {
      return List.of();
    }

    @Override
    public Set<Input> inputs() {
      return Set.of(Input.SIDE);
    }
  }

  /** The way leads in this compass direction. */
  record Toward(Heading heading) implements Cond {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitToward(this);
    }

    @Override
    public List<Node> children() {
      return List.of();
    }

    @Override
    public Set<Input> inputs() {
      return Set.of(Input.SIDE);
    }
  }

  /** The mouse has this heading. */
  record HeadingIs(Heading heading) implements Cond {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitHeadingIs(this);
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

  /** The mouse is in this quadrant of the maze, or around the box that holds a fixed set. */
  record QuadrantIs(Quadrant quadrant, Optional<Cells> around) implements Cond {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitQuadrantIs(this);
    }

    @Override
    public List<Node> children() {
      return List.copyOf(around.stream().toList());
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** A cell belongs to a set: {@code at}, {@code in} and {@code unvisited}. */
  record In(Cells cells, Place place) implements Cond {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitIn(this);
    }

    @Override
    public List<Node> children() {
      return List.of(cells);
    }

    @Override
    public Set<Input> inputs() {
      return place.coordinateInputs();
    }
  }

  /** Two numbers compared. */
  record Compare(Relation relation, Num left, Num right) implements Cond {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitCompare(this);
    }

    @Override
    public List<Node> children() {
      return List.of(left, right);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** Every operand holds. */
  record And(List<Cond> operands) implements Cond {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitAnd(this);
    }

    @Override
    public List<Node> children() {
      return List.copyOf(operands);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** Some operand holds. */
  record Or(List<Cond> operands) implements Cond {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitOr(this);
    }

    @Override
    public List<Node> children() {
      return List.copyOf(operands);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** The operand does not hold. */
  record Not(Cond operand) implements Cond {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitNot(this);
    }

    @Override
    public List<Node> children() {
      return List.of(operand);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of();
    }
  }

  /** Some way that the step receives meets the operand. */
  record Offers(Cond operand) implements Cond {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitOffers(this);
    }

    @Override
    public List<Node> children() {
      return List.of(operand);
    }

    @Override
    public Set<Input> inputs() {
      return Set.of(Input.WAYS);
    }

    /** The operand is asked about every way, so no single way matters from outside. */
    @Override
    public boolean reads(Input input) {
      return input != Input.SIDE && input != Input.COORDINATES_BEYOND && Cond.super.reads(input);
    }
  }

  /** The robot's switch with this number is on. */
  record Switch(int number) implements Cond {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitSwitch(this);
    }

    @Override
    public List<Node> children() {
      return List.of();
    }

    @Override
    public Set<Input> inputs() {
      return Set.of(Input.SWITCHES);
    }
  }

  /** Facts about the whole map. */
  enum Fact implements Cond {
    EXPLORED,
    PROVED,
    QUICKEST_PROVED;

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visitFact(this);
    }

    @Override
    public List<Node> children() {
      return List.of();
    }

    @Override
    public Set<Input> inputs() {
      return switch (this) {
        case EXPLORED -> Set.of();
        case PROVED -> Set.of(Input.PROOF);
        case QUICKEST_PROVED -> Set.of(Input.ROBOT);
      };
    }
  }

  /** A walk that must say what it makes of every kind of condition. */
  interface Visitor<R> {
    R visitAlways(Always always);

    R visitSide(Side side);

    R visitToward(Toward toward);

    R visitHeadingIs(HeadingIs headingIs);

    R visitQuadrantIs(QuadrantIs quadrantIs);

    R visitIn(In in);

    R visitCompare(Compare compare);

    R visitAnd(And and);

    R visitOr(Or or);

    R visitNot(Not not);

    R visitOffers(Offers offers);

    R visitSwitch(Switch on);

    R visitFact(Fact fact);
  }
}
