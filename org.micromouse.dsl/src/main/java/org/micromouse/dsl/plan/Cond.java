package org.micromouse.dsl.plan;

import java.util.List;
import java.util.Optional;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Quadrant;

/** A condition on the mouse's situation or, within a preference, on one way. */
public sealed interface Cond {
  /** {@code any} and {@code otherwise}. */
  record Always() implements Cond {}

  /** The way is on this side. */
  record Side(Direction direction) implements Cond {}

  /** The way leads in this compass direction. */
  record Toward(Heading heading) implements Cond {}

  /** The mouse has this heading. */
  record HeadingIs(Heading heading) implements Cond {}

  /** The mouse is in this quadrant of the maze, or around the box that holds a fixed set. */
  record QuadrantIs(Quadrant quadrant, Optional<Cells> around) implements Cond {}

  /** A cell belongs to a set: {@code at}, {@code in} and {@code unvisited}. */
  record In(Cells cells, Place place) implements Cond {}

  /** Two numbers compared. */
  record Compare(Relation relation, Num left, Num right) implements Cond {}

  /** Every operand holds. */
  record And(List<Cond> operands) implements Cond {}

  /** Some operand holds. */
  record Or(List<Cond> operands) implements Cond {}

  /** The operand does not hold. */
  record Not(Cond operand) implements Cond {}

  /** Some way that the step receives meets the operand. */
  record Offers(Cond operand) implements Cond {}

  /** Facts about the whole map. */
  enum Fact implements Cond {
    EXPLORED,
    PROVED,
    QUICKEST_PROVED
  }
}
