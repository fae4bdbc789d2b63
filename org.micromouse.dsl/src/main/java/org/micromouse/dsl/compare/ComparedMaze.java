package org.micromouse.dsl.compare;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.hash.Hashing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeSource;

/** What a comparison keeps of a maze: where to read it again, and a checksum of its walls. */
public final class ComparedMaze {
  private static final Interner<Layout> LAYOUTS = Interners.newWeakInterner();

  private final MazeSource source;
  private final Layout layout;
  private final long checksum;

  /** Only a maze from a pipe, which can be read just once. */
  private final @Nullable Maze kept;

  ComparedMaze(MazeSource source, Maze maze) {
    this.source = source;
    layout = LAYOUTS.intern(maze.layout());
    checksum = checksum(maze);
    kept = Files.isRegularFile(source.path()) ? null : maze;
  }

  public Path file() {
    return source.path();
  }

  /** With the start and the goal of the comparison. */
  public Layout layout() {
    return layout;
  }

  /** Equal for the copies of a maze. */
  Object identity() {
    return List.of(layout, checksum);
  }

  /** Empty if the file no longer holds the maze that was compared. */
  Optional<Maze> readAgain() {
    if (kept != null) {
      return Optional.of(kept);
    }
    try {
      return source
          .read()
          .map(MazeFile::maze)
          .filter(maze -> checksum(maze) == checksum)
          .map(maze -> maze.withLayout(layout));
    } catch (MazeFormatException changed) {
      return Optional.empty();
    }
  }

  private static long checksum(Maze maze) {
    int width = maze.layout().width();
    byte[] walls = new byte[width * maze.layout().height()];
    for (int cell = 0; cell < walls.length; cell++) {
      walls[cell] = (byte) maze.walls(cell % width, cell / width);
    }
    return Hashing.farmHashFingerprint64().hashBytes(walls).asLong();
  }
}
