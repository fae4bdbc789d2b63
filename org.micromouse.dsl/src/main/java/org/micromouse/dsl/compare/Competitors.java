package org.micromouse.dsl.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.micromouse.runtime.maze.PassedOver;

/** Who takes part in a comparison, and who cannot. Both lists keep the order of the files. */
public record Competitors(
    List<Competitor> all, List<SkippedFile> skipped, Optional<Sweep> sweep, PassedOver passedOver) {
  public static Competitors of(List<Competitor> all) {
    return new Competitors(all, List.of(), Optional.empty(), PassedOver.NONE);
  }

  /** With the files of the strategies' folders that were not taken for strategies. */
  public Competitors passingOver(PassedOver files) {
    return new Competitors(all, skipped, sweep, files);
  }

  /** Whether all all declare the same start and goal, or none. */
  public boolean shareStartAndGoal() {
    return all.stream()
            .map(competitor -> List.of(competitor.arena().start(), competitor.arena().goal()))
            .distinct()
            .count()
        == 1;
  }

  /**
   * Analyses and compiles every strategy of the saved files. A broken file only drops out.
   *
   * @param robot replaces each strategy's own: a built-in one, or else one of the files'
   * @throws IllegalArgumentException with a message for the user, if no file knows the robot or the
   *     constant to sweep
   */
  public static Competitors load(
      List<Path> files,
      Optional<String> robot,
      OptionalInt cellSize,
      Optional<Sweep> sweep,
      int threads) {
    return new CompetitorLoader(files, robot, cellSize, sweep, threads).load();
  }
}
