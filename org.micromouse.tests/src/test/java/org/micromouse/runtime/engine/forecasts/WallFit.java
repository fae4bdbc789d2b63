package org.micromouse.runtime.engine.forecasts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.testing.Strategies;

/**
 * Fits the table of {@link WallStatistics} by logistic regression. An example is a wall that the
 * prover has not seen at some moment of a search, in the context in which it would be drawn.
 */
final class WallFit {
  private static final int STEPS_BETWEEN_MAPS = 40;
  private static final int ROUNDS = 12;

  /** Pulls rare cases toward a factor of 1. */
  private static final double RIDGE = 4;

  /** Half steps, as an aspect can count twice in one example. */
  private static final double DAMPING = 0.5;

  private final List<Example> examples = new ArrayList<>();

  WallFit(List<Maze> mazes) {
    var simulator = Strategies.example("prover").newSimulator();
    for (var maze : mazes) {
      int[] steps = {0};
      simulator.run(
          maze,
          Faults.NONE,
          (mouse, move) -> {
            if (steps[0]++ % STEPS_BETWEEN_MAPS == 0) {
              collect(mouse, maze);
            }
          });
    }
  }

  /** Takes Newton steps on the logarithms of the factors, one aspect at a time. */
  float[] factors() {
    float[] factors = new float[WallContext.CASES];
    Arrays.fill(factors, 1);
    for (int pass = 0; pass < ROUNDS * WallContext.ASPECTS; pass++) {
      double[] slope = new double[factors.length];
      double[] curvature = new double[factors.length];
      for (var example : examples) {
        double chance = example.chance(factors);
        int each = example.context[pass % WallContext.ASPECTS];
        slope[each] += (example.stands ? 1 : 0) - chance;
        curvature[each] += chance * (1 - chance);
      }
      for (int each = 0; each < factors.length; each++) {
        if (curvature[each] > 0) {
          double step = (slope[each] - RIDGE * Math.log(factors[each])) / (curvature[each] + RIDGE);
          factors[each] *= (float) Math.exp(DAMPING * step);
        }
      }
    }
    return factors;
  }

  /** How surprised a table is by the true walls: 1 for a coin, 0 for certainty. */
  double bitsPerWall(float[] factors) {
    double nats = 0;
    for (var example : examples) {
      double chance = example.chance(factors);
      nats -= Math.log(example.stands ? chance : 1 - chance);
    }
    return nats / Math.log(2) / examples.size();
  }

  /** The best that any one chance for every wall can do: the entropy of their share. */
  double baselineBits() {
    double share =
        examples.stream().filter(example -> example.stands).count() / (double) examples.size();
    return -(share * Math.log(share) + (1 - share) * Math.log(1 - share)) / Math.log(2);
  }

  private void collect(Mouse mouse, Maze maze) {
    var imagined = new ImaginedMaze(new MouseState(mouse.layout()).goal());
    imagined.begin(mouse.inspector().map());
    imagined.draw(
        (index, heading, context) -> {
          Cell cell = mouse.inspector().map().grid().cell(index);
          boolean stands = maze.hasWall(cell.x(), cell.y(), Heading.of(heading));
          examples.add(new Example(context.clone(), stands));
          return stands;
        });
  }

  private static final class Example {
    final int[] context;
    final boolean stands;

    Example(int[] context, boolean stands) {
      this.context = context;
      this.stands = stands;
    }

    double chance(float[] factors) {
      double odds = WallStatistics.odds(factors, context);
      return odds / (1 + odds);
    }
  }
}
