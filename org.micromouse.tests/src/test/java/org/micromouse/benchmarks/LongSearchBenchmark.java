package org.micromouse.benchmarks;

import java.util.stream.IntStream;
import org.micromouse.testing.Strategies;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** An example that is too slow for all mazes in a second; every round has the same sample. */
@State(Scope.Thread)
public class LongSearchBenchmark {
  private static final int SAMPLE = 16;

  @Param("champion")
  public String strategy;

  @Param({"16", "32", "64"})
  public int side;

  private Searches searches;

  @Setup
  public void compile() {
    var all = BenchmarkMazes.ofSide(side);
    var sample = IntStream.range(0, SAMPLE).mapToObj(i -> all.get(i * all.size() / SAMPLE));
    searches = new Searches(Strategies.example(strategy), sample.toList());
  }

  @Benchmark
  @OperationsPerInvocation(SAMPLE)
  public int search() {
    return IntStream.range(0, SAMPLE).map(i -> searches.runNext().cellsVisited()).sum();
  }
}
