package org.micromouse.dsl.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.micromouse.runtime.maze.PassedOver;

/** The paths of {@code mouse compare}, sorted into strategy files and places with mazes. */
record CompareInputs(List<Path> strategies, List<Path> mazes, PassedOver passedOver) {
  /** The last path always stands for mazes, so that one folder may be named for both. */
  static CompareInputs of(List<Path> paths) {
    List<Path> strategies = new ArrayList<>();
    List<Path> mazes = new ArrayList<>();
    List<Path> others = new ArrayList<>();
    for (int i = 0; i < paths.size(); i++) {
      Path path = paths.get(i);
      if (StrategyFiles.isStrategyFile(path)) {
        strategies.add(path);
      } else if (!Files.exists(path)) {
        throw CommandFailure.badInput("There is no file or folder " + path + ".");
      } else {
        boolean mayHoldStrategies = Files.isDirectory(path) && i < paths.size() - 1;
        List<Path> inside = mayHoldStrategies ? StrategyFiles.within(path, others) : List.of();
        strategies.addAll(inside);
        if (inside.isEmpty()) {
          mazes.add(path);
        }
      }
    }
    if (strategies.isEmpty() || mazes.isEmpty()) {
      boolean searchedInVain =
          strategies.isEmpty() && paths.size() > 1 && Files.isDirectory(paths.get(0));
      throw CommandFailure.badInput(
          (searchedInVain ? StrategyFiles.noneIn(paths.get(0)) + " " : "")
              + "Name strategies, then mazes, as in: mouse compare a.mouse b.mouse mazes/");
    }
    // What is also named as mazes is accounted for when the mazes are read.
    List<Path> places = mazes.stream().map(CompareInputs::absolute).toList();
    others.removeIf(file -> places.stream().anyMatch(absolute(file)::startsWith));
    return new CompareInputs(strategies, mazes, StrategyFiles.passedOver(others));
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
