package org.micromouse.dsl.report;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Maps values to the pixels between two ends, over a range that begins and ends on a round tick.
 */
public record ChartAxis(double least, double step, int steps, double from, double to) {
  private static final int MOST_STEPS = 8;

  /** There must be a value. */
  public static ChartAxis of(DoubleStream values, double from, double to) {
    DoubleSummaryStatistics range = values.summaryStatistics();
    double span = range.getMax() - range.getMin();
    // Ticks are written with two decimals.
    double rough = span == 0 ? 1 : Math.max(span / MOST_STEPS, 0.01);
    double power = Math.pow(10, Math.floor(Math.log10(rough)));
    double step =
        DoubleStream.of(1, 2, 5)
            .map(m -> m * power)
            .filter(s -> s >= rough)
            .min()
            .orElse(10 * power);
    double least = Math.floor(range.getMin() / step) * step;
    return new ChartAxis(
        least, step, Math.max(1, (int) Math.ceil((range.getMax() - least) / step)), from, to);
  }

  public double pixel(double value) {
    return from + (to - from) * (value - least) / (step * steps);
  }

  public List<Double> ticks() {
    return IntStream.rangeClosed(0, steps).mapToObj(i -> least + i * step).toList();
  }
}
