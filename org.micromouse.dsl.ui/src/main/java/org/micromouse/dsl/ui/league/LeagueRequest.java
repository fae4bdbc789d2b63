package org.micromouse.dsl.ui.league;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.compare.Comparison;
import org.micromouse.dsl.compare.Competitor;
import org.micromouse.dsl.compare.Competitors;
import org.micromouse.dsl.compare.Sweep;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.services.CompareService;
import org.micromouse.dsl.services.ProveService;
import org.micromouse.dsl.services.RobotChoice;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.ui.OpenBuffers;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.sim.Faults;

/**
 * What to compare, and how.
 *
 * @param sweep as the user typed it, with commas between several; empty for none
 */
record LeagueRequest(LeagueInputs inputs, RobotChoice robot, String sweep) {
  /** A comparison, with the verdicts on each of its competitors, in their order. */
  record Result(Comparison comparison, List<List<Verdict>> verdicts) {}

  /** Is told what is being done, and how much of it is. */
  @FunctionalInterface
  interface Progress {
    void show(String work, int done, int total);
  }

  /** Long work. One core is left to the editor. */
  Result run(Progress progress, CancelIndicator cancel)
      throws Refusal, ServiceException, MazeFormatException {
    if (inputs.strategyFiles().isEmpty() || inputs.mazes().isEmpty()) {
      throw new Refusal(
          "Select files or folders of strategies and of mazes in the Project Explorer and click Compare, or choose two folders above.");
    }
    int threads = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    List<Sweep> values = new ArrayList<>();
    for (String one : Splitter.on(',').trimResults().omitEmptyStrings().split(sweep)) {
      values.add(CompareService.sweep(one));
    }
    progress.show("Checking the strategies", 0, 1);
    Competitors competitors =
        CompareService.load(
            new CompareService.Request(
                inputs.strategyFiles(),
                inputs.passedOver(),
                OpenBuffers.INSTANCE,
                robot,
                values,
                Faults.NONE,
                threads),
            cancel);
    Comparison comparison =
        CompareService.run(
            competitors,
            inputs.mazeSources(),
            threads,
            (done, total) -> progress.show("Running the mazes", done, total),
            cancel);
    if (comparison.solvable().isEmpty()) {
      throw new Refusal(
          "There is no maze with a route to its goal in "
              + LeagueInputs.label(inputs.mazes())
              + "."
              + comparison.unreadable().stream()
                  .limit(1)
                  .map(problem -> " " + problem.getMessage())
                  .collect(Collectors.joining()));
    }
    List<List<Verdict>> verdicts = new ArrayList<>();
    ProveService.verdicts(
        competitors.all().stream().map(Competitor::loaded).toList(),
        threads,
        cancel,
        both -> {
          verdicts.add(both);
          progress.show("Proving the strategies", verdicts.size(), competitors.all().size());
        });
    return new Result(comparison, verdicts);
  }
}
