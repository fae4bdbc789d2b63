package org.micromouse.dsl.ui.run;

import com.google.common.collect.Iterables;
import com.google.common.collect.Range;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IProgressMonitor;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Evaluator;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.dsl.replay.DecidingText;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.replay.Replay;
import org.micromouse.dsl.replay.StopPlaces;
import org.micromouse.dsl.report.RunWords;
import org.micromouse.dsl.services.MazeException;
import org.micromouse.dsl.services.ReplayService;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Quadrant;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.motion.TimedRoute;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.PhaseRun;

/**
 * A run that is ready to be watched.
 *
 * @param contoursInUse for each frame, the strategy's contour that explains it; "" if it has none
 * @param quadrantCorners the posts at which the quadrants of its rules meet
 * @param timedSteps those of the timed run; all others are search
 */
record DisplayedRun(
    Plan plan,
    Maze maze,
    List<Frame> frames,
    List<String> contoursInUse,
    List<Cell> quadrantCorners,
    Range<Integer> timedSteps,
    Optional<TimedRoute> quickestRoute,
    Trail trail,
    List<SessionRun> runs,
    OptionalDouble totalSeconds,
    String figures) {
  static DisplayedRun of(LoadedStrategy strategy, MazeFile maze, IProgressMonitor monitor)
      throws MazeException {
    ReplayService.Result replayed =
        ReplayService.replay(strategy, maze, Faults.NONE, monitor::isCanceled);
    Replay replay = replayed.replay();
    return of(
        strategy,
        replay.maze(),
        replay.frames(),
        replay.timedFrames(),
        replay.result().timedRun().flatMap(PhaseRun::route),
        SessionRun.of(replayed.run(), replay),
        OptionalDouble.of(replayed.run().score().seconds()),
        figures(replayed.run()) + warnings(maze));
  }

  /** A real robot's steps so far. Nobody knows the walls that it has not seen. */
  static DisplayedRun ofRobot(LoadedStrategy strategy, List<Frame> frames) {
    Maze unknown = Maze.builder(frames.get(0).map().layout()).build();
    return of(
        strategy,
        unknown,
        frames,
        Range.closedOpen(0, 0),
        Optional.empty(),
        List.of(),
        OptionalDouble.empty(),
        "");
  }

  private static DisplayedRun of(
      LoadedStrategy strategy,
      Maze maze,
      List<Frame> frames,
      Range<Integer> timed,
      Optional<TimedRoute> quickest,
      List<SessionRun> runs,
      OptionalDouble totalSeconds,
      String figures) {
    Plan plan = strategy.plan();
    Usage usage = new Usage(plan, strategy.strategy().actions());
    return new DisplayedRun(
        plan,
        maze,
        frames,
        contoursInUse(usage, frames),
        quadrantCorners(plan, usage, maze.layout()),
        timed,
        quickest,
        new Trail(frames, timed),
        runs,
        totalSeconds,
        figures);
  }

  Frame frame(int step) {
    return frames.get(step);
  }

  int lastStep() {
    return frames.size() - 1;
  }

  /** A step is decided on the move; at the run's end the mouse has also braked to a stop. */
  OptionalDouble clockAt(int step) {
    return frame(step).ending().isPresent() && step == lastStep()
        ? totalSeconds
        : frame(step).seconds();
  }

  /** Whether a step's move ended in a crash or a pick-up, and not where it was meant to. */
  boolean isCutShort(int step) {
    return step < lastStep()
        && !frame(step + 1).cell().equals(Iterables.getLast(frame(step).path()));
  }

  /** The text that decided a step, innermost first. */
  List<DecidingText> decidersAt(int step) {
    return DecidingText.of(plan, frame(step));
  }

  List<Origin> placesPassedAt(int step) {
    return StopPlaces.passed(plan, frames, step);
  }

  /**
   * That of the step which last dropped a way by one, else the phase's, else the strategy's first.
   */
  private static List<String> contoursInUse(Usage usage, List<Frame> frames) {
    IdentityHashMap<Step, Optional<Flood>> known = new IdentityHashMap<>();
    Function<Step, Optional<Flood>> contourOf =
        step -> known.computeIfAbsent(step, usage::firstContourOf);
    Optional<Flood> first = usage.contours().stream().findFirst();
    List<String> names = new ArrayList<>();
    for (Frame frame : frames) {
      List<Step> steps = new ArrayList<>(frame.line().flatMap(Line::rule).stream().toList());
      frame.decision().stream()
          .flatMap(decision -> decision.steps().stream())
          .filter(trace -> trace.step().parts().isEmpty() && trace.kept() != trace.received())
          .forEach(trace -> steps.add(0, trace.step()));
      names.add(
          steps.stream()
              .flatMap(step -> contourOf.apply(step).stream())
              .findFirst()
              .or(() -> first)
              .map(Flood::id)
              .orElse(""));
    }
    return names;
  }

  private static List<Cell> quadrantCorners(Plan plan, Usage usage, Layout layout) {
    Evaluator sets = new Evaluator(plan, layout);
    Cell middle = new Cell(layout.width() / 2, layout.height() / 2);
    return usage.all(Cond.QuadrantIs.class).stream()
        .map(Cond.QuadrantIs::around)
        .distinct()
        .map(around -> around.map(sets::cells).orElse(List.of()))
        .map(
            cells ->
                cells.isEmpty() ? middle : new Cell(middle(cells, Cell::x), middle(cells, Cell::y)))
        .distinct()
        .toList();
  }

  private static int middle(List<Cell> cells, ToIntFunction<Cell> axis) {
    IntSummaryStatistics range = cells.stream().mapToInt(axis).summaryStatistics();
    return Quadrant.middle(range.getMin(), range.getMax());
  }

  private static String figures(ScoredRun run) {
    return ("Search: " + RunWords.search(run) + ".\n")
        + RunWords.sprint(run)
            .map(words -> "Sprint: " + words)
            .orElse("No sprint from start to goal")
        + (".\nTimed for " + RunWords.timing(run))
        + run.assumed().inWords().map("; "::concat).orElse("")
        + (run.score().runs().size() > 2
            ? ". In " + RunWords.contest(run).replaceFirst(";.*", "") + "."
            : ".");
  }

  private static String warnings(MazeFile maze) {
    return maze.warnings().stream()
        .map(warning -> "\n" + warning.message())
        .collect(Collectors.joining());
  }
}
