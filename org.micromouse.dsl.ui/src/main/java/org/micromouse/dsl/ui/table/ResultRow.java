package org.micromouse.dsl.ui.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.micromouse.dsl.compare.Comparison;
import org.micromouse.dsl.compare.Entrant;
import org.micromouse.dsl.compare.Heat;
import org.micromouse.dsl.compare.Measure;
import org.micromouse.dsl.compare.Trial;
import org.micromouse.runtime.maze.MazeFormatException;

/**
 * One strategy's run on one maze.
 *
 * @param trial empty if the maze could not be read
 */
record ResultRow(
    Path maze,
    String mazeName,
    String strategy,
    String outcome,
    OptionalInt shortest,
    Optional<Trial> trial) {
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
              "unreadable: " + problem.reason(),
              OptionalInt.empty(),
              Optional.empty()));
    }
    List<Entrant> entrants = comparison.lineup().entrants();
    for (Heat heat : comparison.heats()) {
      String name = folder.relativize(heat.file()).toString();
      for (int i = 0; i < entrants.size(); i++) {
        Trial trial = heat.trials().get(i);
        String outcome =
            trial.proved()
                ? "proved " + trial.proof().word()
                : trial.solved() ? trial.outcome() : trial.failure();
        rows.add(
            new ResultRow(
                heat.file(),
                name,
                entrants.get(i).name(),
                outcome,
                heat.shortest(),
                Optional.of(trial)));
      }
    }
    return rows;
  }

  boolean isSolved() {
    return trial.filter(Trial::solved).isPresent();
  }

  OptionalDouble value(Measure measure) {
    return trial.map(run -> run.value(measure)).orElse(OptionalDouble.empty());
  }
}
