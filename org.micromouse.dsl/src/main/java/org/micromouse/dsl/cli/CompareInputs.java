package org.micromouse.dsl.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.frontend.Frontend;

/** The paths of {@code mouse compare}, sorted into strategy files and places with mazes. */
record CompareInputs(List<Path> strategies, List<Path> mazes) {
  /** The last path always stands for mazes, so that one folder may be named for both. */
  static CompareInputs of(List<Path> paths) {
    List<Path> strategies = new ArrayList<>();
    List<Path> mazes = new ArrayList<>();
    for (int i = 0; i < paths.size(); i++) {
      Path path = paths.get(i);
      if (path.toString().endsWith(Frontend.EXTENSION) && !Files.isDirectory(path)) {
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
      throw CommandFailure.badInput(
          "Name strategies, then mazes, as in: mouse compare a.mouse b.mouse mazes/");
    }
    return new CompareInputs(strategies, mazes);
  }
}
