package org.micromouse.dsl.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.maze.Placement;
import org.micromouse.runtime.maze.ReadOptions;
import picocli.CommandLine.Mixin;

/** The mazes that a command's paths name, and the options that say how to read them. */
public final class MazeArguments extends PlacementOptions {
  /** The help text of a command's own {@code MAZE...} parameter. */
  static final String DESCRIPTION = "A maze file in any format, or a folder of them.";

  @Mixin private ReadingOptions reading;

  /** In the order of the paths, and by name within a folder. No maze is read yet. */
  public List<MazeSource> sources(List<Path> paths) {
    Placement placement = placement();
    List<MazeSource> sources = new ArrayList<>();
    try {
      for (Path path : paths) {
        List<MazeSource> found = MazeSource.list(path, options(), placement);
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
    return reading.read(file, placement());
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

  ReadOptions options() {
    return reading.options();
  }
}
