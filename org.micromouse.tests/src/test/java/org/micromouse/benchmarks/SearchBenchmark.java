package org.micromouse.benchmarks;

import org.micromouse.runtime.sim.RunResult;
import org.micromouse.testing.Strategies;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One run of a compiled example. */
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

  @Param({"flood", "prover", "centre-split", "flood-completion", "weighted", "racer"})
  public String strategy;

  @Param({"16", "32", "64"})
  public int side;

  private Searches searches;

  @Setup
  public void compile() {
    var compiled =
        strategy.equals("weighted") ? Strategies.compile(WEIGHTED) : Strategies.example(strategy);
    searches = new Searches(compiled, BenchmarkMazes.ofSide(side));
  }

  @Benchmark
  public RunResult search() {
    return searches.runNext();
  }
}
