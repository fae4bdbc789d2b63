package org.micromouse.dsl.checks.runs;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.micromouse.dsl.checks.runs.RunChecks.FailedRun;
import org.micromouse.dsl.checks.space.Witness;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.FailingMaze;
import org.micromouse.dsl.limits.Limits;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Instruction;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.dsl.replay.Decision;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.replay.StepTrace;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.maze.MazeDrawing;
import org.micromouse.runtime.sim.PhaseRun;
import org.micromouse.runtime.sim.RunResult;

/** Tells how a run failed: where, by which rule, and on what maze. */
final class FailureMessage {
  /** A longer run is not replayed for its last choice, as a replay keeps every step. */
  private static final int MOST_MOVES_REPLAYED = 3_000;

  private FailureMessage() {}

  static Diagnostic of(Plan plan, StrategyPlan strategy, FailedRun failed) {
    RunResult run = failed.result();
    Optional<PhaseRun> last = run.phases().stream().reduce((earlier, later) -> later);
    Optional<Line> line = last.map(phase -> lineAtFault(strategy, phase, run));
    String choice =
        line.flatMap(Line::rule)
            .map(rule -> lastChoice(plan, strategy, failed).orElse("its rule is " + quote(rule)))
            .map(words -> "; " + words)
            .orElse("");
    String message =
        String.format(
            Locale.ROOT,
            "`%s` %s on a solvable %sx%s maze: at %s heading %s %s%s",
            strategy.name(),
            run.outcome() == Outcome.STUCK ? "gets stuck" : "loops",
            run.layout().width(),
            run.layout().height(),
            run.cell(),
            run.heading().word(),
            cause(run.ending()),
            choice);
    MazeDrawing plain = MazeDrawing.of(failed.maze());
    String advice =
        mend(plan, run.ending(), line)
            + "\n"
            + last.map(phase -> plain.route(phase.from(), phase.moves())).orElse(plain).text()
            + "to replay it, save it with `mouse check --save-mazes DIR` and give it to `mouse run`";
    return new Diagnostic(
        Code.FAILS_ON_MAZE,
        line.map(failing -> failing.action().origin()).orElse(strategy.origin()),
        message,
        advice,
        List.of(),
        Optional.of(new FailingMaze(strategy.name(), failed.maze())));
  }

  private static String cause(Ending ending) {
    return switch (ending) {
      case RECURRED -> "it has come round again with nothing new learnt";
      case PAST_LIMIT -> "it passes the limit of " + Limits.format(Numbers.MAX_MOVES) + " steps";
      case NO_WAY -> "no way is left";
      default -> throw new IllegalArgumentException(ending + " is no fault of a strategy");
    };
  }

  private static String mend(Plan plan, Ending ending, Optional<Line> line) {
    Optional<Step> rule = line.flatMap(Line::rule);
    if (ending == Ending.NO_WAY) {
      return "let the phase end before its ways run out, as with `until explored`";
    } else if (rule.isEmpty()) {
      return "see that each round comes nearer to the condition after `repeat until`";
    }
    return new Usage(plan, List.of(rule.get())).contours().isEmpty()
        ? "give the mouse a memory: `explore`, a contour or `lowest visits`; and see that `until` can come true"
        : "let `lowest` of the contour decide first, and see that `until` holds at its target, where it is 1";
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
    if (run.outcome() == Outcome.STUCK
        || (last.action() instanceof Action.Search && comesRound(phase, run))) {
      return last;
    }
    return program.subList(0, current.position()).stream()
        .filter(earlier -> earlier.partner() > current.position())
        .map(Instruction::line)
        .filter(repeat -> repeat.until().isPresent())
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

  /** The last choice among several ways in the round that repeats, if there was one. */
  private static Optional<String> lastChoice(Plan plan, StrategyPlan strategy, FailedRun failed) {
    if (failed.result().searchMoves() > MOST_MOVES_REPLAYED) {
      return Optional.empty();
    }
    List<Frame> frames = StrategyCompiler.trace(plan, strategy).replay(failed.maze()).frames();
    Frame end = frames.get(frames.size() - 1);
    for (int i = frames.size() - 2; i >= 0; i--) {
      Frame frame = frames.get(i);
      Optional<StepTrace> step = frame.decision().flatMap(Decision::decidingStep);
      if (step.isPresent()) {
        return Optional.of(
            "at "
                + frame.cell()
                + " `"
                + step.get().ruleName()
                + "` chooses "
                + frame.turn().word()
                + " from "
                + Witness.list(frame.decision().get().offered()));
      }
      if (frame.cell().equals(end.cell()) && frame.heading() == end.heading()) {
        break;
      }
    }
    return Optional.empty();
  }

  private static String quote(Step rule) {
    return "`" + rule.origin().brief() + "`";
  }
}
