package org.micromouse.dsl.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Placement;
import picocli.CommandLine.Option;

/** The options {@code --start} and {@code --goal}. */
class PlacementOptions {
  private static final String CELL = "\\(?(\\d{1,3}),(\\d{1,3})\\)?";

  @Option(
      names = "--start",
      paramLabel = "X,Y[,HEADING]",
      description = "Start here rather than where the maze says, as in 0,0,east.")
  private @Nullable String start;

  @Option(
      names = "--goal",
      paramLabel = "X,Y[:X,Y]",
      description = "A cell, or a rectangle by two corners, as the goal. May be repeated.")
  private List<String> goal = new ArrayList<>();

  /** What a strategy file declares would win over these options, which must not pass unnoticed. */
  void requireNoClash(Path strategyFile, Arena arena) {
    boolean startClashes = start != null && arena.start().isPresent();
    if (startClashes || (!goal.isEmpty() && arena.goal().isPresent())) {
      String what = startClashes ? "start" : "goal";
      throw CommandFailure.badInput(
          "%s declares its own %s. Remove that, or leave out --%2$s."
              .formatted(strategyFile, what));
    }
  }

  Placement placement() {
    List<Cell> cells = new ArrayList<>();
    for (String part : goal) {
      Matcher box = parse("--goal", part, CELL + "(?::" + CELL + ")?", "7,7 or 7,7:8,8");
      cells.addAll(Layout.box(cell(box, 1), cell(box, box.group(3) == null ? 1 : 3)));
    }
    Optional<List<Cell>> goalCells = cells.isEmpty() ? Optional.empty() : Optional.of(cells);
    if (start == null) {
      return new Placement(Optional.empty(), Optional.empty(), goalCells);
    }
    Matcher pose =
        parse("--start", start, CELL + "(?:,(north|east|south|west|[nesw]))?", "0,0 or 0,0,east");
    Optional<Heading> heading =
        Optional.ofNullable(pose.group(3))
            .map(word -> Heading.ofLetter(Character.toUpperCase(word.charAt(0))));
    return new Placement(Optional.of(cell(pose, 1)), heading, goalCells);
  }

  private static Matcher parse(String option, String value, String pattern, String examples) {
    Matcher matcher =
        Pattern.compile(pattern).matcher(value.replace(" ", "").toLowerCase(Locale.ROOT));
    if (!matcher.matches()) {
      throw CommandFailure.badInput(
          option + " takes a value like " + examples + ", not '" + value + "'.");
    }
    return matcher;
  }

  private static Cell cell(Matcher matcher, int group) {
    Cell cell =
        new Cell(
            Integer.parseInt(matcher.group(group)), Integer.parseInt(matcher.group(group + 1)));
    if (Math.max(cell.x(), cell.y()) >= Layout.MAX_SIDE) {
      throw CommandFailure.badInput(
          "No maze has a cell " + cell + ": a side has at most " + Layout.MAX_SIDE + " cells.");
    }
    return cell;
  }
}
