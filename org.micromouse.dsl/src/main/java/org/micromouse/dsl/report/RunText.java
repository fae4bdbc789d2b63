package org.micromouse.dsl.report;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMultimap;
import com.google.common.collect.Multimap;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.replay.Decision;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.replay.Replay;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.runtime.engine.contours.Contour;
import org.micromouse.runtime.engine.contours.ContourSnapshot;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.maze.MazeDrawing;
import org.micromouse.runtime.sim.ContestRun;
import org.micromouse.runtime.sim.PhaseRun;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Score;

/** One run as text: its drawing, figures, steps and contours. */
public final class RunText {
  private static final int MOST_RUNS_LISTED = 20;

  private RunText() {}

  /** The maze with the timed run drawn in, or with the whole trail if there is no timed run. */
  public static String drawing(ScoredRun run) {
    RunResult result = run.result();
    MazeDrawing drawing = MazeDrawing.of(run.maze());
    boolean sprinted = result.sprintMoves() > 0;
    for (PhaseRun phase : sprinted ? result.timedRun().stream().toList() : result.phases()) {
      drawing.route(phase.from(), phase.moves());
    }
    return drawing.text();
  }

  public static String figures(ScoredRun run) {
    RunResult result = run.result();
    Score score = run.score();
    StringJoiner lines = new StringJoiner("\n", "", "\n");
    String ending =
        result.finished()
            ? result.outcome().word()
            : result.describeEnding().replace(result.reason(), run.reason());
    lines.add(result.strategy() + " on " + run.mazeName() + ": " + ending);
    lines.add("  search  " + RunWords.search(run));
    RunWords.sprint(run).ifPresent(words -> lines.add("  sprint  " + words));
    lines.add(
        ("  score   APEC " + Wording.decimal(score.apec(), 2))
            + (", fastest run " + Wording.decimal(score.fastestRun(), 2))
            + (", mms " + Wording.decimal(score.mms(), 1))
            + ("; " + RunWords.timing(run)));
    lines.add("  contest " + RunWords.contest(run));
    for (ContestRun each :
        score.runs().subList(0, Math.min(score.runs().size(), MOST_RUNS_LISTED))) {
      lines.add("  run %-3d %s".formatted(each.number(), RunWords.contestRun(run, each)));
    }
    if (score.runs().size() > MOST_RUNS_LISTED) {
      lines.add(
          "          and "
              + (score.runs().size() - MOST_RUNS_LISTED)
              + " more; --format json lists them all");
    }
    RunWords.savedMap(run).ifPresent(words -> lines.add("  note    " + words));
    run.assumed().inWords().ifPresent(words -> lines.add("  note    " + words));
    return lines.toString();
  }

  /** Each step with the rule that decided it, under the heading of its phase. */
  public static String steps(Replay replay) {
    return steps(replay.frames(), ImmutableMultimap.of());
  }

  /** The same with remarks, each before the frame with its index. */
  public static String steps(List<Frame> frames, Multimap<Integer, String> remarks) {
    StringBuilder text = new StringBuilder();
    int phase = 0;
    int number = 0;
    for (Frame frame : frames) {
      appendRemarks(text, remarks.get(number));
      if (frame.line().isPresent() && frame.line().get().number() != phase) {
        Line line = frame.line().get();
        phase = line.number();
        text.append(line.text()).append("  [").append(line.action().origin().fileAndLine());
        text.append("]\n");
      }
      text.append(Strings.padStart(Integer.toString(++number), 5, ' ')).append("  ");
      text.append(Strings.padEnd(frame.cell().toString(), 8, ' '));
      text.append(Strings.padEnd(frame.heading().word(), 7, ' '));
      text.append(frame.explanation());
      frame.decision().ifPresent(decision -> appendReasons(text, frame, decision));
      text.append('\n');
    }
    appendRemarks(text, remarks.get(number));
    return text.toString();
  }

  private static void appendRemarks(StringBuilder text, Collection<String> remarks) {
    remarks.forEach(remark -> text.append("    !  ").append(remark).append('\n'));
  }

  /** The mouse's map at the end, once for each contour, with that contour's numbers. */
  public static String contours(Frame last) {
    Map<String, ContourSnapshot> contours =
        last.contours().isEmpty() ? Map.of("of the last phase", last.guide()) : last.contours();
    WallMap map = last.map();
    StringBuilder text = new StringBuilder();
    contours.forEach(
        (name, snapshot) -> {
          Contour contour = snapshot.flood();
          text.append("Contour ").append(name).append(", on the mouse's map at the end");
          text.append(" (. is unknown, ~ and : are virtual walls)\n");
          text.append(
              MazeDrawing.of(
                      map.layout(),
                      (x, y, side) -> MazeDrawing.Edge.valueOf(map.wallAt(x, y, side).name()))
                  .labels(cell -> label(contour.valueAt(cell.x(), cell.y())))
                  .text());
        });
    return text.toString();
  }

  private static void appendReasons(StringBuilder text, Frame frame, Decision decision) {
    decision
        .decidingStep()
        .ifPresent(step -> text.append("  [").append(step.origin().fileAndLine()).append(']'));
    frame
        .losers()
        .forEach(
            (way, why) ->
                text.append('\n').append(" ".repeat(24)).append("not " + way.word() + ": " + why));
  }

  private static String label(int value) {
    return value == Numbers.UNREACHABLE ? " " : Integer.toString(value);
  }
}
