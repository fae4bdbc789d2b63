package org.micromouse.dsl.diagnostic;

import org.micromouse.runtime.maze.Maze;

/** A solvable maze that breaks a claim about the named strategy. */
public record FailingMaze(String strategy, Maze maze) {}
