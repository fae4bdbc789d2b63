package org.micromouse.dsl.ui.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/**
 * What to run.
 *
 * @param strategy the file's first is taken if it has none of this name
 * @param maze if empty, the first maze that fits is taken: {@code earlier}, then those of the
 *     project's maze folder, then a generated one
 * @param earlier the maze file that another strategy file last ran on
 */
record RunRequest(
    Path file, String strategy, Optional<MazeChoice> maze, Optional<MazeChoice> earlier) {
  static RunRequest of(Path file, String strategy, Optional<MazeChoice> maze) {
    return new RunRequest(file, strategy, maze, Optional.empty());
  }

  /** For the same file the maze stays chosen, unless it has been deleted. */
  RunRequest withFile(Path next) {
    if (next.equals(file)) {
      return new RunRequest(
          file,
          strategy,
          maze.filter(
              choice -> !(choice instanceof MazeChoice.Saved saved) || Files.exists(saved.file())),
          earlier);
    }
    return new RunRequest(
        next,
        strategy,
        Optional.empty(),
        maze.filter(MazeChoice.Saved.class::isInstance).or(this::earlier));
  }

  /** An unsaved maze may now be in its file. */
  RunRequest afterSave(Set<Path> changed) {
    MazeChoice choice = maze.orElse(null);
    if (choice instanceof MazeChoice.Unsaved unsaved && changed.contains(unsaved.file())) {
      return withMaze(new MazeChoice.Saved(unsaved.file()));
    }
    return this;
  }

  /** What was said of one run may not hold for another, of another text or strategy. */
  RunRequest withoutNote() {
    return maze.orElse(null) instanceof MazeChoice.Given given
        ? withMaze(new MazeChoice.Given(given.label(), given.maze(), "", given.switches()))
        : this;
  }

  RunRequest withStrategy(String name) {
    return new RunRequest(file, name, maze, earlier);
  }

  RunRequest withMaze(MazeChoice choice) {
    return of(file, strategy, Optional.of(choice));
  }
}
