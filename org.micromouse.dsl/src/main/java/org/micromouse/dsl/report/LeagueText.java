package org.micromouse.dsl.report;

import static org.micromouse.dsl.report.TextWidths.padded;
import static org.micromouse.dsl.report.TextWidths.widest;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.micromouse.dsl.compare.Dropout;
import org.micromouse.dsl.compare.Heat;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.Standing;
import org.micromouse.dsl.report.LeagueTable.Column;
import org.micromouse.dsl.report.LeagueTable.Style;

/** A league for a terminal. */
public final class LeagueText {
  private static final String GAP = "  ";
  private static final int HEADER_LINES = 2;

  private final League league;
  private final LeagueTable table;
  private final List<Dropout> dropouts;

  private LeagueText(League league) {
    this.league = league;
    table = new LeagueTable(league);
    dropouts = league.comparison().lineup().dropouts();
  }

  public static String of(League league) {
    LeagueText text = new LeagueText(league);
    List<String> lines = new ArrayList<>(text.grid());
    lines.add("");
    lines.add(text.table.scope());
    lines.addAll(text.table.notes());
    lines.addAll(text.worstMazes());
    return lines.stream().map(line -> line.stripTrailing() + "\n").collect(Collectors.joining());
  }

  private List<String> grid() {
    List<StringBuilder> lines = new ArrayList<>();
    for (int i = 0; i < HEADER_LINES + league.standings().size(); i++) {
      lines.add(new StringBuilder());
    }
    List<Column> columns = table.columns();
    List<String> dropoutNames = dropouts.stream().map(Dropout::name).toList();
    int rankWidth = append(columns.get(0), 0, lines);
    int nameWidth = append(columns.get(1), widest(dropoutNames), lines);
    for (int i = 2; i < columns.size(); i++) {
      Column column = columns.get(i);
      if (!column.group().equals(columns.get(i - 1).group())) {
        lines.forEach(line -> line.append(' '));
        String heading = padded(lines.get(0).toString(), lines.get(1).length()) + column.group();
        lines.set(0, new StringBuilder(heading));
      }
      append(column, 0, lines);
    }
    List<String> text = new ArrayList<>(lines.stream().map(String::valueOf).toList());
    for (Dropout dropout : dropouts) {
      String rank = " ".repeat(rankWidth - 1) + "-";
      text.add(rank + GAP + padded(dropout.name(), nameWidth) + GAP + dropout.reason());
    }
    return text;
  }

  /** Adds a column to each line but the first, and returns its width. */
  private int append(Column column, int leastWidth, List<StringBuilder> lines) {
    List<String> cells = new ArrayList<>(List.of(column.title()));
    league.standings().forEach(row -> cells.add(column.cell().apply(row)));
    if (column.style() != Style.TEXT
        && cells.stream().anyMatch(cell -> cell.endsWith(LeagueTable.CHARGED))) {
      // The mark hangs out, so that the digits stay in line.
      cells.replaceAll(cell -> cell.endsWith(LeagueTable.CHARGED) ? cell : cell + " ");
    }
    int width = Math.max(leastWidth, widest(cells));
    for (int i = 0; i < cells.size(); i++) {
      String cell = cells.get(i);
      lines
          .get(i + 1)
          .append(
              column.style() == Style.TEXT
                  ? padded(cell, width)
                  : Strings.padStart(cell, width, ' '))
          .append(GAP);
    }
    return width;
  }

  private List<String> worstMazes() {
    List<String> lines = new ArrayList<>();
    int width = widest(league.standings().stream().map(row -> row.entrant().name()).toList());
    for (Standing row : league.standings()) {
      for (Heat heat : league.worst(row, 1)) {
        String name = padded(row.entrant().name(), width);
        lines.add(GAP + name + GAP + heat.file() + ": " + table.result(row, heat));
      }
    }
    if (!lines.isEmpty()) {
      lines.addAll(
          0, List.of("", "Worst maze, by " + league.measure().title() + " behind the best:"));
    }
    return lines;
  }
}
