package org.micromouse.dsl.report;

import static org.micromouse.dsl.report.TextWidths.padded;
import static org.micromouse.dsl.report.TextWidths.widest;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.micromouse.dsl.simulation.RunReport;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Score;
import org.micromouse.runtime.sim.SprintProof;

/** Runs as the rows of a table whose widths are fixed beforehand, so that rows can stream. */
public final class RunTable {
  private static final List<String> FIGURES =
      List.of("search", "sprint", "  proved", "search s", "sprint s", "cell mm");
  private static final int OUTCOME_WIDTH = "missed-goal".length();

  private final int mazeWidth;
  private final int strategyWidth;

  public RunTable(Collection<String> mazes, Collection<String> strategies) {
    mazeWidth = Math.max("maze".length(), widest(mazes)) + 2;
    strategyWidth = Math.max("strategy".length(), widest(strategies)) + 2;
  }

  public String header() {
    return line("maze", "strategy", "outcome", FIGURES, "");
  }

  public String row(RunReport report) {
    List<String> figures = new ArrayList<>();
    String note = "";
    if (report.run().isPresent()) {
      RunResult result = report.run().get().result();
      Score score = report.run().get().score();
      figures.add(Integer.toString(result.searchMoves()));
      figures.add(result.timedRun().isPresent() ? Integer.toString(result.sprintMoves()) : "-");
      figures.add(result.proof() == SprintProof.NONE ? "no" : result.proof().word());
      figures.add(Wording.decimal(score.searchSeconds(), 1));
      figures.add(Wording.decimal(score.sprintSeconds(), 2));
      figures.add(Integer.toString(score.cellSize()));
      if (!result.finished()) {
        note = "at " + result.cell() + ": " + report.reason();
      }
    }
    return line(report.maze(), report.strategy(), report.outcome(), figures, note);
  }

  private String line(
      String maze, String strategy, String outcome, List<String> figures, String note) {
    StringBuilder line = new StringBuilder(padded(maze, mazeWidth));
    line.append(padded(strategy, strategyWidth))
        .append(Strings.padEnd(outcome, OUTCOME_WIDTH, ' '));
    for (int i = 0; i < figures.size(); i++) {
      line.append(Strings.padStart(figures.get(i), FIGURES.get(i).length() + 2, ' '));
    }
    return line.append("  ").append(note).toString().stripTrailing();
  }
}
