package org.micromouse.dsl.report;

import static org.micromouse.dsl.report.Markup.tag;

import java.util.List;
import java.util.Locale;
import org.micromouse.dsl.compare.HeadToHead;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.LeagueRow;
import org.micromouse.dsl.compare.SkippedFile;
import org.micromouse.dsl.report.LeagueTable.Column;

/** A league's HTML tables. */
final class LeagueHtmlTables {
  private LeagueHtmlTables() {}

  static Markup rows(League league) {
    List<Column> columns = new LeagueTable(league).columns();
    Markup titles = tag("tr");
    columns.forEach(column -> titles.add(tag("th", cssClass(column)).text(column.title())));
    Markup body = tag("tbody");
    for (LeagueRow standing : league.rows()) {
      Markup row =
          tag("tr", league.rank(standing) == 1 && league.completed(standing) > 0 ? "first" : "");
      columns.forEach(column -> row.add(cell(column, standing)));
      body.add(row);
    }
    for (SkippedFile skip : league.comparison().competitors().skipped()) {
      body.add(
          tag("tr", "skipped")
              .add(tag("td").text("-"), tag("td", "text").text(skip.name()))
              .add(tag("td", "text").set("colspan", columns.size() - 2).text(skip.reason())));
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

  private static Markup cell(Column column, LeagueRow standing) {
    return tag("td", cssClass(column)).text(column.cell().apply(standing));
  }

  private static String cssClass(Column column) {
    return column.style().name().toLowerCase(Locale.ROOT);
  }

  /** For each pair, the share of the mazes that the row's strategy won. */
  static Markup headToHead(League league, List<LeagueRow> shown) {
    Markup head = tag("tr").add(tag("th"));
    Markup body = tag("tbody");
    for (LeagueRow one : shown) {
      String rank = Integer.toString(league.rank(one));
      head.add(tag("th").set("title", one.competitor().name()).text(rank));
      Markup row = tag("tr").add(tag("th").text(one.competitor().name()).add(tag("b").text(rank)));
      for (LeagueRow other : shown) {
        row.add(
            one.equals(other)
                ? tag("td", "self")
                : headToHead(league.headToHead(one, other), one, other));
      }
      body.add(row);
    }
    return tag("table", "pairs").add(tag("thead").add(head), body);
  }

  private static Markup headToHead(HeadToHead headToHead, LeagueRow one, LeagueRow other) {
    int decided = headToHead.wins() + headToHead.losses();
    double share = (headToHead.wins() + headToHead.ties() / 2.0) / (decided + headToHead.ties());
    String tally =
        headToHead.wins()
            + " won, "
            + headToHead.losses()
            + " lost, "
            + headToHead.ties()
            + " tied";
    return tag("td", (share < 0.5 ? "lost" : "won") + (headToHead.isReal() ? " real" : ""))
        .set("style", "--strength:" + Markup.number(Math.abs(share - 0.5)))
        .set(
            "title",
            one.competitor().name() + " against " + other.competitor().name() + ": " + tally)
        .text(decided == 0 ? "=" : Long.toString(Math.round(100 * share)));
  }
}
