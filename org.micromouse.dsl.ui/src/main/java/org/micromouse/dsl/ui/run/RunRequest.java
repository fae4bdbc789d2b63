package org.micromouse.dsl.ui.run;

import java.nio.file.Path;
import java.util.Optional;

/**
 * What to run.
 *
 * @param strategy the file's first is taken if it has none of this name
 * @param maze if empty, the first that fits in the project's maze folder, or a generated one
 */
record RunRequest(Path file, String strategy, Optional<MazeChoice> maze) {
  RunRequest withStrategy(String name) {
    return new RunRequest(file, name, maze);
  }

  RunRequest withMaze(MazeChoice choice) {
    return new RunRequest(file, strategy, Optional.of(choice));
  }
}
