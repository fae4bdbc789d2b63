package org.micromouse.dsl.compare;

import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * An entrant's row in a {@link League}.
 *
 * @param index its place in the lineup, and so in each heat's trials
 * @param provedQuickest those of the proved sprints that were proved quickest, not shortest
 * @param sprinted the mazes that it solved with a sprint from start to goal
 * @param means with failures charged; it lacks a measure that the entrant never had
 * @param incomplete the measures of which it has no figure on some maze
 */
public record Standing(
    Entrant entrant,
    int index,
    int solved,
    int proved,
    int provedQuickest,
    int sprinted,
    Map<Measure, Double> means,
    Set<Measure> incomplete) {

  public OptionalDouble mean(Measure measure) {
    Double mean = means.get(measure);
    return mean == null ? OptionalDouble.empty() : OptionalDouble.of(mean);
  }

  public Trial trial(Heat heat) {
    return heat.trials().get(index);
  }
}
