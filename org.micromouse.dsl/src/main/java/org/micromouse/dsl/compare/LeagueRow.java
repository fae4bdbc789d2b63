package org.micromouse.dsl.compare;

import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * An competitor's row in a {@link League}.
 *
 * @param index its place in the competitors, and so in each results's runs
 * @param provedQuickest those of the proved sprints that were proved quickest, not shortest
 * @param sprinted the mazes that it solved with a sprint from start to goal
 * @param means with failures withPenalties; it lacks a measure that the competitor never had
 * @param withGaps the measures of which it has no figure on some maze
 */
public record LeagueRow(
    Competitor competitor,
    int index,
    int solved,
    int proved,
    int provedQuickest,
    int sprinted,
    Map<Measure, Double> means,
    Set<Measure> withGaps) {

  public OptionalDouble mean(Measure measure) {
    Double mean = means.get(measure);
    return mean == null ? OptionalDouble.empty() : OptionalDouble.of(mean);
  }

  public RunFigures run(MazeResults results) {
    return results.runs().get(index);
  }
}
