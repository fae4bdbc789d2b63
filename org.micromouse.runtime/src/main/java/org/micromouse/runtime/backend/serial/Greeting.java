package org.micromouse.runtime.backend.serial;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.micromouse.runtime.engine.Backend.Legs;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.MazeMisfit;

/**
 * What a robot says of itself in answer to {@code HELLO}.
 *
 * @param layout its size, with the usual start and goal
 */
record Greeting(
    int version,
    Layout layout,
    Optional<List<Cell>> goal,
    int mostLegs,
    Legs legs,
    boolean looksAhead,
    int cellsToForget) {
  static final Pattern SHAPE =
      Pattern.compile(
          "ROBOT (?<width>\\d{1,2}) (?<height>\\d{1,2}) (?<legs>\\d{1,4})"
              + "(?<two> V2(?<ahead> AHEAD)?(?<diagonals> DIAGONALS)?( FORGET (?<forget>[0-8]))?"
              + "( GOAL (?<x0>\\d{1,2}) (?<y0>\\d{1,2}) (?<x1>\\d{1,2}) (?<y1>\\d{1,2}))?)?");

  static Greeting of(Matcher words) {
    int version = words.group("two") == null ? 1 : 2;
    int mostLegs = number(words, "legs");
    Legs anySprint = words.group("diagonals") == null ? Legs.SMOOTH : Legs.DIAGONAL;
    try {
      Layout layout = Layout.of(number(words, "width"), number(words, "height"));
      Optional<List<Cell>> goal =
          Optional.ofNullable(words.group("x0"))
              .map(any -> layout.withGoal(Layout.box(cell(words, 0), cell(words, 1))).goal());
      return new Greeting(
          version,
          layout,
          goal,
          mostLegs,
          version == 1 || mostLegs == 0 ? Legs.QUICKEST_ONLY : anySprint,
          words.group("ahead") != null,
          number(words, "forget"));
    } catch (MazeMisfit misfit) {
      throw new SerialFailure("the robot names a wrong maze: " + misfit.getMessage());
    }
  }

  private static Cell cell(Matcher words, int corner) {
    return new Cell(number(words, "x" + corner), number(words, "y" + corner));
  }

  private static int number(Matcher words, String name) {
    return words.group(name) == null ? 0 : Integer.parseInt(words.group(name));
  }
}
