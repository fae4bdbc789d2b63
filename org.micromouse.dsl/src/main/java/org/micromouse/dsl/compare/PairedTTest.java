package org.micromouse.dsl.compare;

import com.google.common.math.Stats;

/** Student's t-test on the differences of paired figures. */
final class PairedTTest {
  /** The sum below cannot tell smaller chances apart, and none is truly zero. */
  private static final double LEAST = 1e-12;

  private PairedTTest() {}

  /** The chance of a mean this far from zero, either way, if the true mean is zero. */
  static double p(double[] differences) {
    Stats stats = Stats.of(differences);
    if (stats.count() < 2 || stats.mean() == 0) {
      return 1;
    }
    double t = stats.mean() / (stats.sampleStandardDeviation() / Math.sqrt((double) stats.count()));
    return Math.max(LEAST, 1 - within(Math.abs(t), differences.length - 1));
  }

  /** The share of the distribution between -t and t, which is a finite sum for whole degrees. */
  private static double within(double t, int degrees) {
    double angle = Math.atan(t / Math.sqrt(degrees));
    double cos = Math.cos(angle);
    boolean odd = degrees % 2 == 1;
    double sum = 0;
    double term = odd ? cos : 1;
    for (int power = degrees % 2; power < degrees; power += 2) {
      sum += term;
      term *= cos * cos * (power + 1) / (power + 2);
    }
    return odd ? 2 / Math.PI * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
  }
}
