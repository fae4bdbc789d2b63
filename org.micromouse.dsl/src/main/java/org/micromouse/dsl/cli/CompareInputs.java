package org.micromouse.dsl.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The paths of {@code mouse compare}, sorted into strategy files and places with mazes. */
record CompareInputs(List<Path> strategies, List<Path> mazes) {
  /** The last path always stands for mazes, so that one folder may be named for both. */
  static CompareInputs of(List<Path> paths) {
    List<Path> strategies = new ArrayList<>();
    List<Path> mazes = new ArrayList<>();
    for (int i = 0; i < paths.size(); i++) {
      Path path = paths.get(i);
      if (StrategyFiles.isStrategyFile(path)) {
        strategies.add(path);
      } else if (!Files.exists(path)) {
        throw CommandFailure.badInput("There is no file or folder " + path + ".");
      } else {
        boolean mayHoldStrategies = Files.isDirectory(path) && i < paths.size() - 1;
        List<Path> inside = mayHoldStrategies ? StrategyFiles.within(path) : List.of();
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
    return new CompareInputs(strategies, mazes);
  }
}
