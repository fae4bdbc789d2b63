package org.micromouse.dsl.checks.runs;

import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.sim.RunResult;

/** A maze that has a route, and what a strategy did in it. */
public record MazeRun(Maze maze, RunResult result) {}
