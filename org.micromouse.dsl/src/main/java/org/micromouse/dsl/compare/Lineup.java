package org.micromouse.dsl.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.micromouse.runtime.maze.PassedOver;

/** Who takes part in a comparison, and who cannot. Both lists keep the order of the files. */
public record Lineup(
    List<Entrant> entrants, List<Dropout> dropouts, Optional<Sweep> sweep, PassedOver passedOver) {
  public static Lineup of(List<Entrant> entrants) {
    return new Lineup(entrants, List.of(), Optional.empty(), PassedOver.NONE);
  }

  /** With the files of the strategies' folders that were not taken for strategies. */
  public Lineup passingOver(PassedOver files) {
    return new Lineup(entrants, dropouts, sweep, files);
  }

  /** Whether all entrants declare the same start and goal, or none. */
  public boolean hasOneTask() {
    return entrants.stream()
            .map(entrant -> List.of(entrant.arena().start(), entrant.arena().goal()))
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
  public static Lineup load(
      List<Path> files,
      Optional<String> robot,
      OptionalInt cellSize,
      Optional<Sweep> sweep,
      int threads) {
    return new LineupLoader(files, robot, cellSize, sweep, threads).load();
  }
}
