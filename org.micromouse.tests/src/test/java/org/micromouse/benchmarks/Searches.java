package org.micromouse.benchmarks;

import java.util.HashMap;
import java.util.List;
import org.micromouse.dsl.compiler.CompiledStrategy;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Simulator;

/** Whole simulated runs of a compiled strategy, sprint included, on one maze after another. */
final class Searches {
  private final List<Maze> mazes;
  private final List<Simulator> simulators;
  private int next;

  Searches(CompiledStrategy strategy, List<Maze> mazes) {
    var byLayout = new HashMap<Layout, Simulator>();
    this.mazes = mazes;
    simulators =
        mazes.stream()
            .map(maze -> byLayout.computeIfAbsent(maze.layout(), key -> strategy.newSimulator()))
            .toList();
  }

  RunResult runNext() {
    next = (next + 1) % mazes.size();
    return simulators.get(next).run(mazes.get(next));
  }
}
