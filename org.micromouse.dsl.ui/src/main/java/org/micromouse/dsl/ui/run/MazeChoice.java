package org.micromouse.dsl.ui.run;

import com.google.common.primitives.Ints;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Remembered;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeFiles;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeGenerator;

/** The maze that the user chose to run on. */
public sealed interface MazeChoice {
  /** The folder of a project whose mazes the views offer. */
  String FOLDER = "mazes";

  String label();

  /** Reads or makes the maze. A generated one gets the size that the strategy's file declares. */
  MazeFile load(Arena arena) throws MazeFormatException;

  /** The maze folder beside a strategy file or, further up, in its project. */
  static Optional<Path> folderFor(Path strategy) {
    Optional<Path> inProject =
        Locations.inWorkspace(strategy)
            .map(file -> Locations.of(file.getProject()).resolve(FOLDER));
    return Stream.concat(Stream.of(strategy.resolveSibling(FOLDER)), inProject.stream())
        .filter(Files::isDirectory)
        .findFirst();
  }

  /** The file or generated maze that was last run on. */
  static Optional<MazeChoice> remembered() {
    return Remembered.MAZE_FILE
        .get()
        .<MazeChoice>map(file -> new Saved(Path.of(file)))
        .or(() -> Remembered.MAZE_SEED.get().map(Ints::tryParse).map(Generated::new));
  }

  /** The switches that are on during the run. */
  default List<Integer> switches() {
    return List.of();
  }

  /** Keeps the choice over a restart, if it can be made again. */
  default void remember() {}

  /** A file in any format. */
  record Saved(Path file) implements MazeChoice {
    @Override
    public String label() {
      return String.valueOf(file.getFileName());
    }

    @Override
    public MazeFile load(Arena arena) throws MazeFormatException {
      return MazeFiles.read(file);
    }

    @Override
    public void remember() {
      Remembered.MAZE_FILE.set(file.toString());
    }
  }

  /** A contest-like maze of the size that the strategy declares, else of the classic one. */
  record Generated(int seed) implements MazeChoice {
    @Override
    public String label() {
      return "generated maze " + seed;
    }

    @Override
    public void remember() {
      Remembered.MAZE_FILE.set("");
      Remembered.MAZE_SEED.set(Integer.toString(seed));
    }

    @Override
    public MazeFile load(Arena arena) {
      Arena.Size size =
          arena.size().orElse(new Arena.Size(Layout.CLASSIC.width(), Layout.CLASSIC.height()));
      return MazeFile.of(label(), MazeGenerator.generate(size.width(), size.height(), seed));
    }
  }

  /** A file's maze as its editor has it. */
  record Unsaved(Path file, Maze maze) implements MazeChoice {
    @Override
    public String label() {
      return file.getFileName() + " (unsaved)";
    }

    @Override
    public MazeFile load(Arena arena) {
      return MazeFile.of(label(), maze);
    }
  }

  /**
   * A maze that is in no file.
   *
   * @param note why it is shown; may be empty
   */
  record Given(String label, Maze maze, String note, List<Integer> switches) implements MazeChoice {
    @Override
    public MazeFile load(Arena arena) {
      return MazeFile.of(label, maze);
    }
  }
}
