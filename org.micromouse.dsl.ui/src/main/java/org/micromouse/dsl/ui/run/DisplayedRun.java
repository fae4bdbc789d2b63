package org.micromouse.dsl.ui.run;

import com.google.common.collect.Range;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.replay.DecidingText;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.replay.Replay;
import org.micromouse.dsl.report.RunWords;
import org.micromouse.dsl.services.MazeException;
import org.micromouse.dsl.services.ReplayService;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.sim.Faults;

/**
 * A run that is ready to be watched.
 *
 * @param deciders for each frame, the text that decided it, innermost first
 * @param timedSteps those of the timed run; all others are search
 */
record DisplayedRun(
    Replay replay,
    List<List<DecidingText>> deciders,
    Range<Integer> timedSteps,
    Trail trail,
    String figures) {
  static DisplayedRun of(LoadedStrategy strategy, MazeFile maze, IProgressMonitor monitor)
      throws MazeException {
    ReplayService.Result replayed =
        ReplayService.replay(strategy, maze, Faults.NONE, monitor::isCanceled);
    Replay replay = replayed.replay();
    Range<Integer> timed = replay.timedFrames();
    List<List<DecidingText>> deciders =
        replay.frames().stream().map(frame -> DecidingText.of(strategy.plan(), frame)).toList();
    return new DisplayedRun(
        replay,
        deciders,
        timed,
        new Trail(replay.frames(), timed),
        figures(replayed.run()) + warnings(maze));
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

  private static String figures(ScoredRun run) {
    return ("Search: " + RunWords.search(run) + ".\n")
        + RunWords.sprint(run)
            .map(words -> "Sprint: " + words)
            .orElse("No sprint from start to goal")
        + (".\nTimed for " + RunWords.timing(run))
        + run.assumed().inWords().map("; "::concat).orElse("")
        + ".";
  }

  private static String warnings(MazeFile maze) {
    return maze.warnings().stream()
        .map(warning -> "\n" + warning.message())
        .collect(Collectors.joining());
  }
}
