package org.micromouse.dsl.compare;

import java.util.List;
import org.micromouse.dsl.plan.ContestPlan;
import org.micromouse.runtime.maze.PassedOver;
import org.micromouse.runtime.sim.Faults;

/**
 * The strategies of a comparison and the files that cannot take part, in the order of the files.
 */
public record Competitors(
    List<Competitor> all,
    List<SkippedFile> skipped,
    List<Sweep> sweeps,
    Faults faults,
    PassedOver passedOver) {
  public static Competitors of(List<Competitor> all) {
    return new Competitors(all, List.of(), List.of(), Faults.NONE, PassedOver.NONE);
  }

  /** The contest's score if a contest is named and all are in it, and else the APEC score. */
  public Measure usualMeasure() {
    List<ContestPlan> contests = all.stream().map(each -> each.strategy().contest()).toList();
    return contests.stream().anyMatch(contest -> !contest.isAssumed())
            && contests.stream().map(ContestPlan::contest).distinct().count() == 1
        ? Measure.CONTEST
        : Measure.APEC;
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
