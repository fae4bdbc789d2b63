package org.micromouse.dsl.ui.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.micromouse.dsl.compare.Comparison;
import org.micromouse.dsl.compare.Competitor;
import org.micromouse.dsl.compare.MazeResults;
import org.micromouse.dsl.compare.Measure;
import org.micromouse.dsl.compare.RunFigures;
import org.micromouse.runtime.maze.MazeFormatException;

/**
 * One strategy's run on one maze.
 *
 * @param run empty if the maze could not be read
 */
record ResultRow(
    Path maze,
    String mazeName,
    String strategy,
    String outcome,
    String reason,
    OptionalInt shortest,
    Optional<RunFigures> run) {
  /** The mazes that could not be read come first. */
  static List<ResultRow> of(Comparison comparison, Path folder) {
    List<ResultRow> rows = new ArrayList<>();
    for (MazeFormatException problem : comparison.unreadable()) {
      Path maze = Path.of(problem.file());
      String name = folder.relativize(maze).toString();
      rows.add(
          new ResultRow(
              maze,
              name,
              "",
              "unreadable",
              problem.reason(),
              OptionalInt.empty(),
              Optional.empty()));
    }
    List<Competitor> all = comparison.competitors().all();
    for (MazeResults results : comparison.mazes()) {
      String name = folder.relativize(results.file()).toString();
      for (int i = 0; i < all.size(); i++) {
        RunFigures run = results.runs().get(i);
        String outcome = run.proved() ? "proved " + run.proof().word() : run.outcome();
        rows.add(
            new ResultRow(
                results.file(),
                name,
                all.get(i).name(),
                outcome,
                run.failure(),
                results.shortest(),
                Optional.of(run)));
      }
    }
    return rows;
  }

  boolean isSolved() {
    return run.filter(RunFigures::solved).isPresent();
  }

  OptionalDouble value(Measure measure) {
    return run.map(run -> run.value(measure)).orElse(OptionalDouble.empty());
  }
}
