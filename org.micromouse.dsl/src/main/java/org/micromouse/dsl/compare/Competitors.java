package org.micromouse.dsl.compare;

import java.util.List;
import java.util.Optional;
import org.micromouse.runtime.maze.PassedOver;

/**
 * The strategies of a comparison and the files that cannot take part, in the order of the files.
 */
public record Competitors(
    List<Competitor> all, List<SkippedFile> skipped, Optional<Sweep> sweep, PassedOver passedOver) {
  public static Competitors of(List<Competitor> all) {
    return new Competitors(all, List.of(), Optional.empty(), PassedOver.NONE);
  }

  /** Whether all competitors declare the same start and goal, or none. */
  public boolean shareStartAndGoal() {
    return all.stream()
            .map(competitor -> List.of(competitor.arena().start(), competitor.arena().goal()))
            .distinct()
            .count()
        == 1;
  }
}
