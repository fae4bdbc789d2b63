package org.micromouse.dsl.compare;

import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * A competitor's row in a {@link League}.
 *
 * @param index its place among the competitors, and so in {@link MazeResults#runs}
 * @param provedQuickest those of the proved sprints that were proved quickest, not shortest
 * @param sprinted the mazes that it solved with a sprint from start to goal
 * @param unscored the mazes on which no run counted in its contest
 * @param means with penalties; there is none for a measure that the competitor has on no maze
 * @param missingFigures the measures for which it has no figure on some maze that counts
 */
public record LeagueRow(
    Competitor competitor,
    int index,
    int solved,
    int proved,
    int provedQuickest,
    int sprinted,
    int unscored,
    Map<Measure, Double> means,
    Set<Measure> missingFigures) {

  public OptionalDouble mean(Measure measure) {
    Double mean = means.get(measure);
    return mean == null ? OptionalDouble.empty() : OptionalDouble.of(mean);
  }

  /** Whether it has a mean, and that mean contains a penalty. */
  public boolean isPenalised(Measure measure) {
    return means.containsKey(measure) && missingFigures.contains(measure);
  }

  public RunFigures runOn(MazeResults results) {
    return results.runs().get(index);
  }
}
