package org.micromouse.dsl.report;

import static org.micromouse.dsl.report.Markup.tag;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.LeagueRow;
import org.micromouse.dsl.compare.MazeResults;
import org.micromouse.dsl.compare.RunFigures;
import org.micromouse.dsl.compare.Sweep;

/** A league over one maze or more as an HTML page, which has no script and fetches nothing. */
public final class LeaguePage {
  /** Charts and pictures of more strategies could not be read; the table has them all. */
  private static final int MOST_SHOWN = 40;

  private static final String TITLE = "Micromouse league";

  private final League league;
  private final LeagueTable table;
  private final List<LeagueRow> shown;

  private LeaguePage(League league) {
    this.league = league;
    table = new LeagueTable(league);
    shown = league.rows().stream().limit(MOST_SHOWN).toList();
  }

  public static String of(League league) {
    return "<!DOCTYPE html>\n" + new LeaguePage(league).page() + "\n";
  }

  private Markup page() {
    Markup head =
        tag("head")
            .add(tag("meta").set("charset", "utf-8"))
            .add(tag("meta").set("name", "viewport").set("content", "width=device-width"))
            .add(tag("title").text(TITLE), tag("style").text(styleSheet()));
    Markup body = tag("body").add(tag("p", "kicker").text(TITLE), tag("h1").text(headline()));
    body.add(note(table.scope()), rows(), charts());
    if (shown.size() > 1) {
      String legend =
          "The percentage of mazes that the row's strategy won; a tie counts half. In bold, the gap"
              + " between the two means, with any penalties, is more than noise.";
      body.add(card("Head to head", legend, LeagueHtmlTables.headToHead(league, shown)));
    }
    if (!shown.isEmpty()) {
      body.add(routes());
    }
    return tag("html").set("lang", "en").add(head, body);
  }

  private String headline() {
    if (shown.isEmpty() || league.completed(shown.get(0)) == 0) {
      return "No strategy solved a maze" + table.withSprint();
    }
    LeagueRow first = shown.get(0);
    String name = first.competitor().name();
    if (shown.size() == 1) {
      return name + " solves " + first.solved() + " of " + league.mazes().size();
    }
    LeagueRow second = shown.get(1);
    if (league.rank(second) == 1) {
      return name + " shares the lead";
    }
    boolean clear =
        league.completed(second) < league.completed(first)
            || league.headToHead(first, second).isReal();
    return name + (clear ? " leads" : " leads, but within noise of " + second.competitor().name());
  }

  private Markup rows() {
    Markup card = tag("section").add(tag("div", "scroll").add(LeagueHtmlTables.rows(league)));
    table.tunings().forEach(text -> card.add(tag("p").text(text)));
    table.notes().forEach(text -> card.add(note(text)));
    league
        .comparison()
        .unreadable()
        .forEach(bad -> card.add(note(String.valueOf(bad.getMessage()))));
    if (shown.size() < league.rows().size()) {
      card.add(note("The rest of this page shows the first " + MOST_SHOWN + " strategies."));
    }
    return card;
  }

  private Markup charts() {
    LeagueCharts charts = new LeagueCharts(league);
    Markup row = tag("div", "charts");
    boolean penalties =
        league.rows().stream()
            .anyMatch(
                each -> !each.competitor().swept().isEmpty() && each.isPenalised(league.measure()));
    String sweepLegend =
        "The mean for each value."
            + (league.comparison().competitors().sweeps().size() > 1
                ? " The other constants have their best values."
                : "")
            + (penalties ? " " + LeagueTable.PENALTY_NOTE : "");
    for (Sweep sweep : league.comparison().competitors().sweeps()) {
      charts.sweep(sweep.constant()).ifPresent(chart -> row.add(card("Sweep", sweepLegend, chart)));
    }
    String spread =
        "The median, a box for the middle half of the mazes, and a line for 90% of them.";
    charts.spread(shown).ifPresent(chart -> row.add(card("From maze to maze", spread, chart)));
    String tradeOff =
        "Means, numbered by rank; lower left is better. Only strategies that solved every maze"
            + " with a sprint are shown.";
    charts
        .tradeOff(shown)
        .ifPresent(chart -> row.add(card("Search against sprint", tradeOff, chart)));
    return row;
  }

  private Markup routes() {
    List<MazeResults> byLength =
        league.mazes().stream()
            .sorted(Comparator.comparingInt(results -> results.shortest().orElseThrow()))
            .toList();
    MazeResults typical = byLength.get(byLength.size() / 2);
    Markup all = tag("div");
    for (LeagueRow row : shown) {
      Markup pictures = tag("div", "pictures").add(picture("typical", row, typical));
      league
          .worst(row, LeagueTable.WORST_MAZES)
          .forEach(results -> pictures.add(picture("worst", row, results)));
      Markup rank = tag("b").text(Integer.toString(league.rank(row)));
      Markup file = tag("small").text(row.competitor().file().toString());
      all.add(tag("h3").add(rank).text(row.competitor().name()).add(file), pictures);
    }
    String legend =
        "Each strategy on the same maze, one of median length, and on its worst. The search is"
            + " blue, the sprint orange, and a cross marks a failure. The figure is the "
            + (league.measure().title() + ".");
    return card("Routes", legend, all);
  }

  private Markup picture(String kind, LeagueRow row, MazeResults results) {
    String maze = String.valueOf(results.file().getFileName());
    Markup figure = tag("figure");
    if (!row.runOn(results).outcome().equals(RunFigures.MISFIT)) {
      figure.add(
          row.competitor()
              .runAgain(results, league.comparison().competitors().faults())
              .map(run -> RoutePicture.element(run.maze(), run.result(), results.file().toString()))
              .orElseGet(() -> note("The file has changed since it was compared.")));
    }
    Markup result =
        tag("span", row.runOn(results).solved() ? "" : "failed").text(table.result(row, results));
    return figure.add(tag("figcaption").add(tag("i").text(kind)).text(maze).add(result));
  }

  private static Markup card(String title, String legend, Markup content) {
    return tag("section")
        .add(tag("h2").text(title), note(legend), tag("div", "scroll").add(content));
  }

  private static Markup note(String text) {
    return tag("p", "note").text(text);
  }

  private static String styleSheet() {
    try {
      return Resources.toString(LeaguePage.class.getResource("league.css"), StandardCharsets.UTF_8);
    } catch (IOException missing) {
      throw new UncheckedIOException(missing);
    }
  }
}
