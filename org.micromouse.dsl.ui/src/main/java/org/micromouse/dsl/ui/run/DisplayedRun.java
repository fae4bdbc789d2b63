package org.micromouse.dsl.ui.run;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.replay.DecidingText;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.replay.Replay;
import org.micromouse.dsl.report.RunWords;
import org.micromouse.dsl.simulation.ReplayedRun;
import org.micromouse.dsl.simulation.RunReport;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.runtime.grid.MazeMisfit;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.sim.Faults;

/**
 * A run that is ready to be watched.
 *
 * @param deciders for each frame, the text that decided it, inmost first
 */
record DisplayedRun(Replay replay, List<List<DecidingText>> deciders, Trail trail, String figures) {
  static DisplayedRun of(
      Plan plan, StrategyPlan strategy, MazeChoice choice, IProgressMonitor monitor)
      throws Refusal {
    MazeFile maze;
    try {
      maze = choice.load(plan.arena());
    } catch (MazeFormatException unreadable) {
      throw new Refusal(String.valueOf(unreadable.getMessage()));
    }
    ReplayedRun replayed;
    try {
      replayed = ReplayedRun.of(plan, strategy, maze, Faults.NONE, monitor::isCanceled);
    } catch (MazeMisfit misfit) {
      throw new Refusal(choice.label() + ": " + misfit.getMessage());
    }
    Replay replay = replayed.replay();
    List<List<DecidingText>> deciders =
        replay.frames().stream().map(frame -> DecidingText.of(plan, frame)).toList();
    return new DisplayedRun(replay, deciders, new Trail(replay.frames()), figures(replayed.run()));
  }

  Frame frame(int step) {
    return replay.frames().get(step);
  }

  int lastStep() {
    return replay.frames().size() - 1;
  }

  /** The names of the rules that decided a step. */
  Stream<String> rulesAt(int step) {
    return deciders.get(step).stream().flatMap(decider -> decider.rule().stream()).map(Rule::name);
  }

  /** The names of the rules that decided any step. */
  List<String> rules() {
    return IntStream.rangeClosed(0, lastStep())
        .boxed()
        .flatMap(this::rulesAt)
        .distinct()
        .sorted()
        .toList();
  }

  private static String figures(RunReport.Run run) {
    return ("Search: " + RunWords.search(run) + ".\n")
        + RunWords.sprint(run)
            .map(words -> "Sprint: " + words)
            .orElse("No sprint from start to goal")
        + (".\nTimed for " + RunWords.timing(run))
        + run.assumed().inWords().map("; "::concat).orElse("")
        + ".";
  }
}
