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
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeFiles;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.maze.Placement;
import picocli.CommandLine.Option;

/** The options {@code --start} and {@code --goal}, and the mazes that a command's paths name. */
public final class MazeArguments {
  /** The help text of a command's own {@code MAZE...} parameter. */
  static final String DESCRIPTION = "A maze file in any format, or a folder of them.";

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

  /** In the order of the paths, and by name within a folder. No maze is read yet. */
  public List<MazeSource> sources(List<Path> paths) {
    Placement placement = placement();
    List<MazeSource> sources = new ArrayList<>();
    try {
      for (Path path : paths) {
        List<MazeSource> found = MazeSource.list(path, placement);
        if (found.isEmpty()) {
          throw noMazeIn(List.of(path));
        }
        sources.addAll(found);
      }
    } catch (MazeFormatException problem) {
      throw CommandFailure.badInput(String.valueOf(problem.getMessage()));
    }
    return sources;
  }

  /** For commands that take a single file; an unreadable one ends the command. */
  public MazeFile read(Path file) {
    try {
      return placement().apply(MazeFiles.read(file));
    } catch (MazeFormatException problem) {
      throw CommandFailure.badInput(String.valueOf(problem.getMessage()));
    }
  }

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

  /** The failure for folders whose files all turned out to be something else. */
  static CommandFailure noMazeIn(List<Path> folders) {
    List<String> names = folders.stream().map(Path::toString).toList();
    return CommandFailure.badInput("There is no maze in " + String.join(" or ", names) + ".");
  }

  /** What to add to the news that a maze has no route, if its goal was only assumed. */
  static Optional<String> noRouteHint(MazeFile file) {
    return file.assumed().goal() ? Optional.of(ScoredRun.GOAL_HINT) : Optional.empty();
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
