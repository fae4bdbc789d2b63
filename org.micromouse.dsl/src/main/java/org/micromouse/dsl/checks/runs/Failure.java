package org.micromouse.dsl.checks.runs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.micromouse.dsl.checks.space.Witness;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.FailingMaze;
import org.micromouse.dsl.limits.Limits;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Instruction;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.replay.Decision;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.replay.StepTrace;
import org.micromouse.runtime.engine.Driver;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeDrawing;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.motion.MotionModel;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.TimedRoute;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.PhaseRun;
import org.micromouse.runtime.sim.Preset;
import org.micromouse.runtime.sim.QuickestTime;
import org.micromouse.runtime.sim.RunResult;

/** Tells how a run broke a claim: where, by which rule, and on what maze. */
public final class Failure {
  /** A longer run is not replayed for its last choice, as a replay keeps every step. */
  private static final int MOST_MOVES_REPLAYED = 3_000;

  private final Plan plan;
  private final StrategyPlan strategy;
  private final Maze maze;
  private final List<Integer> switches;
  private final RunResult run;
  private final Optional<PhaseRun> lastPhase;
  private final Optional<Line> line;
  private final List<Frame> lastRound;

  public Failure(Plan plan, StrategyPlan strategy, MazeRun failed) {
    this.plan = plan;
    this.strategy = strategy;
    maze = failed.maze();
    switches = failed.switches();
    run = failed.result();
    lastPhase =
        run.finished() ? run.timedRun() : run.phases().stream().reduce((earlier, later) -> later);
    line =
        lastPhase
            .filter(phase -> run.outcome() != Outcome.MISSED_GOAL)
            .map(phase -> lineAtFault(strategy, phase, run));
    boolean isRuleAtFault = !run.finished() && line.flatMap(Line::rule).isPresent();
    boolean isShort = run.searchMoves() <= MOST_MOVES_REPLAYED;
    lastRound =
        isRuleAtFault && (isShort || run.outcome() == Outcome.STUCK) ? lastRound() : List.of();
  }

  /** Whether the run finished, and only its sprint was not the best. */
  public boolean finished() {
    return run.finished();
  }

  public Origin origin() {
    return line.map(failing -> failing.action().origin()).orElse(strategy.origin());
  }

  public FailingMaze maze() {
    return new FailingMaze(strategy.name(), maze, switches);
  }

  /** The step that left the mouse no way, if that is how the run ended. */
  public Optional<Step> stuckAt() {
    return lastRound.stream()
        .limit(run.ending() == Ending.NO_WAY ? 1 : 0)
        .flatMap(frame -> frame.decision().stream())
        .flatMap(decision -> decision.steps().stream())
        .filter(step -> step.kept() == Ways.NONE && step.received() != Ways.NONE)
        .map(StepTrace::step)
        .findFirst();
  }

  /** In one sentence. */
  public String message() {
    String name = "`" + strategy.name() + "`" + (switches.isEmpty() ? " " : switchesOn());
    String where = " on a solvable " + run.layout().width() + "x" + run.layout().height() + " maze";
    String at = where + ": at " + run.cell() + " heading " + run.heading().word();
    return name
        + switch (run.ending()) {
          case DONE -> worseSprint(where);
          case MISSED_GOAL -> "ends without having been in the goal" + where;
          case NO_KNOWN_ROUTE -> "stops" + at + " it knows no route for `" + lineText() + "`";
          case NO_WAY -> "gets stuck" + at + " no way is left" + choice();
          case RECURRED ->
              "loops" + at + " it has come round again with nothing new learnt" + choice();
          case PAST_LIMIT ->
              "does not finish"
                  + at
                  + " it passes the limit of "
                  + Limits.format(Numbers.MAX_MOVES)
                  + " steps"
                  + choice();
          case HIT_WALL ->
              "does not finish"
                  + where
                  + ": its robot skids in each of "
                  + (Driver.MAX_RESTARTS + 1)
                  + " tries at `"
                  + lineText()
                  + "`";
          case GOAL_WALLED_OFF, GAVE_UP, PICKED_UP ->
              throw new IllegalStateException(run.ending() + " needs a wrong reading or no route");
        };
  }

  /** The warning for a run that did not finish. */
  public Diagnostic diagnostic() {
    FailureAdvice advice = new FailureAdvice(plan, run, line, lastRound);
    return new Diagnostic(
        Code.FAILS_ON_MAZE,
        origin(),
        message(),
        (advice.words() + "\n" + drawing()).stripTrailing(),
        advice.fixes(),
        Optional.of(maze()));
  }

  /** The maze with the trail of the line at fault; nothing if it is too wide for a screen. */
  public String drawing() {
    if (!maze().fitsOnScreen()) {
      return "";
    }
    MazeDrawing plain = MazeDrawing.of(maze);
    return lastPhase.map(phase -> plain.route(phase.from(), phase.moves())).orElse(plain).text();
  }

  private String switchesOn() {
    String numbers = Witness.list(switches.stream().map(String::valueOf).toList());
    return (switches.size() == 1 ? ", with switch " : ", with switches ") + numbers + " on, ";
  }

  private String worseSprint(String where) {
    if (run.timedRun().isEmpty()) {
      return "has no sprint from the start to the goal" + where;
    }
    Optional<TimedRoute> route = run.timedRun().get().route();
    if (route.isEmpty()) {
      return String.format(
          Locale.ROOT,
          "sprints %d moves%s whose shortest route has %d: %s",
          run.sprintMoves(),
          where,
          MazeRoutes.shortest(maze).orElseThrow(),
          whyLonger());
    }
    Robot robot = run.timedRun().get().robotOr(strategy.robot().robot());
    return String.format(
        Locale.ROOT,
        "sprints %.3f s%s whose quickest route takes %.3f s, in cells of %d mm",
        MotionModel.seconds(route.get().ticks()),
        where,
        MotionModel.seconds(QuickestTime.ticks(maze, robot).orElseThrow()),
        robot.cellSizeIn(run.layout().width(), run.layout().height()));
  }

  private String whyLonger() {
    boolean aimsAtShortest =
        line.orElseThrow().action() instanceof Action.Sprint sprint
            && sprint.target() == Cells.Kept.GOAL
            && sprint.route() == Action.Best.SHORTEST;
    if (!aimsAtShortest) {
      return "the last sprint from the start to the goal is timed, and that is `"
          + lineText()
          + "`";
    }
    return sawShortestRoute()
        ? "it did not know that route when the sprint began"
        : "it never saw that route";
  }

  /** Whether the passages of the cells that the mouse has been in hold a shortest route. */
  private boolean sawShortestRoute() {
    Set<Cell> visited = new HashSet<>();
    run.phases().forEach(phase -> visited.addAll(phase.cells()));
    Maze.Builder seen = maze.toBuilder();
    for (int x = 0; x < run.layout().width(); x++) {
      for (int y = 0; y < run.layout().height(); y++) {
        Cell cell = new Cell(x, y);
        for (Heading side : RandomWalls.OWN_SIDES) {
          if (!visited.contains(cell) && !visited.contains(cell.next(side))) {
            seen.close(x, y, side);
          }
        }
      }
    }
    return MazeRoutes.shortest(seen.build()).equals(MazeRoutes.shortest(maze));
  }

  private String lineText() {
    return line.map(Line::text).orElse("");
  }

  /** The last choice among several ways in the round that repeats, or else the rule. */
  private String choice() {
    for (Frame frame : lastRound.stream().skip(1).toList()) {
      Optional<StepTrace> step = frame.decision().flatMap(Decision::decidingStep);
      if (step.isPresent() && run.ending() != Ending.NO_WAY) {
        return ("; at " + frame.cell() + " `" + step.get().ruleName() + "` chooses ")
            + (frame.turn().word() + " from " + Witness.list(frame.decision().get().offered()));
      }
    }
    return line.flatMap(Line::rule)
        .map(rule -> "; its rule is `" + rule.origin().brief() + "`")
        .orElse("");
  }

  /** The frames from the last one back to where the mouse last had the same cell and heading. */
  private List<Frame> lastRound() {
    List<Frame> frames =
        new ArrayList<>(
            StrategyCompiler.trace(plan, strategy)
                .replay(maze, Faults.NONE, Preset.ofSwitches(switches), () -> false)
                .frames());
    Collections.reverse(frames);
    Frame end = frames.get(0);
    int length = 1;
    while (length < frames.size()) {
      Frame frame = frames.get(length++);
      if (frame.cell().equals(end.cell()) && frame.heading() == end.heading()) {
        break;
      }
    }
    return List.copyOf(frames.subList(0, length));
  }

  /** The last phase, unless that ended properly and a {@code repeat} keeps beginning it again. */
  private static Line lineAtFault(StrategyPlan strategy, PhaseRun phase, RunResult run) {
    List<Instruction> program = Instruction.of(strategy.actions());
    Instruction current =
        program.stream()
            .filter(each -> each.line().number() == phase.phase().number())
            .findFirst()
            .orElseThrow();
    Line last = current.line();
    if (run.outcome() != Outcome.LOOPING
        || (last.action() instanceof Action.Search && comesRound(phase, run))) {
      return last;
    }
    return program.subList(0, current.position()).stream()
        .filter(earlier -> earlier.partner() > current.position())
        .map(Instruction::line)
        .filter(block -> block.action() instanceof Action.RepeatUntil)
        .reduce((outer, inner) -> inner)
        .orElse(last);
  }

  /** Whether the phase has been before where the run ends, with the same heading. */
  private static boolean comesRound(PhaseRun phase, RunResult run) {
    List<Cell> cells = phase.cells();
    return IntStream.range(0, phase.moves().length())
        .anyMatch(
            i ->
                cells.get(i).equals(run.cell())
                    && (i == 0 ? phase.heading() : phase.headingOf(i - 1)) == run.heading());
  }
}
