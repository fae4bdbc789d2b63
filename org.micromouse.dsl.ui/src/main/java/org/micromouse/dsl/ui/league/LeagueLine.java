package org.micromouse.dsl.ui.league;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.LeagueRow;
import org.micromouse.dsl.compare.SkippedFile;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.report.LeagueTable;
import org.micromouse.dsl.ui.Column;

/** A line of the League view: a strategy's row, or else a file that could not take part. */
record LeagueLine(
    String name,
    Path file,
    Optional<LeagueRow> row,
    List<Verdict> verdicts,
    Optional<SkippedFile> skipped) {
  private static final Pattern LEADING_NUMBER = Pattern.compile("^[-+]?\\d+(\\.\\d+)?");

  static List<LeagueLine> of(League league, List<List<Verdict>> verdicts) {
    List<LeagueLine> lines = new ArrayList<>();
    for (LeagueRow row : league.rows()) {
      lines.add(
          new LeagueLine(
              row.competitor().name(),
              row.competitor().file(),
              Optional.of(row),
              verdicts.get(row.index()),
              Optional.empty()));
    }
    for (SkippedFile skipped : league.comparison().competitors().skipped()) {
      lines.add(
          new LeagueLine(
              skipped.name(), skipped.file(), Optional.empty(), List.of(), Optional.of(skipped)));
    }
    return lines;
  }

  /**
   * Those of the command line, with the verdicts after the name. The turns give way to them, and
   * the measures that do not rank come last, where a small screen may cut them off.
   */
  static List<Column<LeagueLine>> columns(League league) {
    List<Column<LeagueLine>> columns = new ArrayList<>();
    new LeagueTable(league)
        .columns().stream()
            .filter(
                shared ->
                    !shared.title().equals("turns") || shared.style() == LeagueTable.Style.RANKED)
            .sorted(
                Comparator.comparing(
                    shared -> isMeasure(shared) && shared.style() != LeagueTable.Style.RANKED))
            .forEach(shared -> columns.add(column(shared)));
    columns.set(1, Column.words("Strategy", LeagueLine::name).faultyIf(line -> line.row.isEmpty()));
    columns.add(
        2,
        Column.<LeagueLine>words(
                "Solves",
                line -> line.skipped.map(LeagueLine::cause).orElse(line.answer(Claim.SOLVES)))
            .faultyIf(
                line ->
                    line.row.isEmpty()
                        || line.verdict(Claim.SOLVES).flatMap(Verdict::maze).isPresent()));
    columns.add(3, Column.words("Shortest", line -> line.answer(Claim.SHORTEST)));
    return columns;
  }

  Optional<Verdict> verdict(Claim claim) {
    return verdicts.stream().filter(verdict -> verdict.claim() == claim).findFirst();
  }

  private static String cause(SkippedFile skipped) {
    return switch (skipped.cause()) {
      case UNREADABLE -> "unreadable";
      case ERRORS -> "has errors";
      case NO_STRATEGY -> "no strategy";
    };
  }

  private String answer(Claim claim) {
    return verdict(claim).map(verdict -> verdict.answer().word()).orElse("");
  }

  private static boolean isMeasure(LeagueTable.Column shared) {
    return !shared.group().isEmpty() && !shared.group().contains(" ");
  }

  private static Column<LeagueLine> column(LeagueTable.Column shared) {
    String title =
        isMeasure(shared)
            ? shared.group() + " " + shared.title().replace("seconds", "s")
            : shared.title();
    Function<LeagueLine, String> text = line -> line.row.map(shared.cell()).orElse("");
    return new Column<>(
        title.substring(0, 1).toUpperCase(Locale.ROOT) + title.substring(1),
        shared.style() != LeagueTable.Style.TEXT,
        text,
        Comparator.comparing(text.andThen(LeagueLine::number)).thenComparing(text),
        line -> false);
  }

  /** A cell such as "+1.02 real" or "241.94*" is sorted by its number. */
  private static double number(String cell) {
    Matcher number = LEADING_NUMBER.matcher(cell);
    return number.find() ? Double.parseDouble(number.group()) : Double.MAX_VALUE;
  }
}
