package org.micromouse.dsl.diagnostic;

import org.micromouse.runtime.maze.Maze;

/** A solvable maze on which the named strategy's run ends badly. */
public record FailingMaze(String strategy, Maze maze) {}
