package org.micromouse.dsl.lowering;

import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.scoping.Builtin.Need;

/**
 * Where an expression stands.
 *
 * @param has what is available there, which limits the words that may be used
 * @param place the cell that words such as {@code visits} speak of
 */
record Context(Need has, Place place) {
  /** A number that is known before the maze is. */
  static final Context PLAIN = new Context(Need.NOTHING, Place.HERE);

  static final Context CONSTANT = new Context(Need.LAYOUT, Place.HERE);
  static final Context UNTIL = new Context(Need.MOUSE, Place.HERE);
  static final Context WHEN = new Context(Need.OFFER, Place.HERE);

  /** After {@code prefer}, {@code lowest} or {@code highest}, and inside {@code offers}. */
  static final Context EACH_WAY = new Context(Need.WAY, Place.BEYOND);

  Context here() {
    return new Context(has, Place.HERE);
  }

  boolean meets(Need need) {
    return has.compareTo(need) >= 0;
  }
}
