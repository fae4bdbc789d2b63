package org.micromouse.benchmarks;

import java.util.List;
import org.micromouse.runtime.engine.contours.WholeContour;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One whole contour to the goal of a fully known maze, from scratch. */
@State(Scope.Thread)
public class ContourBenchmark {
  @Param({"16", "32", "64"})
  public int side;

  private List<WholeContour> contours;
  private int next;

  @Setup
  public void load() {
    contours = BenchmarkMazes.ofSide(side).stream().map(WholeContour::new).toList();
  }

  @Benchmark
  public int flood() {
    next = (next + 1) % contours.size();
    return contours.get(next).flood();
  }

  @Benchmark
  public int[] floodAndListEveryValue() {
    next = (next + 1) % contours.size();
    return contours.get(next).values();
  }
}
