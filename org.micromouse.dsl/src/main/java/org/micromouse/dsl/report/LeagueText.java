package org.micromouse.dsl.report;

import static org.micromouse.dsl.report.TextWidths.padded;
import static org.micromouse.dsl.report.TextWidths.widest;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.LeagueRow;
import org.micromouse.dsl.compare.MazeResults;
import org.micromouse.dsl.compare.SkippedFile;
import org.micromouse.dsl.report.LeagueTable.Column;
import org.micromouse.dsl.report.LeagueTable.Style;

/** A league for a terminal. */
public final class LeagueText {
  private static final String GAP = "  ";
  private static final int HEADER_LINES = 2;

  private final League league;
  private final LeagueTable table;
  private final List<SkippedFile> skipped;

  private LeagueText(League league) {
    this.league = league;
    table = new LeagueTable(league);
    skipped = league.comparison().competitors().skipped();
  }

  public static String of(League league) {
    LeagueText text = new LeagueText(league);
    List<String> lines = new ArrayList<>(text.grid());
    lines.add("");
    lines.add(text.table.scope());
    lines.addAll(text.table.notes());
    List<String> tunings = text.table.tunings();
    if (!tunings.isEmpty()) {
      lines.add("");
      lines.addAll(tunings);
    }
    lines.addAll(text.worstMazes());
    return lines.stream().map(line -> line.stripTrailing() + "\n").collect(Collectors.joining());
  }

  private List<String> grid() {
    List<StringBuilder> lines = new ArrayList<>();
    for (int i = 0; i < HEADER_LINES + league.rows().size(); i++) {
      lines.add(new StringBuilder());
    }
    List<Column> columns = table.columns();
    List<String> skippedNames = skipped.stream().map(SkippedFile::name).toList();
    int rankWidth = append(columns.get(0), 0, lines);
    int nameWidth = append(columns.get(1), widest(skippedNames), lines);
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
    for (SkippedFile skip : skipped) {
      String rank = " ".repeat(rankWidth - 1) + "-";
      text.add(rank + GAP + padded(skip.name(), nameWidth) + GAP + skip.reason());
    }
    return text;
  }

  /** Adds a column to each line but the first, and returns its width. */
  private int append(Column column, int leastWidth, List<StringBuilder> lines) {
    List<String> cells = new ArrayList<>(List.of(column.title()));
    league.rows().forEach(row -> cells.add(column.cell().apply(row)));
    if (column.style() != Style.TEXT
        && cells.stream().anyMatch(cell -> cell.endsWith(LeagueTable.PENALTY_MARK))) {
      // Cells without the mark get a space instead, so that the digits stay aligned.
      cells.replaceAll(cell -> cell.endsWith(LeagueTable.PENALTY_MARK) ? cell : cell + " ");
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
    int width = widest(league.rows().stream().map(row -> row.competitor().name()).toList());
    for (LeagueRow row : league.rows()) {
      for (MazeResults results : league.worst(row, 1)) {
        String name = padded(row.competitor().name(), width);
        lines.add(GAP + name + GAP + results.file() + ": " + table.result(row, results));
      }
    }
    if (!lines.isEmpty()) {
      lines.addAll(
          0, List.of("", "Each strategy's worst maze, by " + league.measure().title() + ":"));
    }
    return lines;
  }
}
