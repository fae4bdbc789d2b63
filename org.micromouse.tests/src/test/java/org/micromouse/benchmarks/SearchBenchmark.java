package org.micromouse.benchmarks;

import java.util.HashMap;
import java.util.List;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Simulator;
import org.micromouse.testing.Strategies;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One whole simulated run of a compiled example, sprint included, on one maze after another. */
@State(Scope.Thread)
public class SearchBenchmark {
  private static final String WEIGHTED =
      """
      contour toGoal  = flood to goal with turn weight 2
      contour toStart = flood to start with turn weight 2
      strategy Weighted {
        search by lowest toGoal until at goal
        search by lowest toStart until at start
        sprint to goal
      }
      """;

  @Param({"flood", "prover", "centre-split", "flood-completion", "weighted", "racer", "champion"})
  public String strategy;

  @Param({"16", "32", "64"})
  public int side;

  private List<Maze> mazes;
  private List<Simulator> simulators;
  private int next;

  @Setup
  public void compile() {
    var compiled =
        strategy.equals("weighted") ? Strategies.compile(WEIGHTED) : Strategies.example(strategy);
    var byLayout = new HashMap<Layout, Simulator>();
    mazes = BenchmarkMazes.ofSide(side);
    simulators =
        mazes.stream()
            .map(maze -> byLayout.computeIfAbsent(maze.layout(), key -> compiled.newSimulator()))
            .toList();
  }

  @Benchmark
  public RunResult search() {
    next = (next + 1) % mazes.size();
    return simulators.get(next).run(mazes.get(next));
  }
}
