package org.micromouse.dsl.checks.runs;

import java.util.List;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.sim.RunResult;

/** A maze that has a route, and what a strategy did in it with these switches on. */
public record MazeRun(Maze maze, List<Integer> switches, RunResult result) {}
