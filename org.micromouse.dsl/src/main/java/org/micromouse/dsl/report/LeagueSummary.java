package org.micromouse.dsl.report;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.LeagueRow;
import org.micromouse.dsl.compare.Measure;

/** The first strategies of a league in a sentence each, with plain means and no penalties. */
public final class LeagueSummary {
  private static final int MOST_NAMED = 3;

  private LeagueSummary() {}

  public static String of(League league, String folder) {
    List<String> lines = new ArrayList<>();
    league.rows().stream()
        .limit(MOST_NAMED)
        .forEach(row -> lines.add(sentence(league, row, folder)));
    Wording.assumptions(league.assumptions()).ifPresent(lines::add);
    return String.join("\n", lines);
  }

  private static String sentence(League league, LeagueRow row, String folder) {
    String solved =
        (row.competitor().name() + " solves " + row.solved() + " of ")
            + (Wording.count(league.mazes().size(), "solvable maze") + " in " + folder);
    OptionalDouble mean = league.meanOfSolved(row, Measure.SEARCH_MOVES);
    if (mean.isEmpty()) {
      return solved + ".";
    }
    return (solved + " and proves " + row.proved() + "; those that it solves take ")
        + (Wording.decimal(mean, 1) + " search moves on average. Seconds are for robot ")
        + (row.competitor().strategy().robot().name() + ", ")
        + (Wording.cellSizes(league.cellSizes(row)) + ".");
  }
}
