package org.micromouse.dsl.report;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.checks.runs.MazeRun;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeDrawing;

/** The verdicts on a strategy, for a person or as lines of JSON. */
public final class VerdictReport {
  private static final String INDENT = "    ";
  private static final String TOO_WIDE = "The maze is too wide to show; --save-mazes writes it.";

  private VerdictReport() {}

  /**
   * A strategy that fails to solve a maze has its other claim fail there too, which is said once.
   */
  public static String text(Path file, List<Verdict> verdicts, Optional<MazeRun> worst) {
    Verdict first = verdicts.get(0);
    StringBuilder text = new StringBuilder();
    text.append(first.strategy()).append(" (" + file + ":" + first.origin().line() + ")\n");
    for (Verdict verdict : verdicts) {
      text.append("  ").append(verdict.headline()).append('\n');
      if (!verdict.equals(first) && verdict.reason().equals(first.reason())) {
        text.append(INDENT).append("For the same reason.\n");
        continue;
      }
      text.append(verdict.reason().replace(". ", ".\n").indent(INDENT.length()));
      verdict
          .maze()
          .map(it -> it.fitsOnScreen() ? drawn(it.maze()) : TOO_WIDE)
          .ifPresent(maze -> text.append(maze.indent(INDENT.length())));
    }
    worst.ifPresent(run -> text.append("  worst maze found: ").append(words(run)).append('\n'));
    return text.toString();
  }

  /** The worst maze belongs to the line of {@code solves}. */
  public static String json(Path file, Verdict verdict, Optional<MazeRun> worst) {
    JsonObject json = new JsonObject();
    json.addProperty("file", file.toString());
    json.addProperty("strategy", verdict.strategy());
    json.addProperty("claim", verdict.claim().word());
    json.addProperty("verdict", verdict.answer().word());
    json.addProperty("reason", verdict.reason());
    json.addProperty("line", verdict.line().line());
    verdict.maze().ifPresent(failing -> json.addProperty("maze", drawn(failing.maze())));
    if (verdict.claim() == Claim.SOLVES && worst.isPresent()) {
      json.addProperty("worstMoves", worst.get().result().searchMoves());
      json.addProperty("worstMaze", drawn(worst.get().maze()));
    }
    return json.toString();
  }

  private static String words(MazeRun run) {
    Layout layout = run.maze().layout();
    return (Wording.count(run.result().searchMoves(), "search move") + " in ")
        + (layout.width() + "x" + layout.height() + " cells");
  }

  private static String drawn(Maze maze) {
    return MazeDrawing.of(maze).text();
  }
}
