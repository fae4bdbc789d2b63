package org.micromouse.dsl.replay;

import java.util.List;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.sim.RunResult;

/**
 * A whole run, step by step.
 *
 * @param maze with the start and goal that the run used
 * @param frames never empty; unless the run crashed, the last is where it ended
 */
public record Replay(Maze maze, RunResult result, List<Frame> frames) {
  public Frame last() {
    return frames.get(frames.size() - 1);
  }
}
