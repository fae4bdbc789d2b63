package org.micromouse.dsl.checks.space;

import org.micromouse.dsl.checks.logic.Range;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.logic.Terms;
import org.micromouse.dsl.plan.Place;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Ways;

/** One way of one offer, from which a condition or a number is read. */
public record WayView(int ways, Direction side, Heading heading) {
  /** For what reads no way. */
  public static final WayView PLAIN = new WayView(Ways.ANY, Direction.FRONT, Heading.NORTH);

  /** For a run-time value of the way on one side, which no other way and no heading affects. */
  public static WayView of(Direction side) {
    return new WayView(Ways.ANY, side, Heading.NORTH);
  }

  /** How far east of the mouse a place lies. */
  int dx(Place place) {
    return switch (place) {
      case HERE -> 0;
      case BEYOND -> heading.turned(side).dx();
    };
  }

  int dy(Place place) {
    return switch (place) {
      case HERE -> 0;
      case BEYOND -> heading.turned(side).dy();
    };
  }

  /** A run-time value of a place, such as "visits on the left". */
  public Term unknown(String word, Place place, Range range, Terms terms) {
    return terms.unknown(name(word, place), group(place), range);
  }

  /** A condition looks at one way at a time, so each way's values belong together. */
  int group(Place place) {
    return switch (place) {
      case HERE -> 0;
      case BEYOND -> 1 + side.index();
    };
  }

  String name(String word, Place place) {
    return word.concat(
        switch (place) {
          case HERE -> " here";
          case BEYOND -> sideInWords();
        });
  }

  private String sideInWords() {
    return switch (side) {
      case FRONT -> " in front";
      case RIGHT -> " on the right";
      case BACK -> " behind";
      case LEFT -> " on the left";
    };
  }
}
