package org.micromouse.dsl.report;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.sim.RunResult;

/** The totals of one strategy over many mazes. */
public final class RunSummary {
  private final Map<String, Integer> outcomes = new LinkedHashMap<>();
  private int runs;
  private int finished;
  private int proved;
  private int sprinted;
  private long searchMoves;
  private long sprintMoves;

  public void add(RunReport report) {
    runs++;
    outcomes.merge(report.outcome(), 1, Integer::sum);
    if (report.run().isPresent() && report.run().get().result().outcome() == Outcome.FINISHED) {
      RunResult result = report.run().get().result();
      finished++;
      proved += result.proved() ? 1 : 0;
      sprinted += result.lastSprint().isPresent() ? 1 : 0;
      searchMoves += result.searchMoves();
      sprintMoves += result.sprintMoves();
    }
  }

  /** Follows the strategy's name. */
  public String text() {
    String counts =
        outcomes.entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .map(entry -> entry.getValue() + " " + entry.getKey())
            .collect(Collectors.joining(", "));
    String text = "on " + Wording.count(runs, "maze") + ": " + counts + ".";
    if (finished == 0) {
      return text;
    }
    return text
        + (" Finished runs average " + mean(searchMoves, finished) + " search moves")
        + (sprinted == 0 ? "" : " and " + mean(sprintMoves, sprinted) + " sprint moves")
        + ("; " + proved + " proved their route shortest.");
  }

  private static String mean(long total, int count) {
    return Wording.decimal((double) total / count, 1);
  }
}
