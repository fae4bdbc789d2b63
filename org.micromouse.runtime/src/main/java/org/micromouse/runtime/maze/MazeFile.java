package org.micromouse.runtime.maze;

import java.util.List;

/**
 * A maze as it was read.
 *
 * @param name what messages call the file
 * @param goalMarked whether the goal was stated; if not, it is the centre by assumption
 */
public record MazeFile(
    String name, MazeFormat format, Maze maze, boolean goalMarked, List<MazeWarning> warnings) {}
