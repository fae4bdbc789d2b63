package org.micromouse.dsl.report;

import static org.micromouse.dsl.report.Markup.tag;

import java.util.List;
import java.util.Locale;
import org.micromouse.dsl.compare.Dropout;
import org.micromouse.dsl.compare.Duel;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.Standing;
import org.micromouse.dsl.report.LeagueTable.Column;

/** A league's HTML tables. */
final class LeagueGrids {
  private LeagueGrids() {}

  static Markup standings(League league) {
    List<Column> columns = new LeagueTable(league).columns();
    Markup titles = tag("tr");
    columns.forEach(column -> titles.add(tag("th", cssClass(column)).text(column.title())));
    Markup body = tag("tbody");
    for (Standing standing : league.standings()) {
      Markup row =
          tag("tr", league.rank(standing) == 1 && league.completed(standing) > 0 ? "first" : "");
      columns.forEach(column -> row.add(cell(column, standing)));
      body.add(row);
    }
    for (Dropout dropout : league.comparison().lineup().dropouts()) {
      body.add(
          tag("tr", "dropout")
              .add(tag("td").text("-"), tag("td", "text").text(dropout.name()))
              .add(tag("td", "text").set("colspan", columns.size() - 2).text(dropout.reason())));
    }
    return tag("table", "league").add(tag("thead").add(groups(columns), titles), body);
  }

  private static Markup groups(List<Column> columns) {
    Markup row = tag("tr");
    int span = 1;
    for (int i = 0; i < columns.size(); i++, span++) {
      String group = columns.get(i).group();
      if (i + 1 == columns.size() || !columns.get(i + 1).group().equals(group)) {
        row.add(tag("th", group.isEmpty() ? "" : "group").set("colspan", span).text(group));
        span = 0;
      }
    }
    return row;
  }

  private static Markup cell(Column column, Standing standing) {
    return tag("td", cssClass(column)).text(column.cell().apply(standing));
  }

  private static String cssClass(Column column) {
    return column.style().name().toLowerCase(Locale.ROOT);
  }

  /** For each pair, the share of the mazes that the row's strategy won. */
  static Markup headToHead(League league, List<Standing> shown) {
    Markup head = tag("tr").add(tag("th"));
    Markup body = tag("tbody");
    for (Standing one : shown) {
      String rank = Integer.toString(league.rank(one));
      head.add(tag("th").set("title", one.entrant().name()).text(rank));
      Markup row = tag("tr").add(tag("th").text(one.entrant().name()).add(tag("b").text(rank)));
      for (Standing other : shown) {
        row.add(one.equals(other) ? tag("td", "self") : duel(league.duel(one, other), one, other));
      }
      body.add(row);
    }
    return tag("table", "duels").add(tag("thead").add(head), body);
  }

  private static Markup duel(Duel duel, Standing one, Standing other) {
    int decided = duel.wins() + duel.losses();
    double share = (duel.wins() + duel.ties() / 2.0) / (decided + duel.ties());
    String tally = duel.wins() + " won, " + duel.losses() + " lost, " + duel.ties() + " tied";
    return tag("td", (share < 0.5 ? "lost" : "won") + (duel.isReal() ? " real" : ""))
        .set("style", "--strength:" + Markup.number(Math.abs(share - 0.5)))
        .set("title", one.entrant().name() + " against " + other.entrant().name() + ": " + tally)
        .text(decided == 0 ? "=" : Long.toString(Math.round(100 * share)));
  }
}
