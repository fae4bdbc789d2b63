package org.micromouse.dsl.report;

import static org.micromouse.dsl.report.Markup.tag;

import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.LeagueRow;
import org.micromouse.dsl.compare.Measure;

/** A league's charts. Each is empty where there is nothing to draw. */
final class LeagueCharts {
  private static final int ROW = 26;
  private static final int HEIGHT = 360;
  private static final int LEFT = 64;
  private static final int NAMES_WIDTH = 190;
  private static final int LONGEST_NAME = 24;

  private final League league;
  private final Measure measure;

  LeagueCharts(League league) {
    this.league = league;
    measure = league.measure();
  }

  /**
   * A box for the middle half of each strategy's figures, and whiskers for 90% of them. A strategy
   * that failed a maze gets no box, since its easy mazes alone would make it look too good.
   */
  Optional<Markup> spread(List<LeagueRow> rows) {
    List<double[]> boxes = rows.stream().map(this::percentiles).toList();
    if (boxes.stream().allMatch(box -> box.length == 0)) {
      return Optional.empty();
    }
    Chart chart = new Chart(NAMES_WIDTH, Chart.TOP + rows.size() * ROW + Chart.FOOT);
    ChartAxis x = chart.across(measure.title(), boxes.stream().flatMapToDouble(Arrays::stream));
    for (int i = 0; i < rows.size(); i++) {
      LeagueRow row = rows.get(i);
      double y = Chart.TOP + (i + 0.5) * ROW;
      double[] at = Arrays.stream(boxes.get(i)).map(x::pixel).toArray();
      Markup mark =
          mark(row).add(Chart.label("end", x.from() - 12, y, shortened(row.competitor().name())));
      if (at.length == 0) {
        int missing = league.mazes(measure).size() - figures(row).length;
        mark.add(
            Chart.label(
                "tick start", x.from() + 6, y, "no figure on " + Wording.count(missing, "maze")));
      } else {
        mark.add(Chart.line("whisker", at[0], y, at[4], y), Chart.line("box", at[1], y, at[3], y))
            .add(Chart.line("median", at[2], y - 9, at[2], y + 9));
      }
      chart.svg().add(mark);
    }
    return Optional.of(chart.svg());
  }

  /** Search time against sprint time, for the strategies that have both on every maze. */
  Optional<Markup> tradeOff(List<LeagueRow> shown) {
    Measure search = Measure.SEARCH_SECONDS;
    Measure sprint = Measure.SPRINT_SECONDS;
    List<LeagueRow> rows =
        shown.stream()
            .filter(row -> row.mean(sprint).isPresent() && !row.missingFigures().contains(sprint))
            .toList();
    if (rows.size() < 2) {
      return Optional.empty();
    }
    Chart chart = new Chart(LEFT, HEIGHT);
    ChartAxis x = chart.across(search.title(), rows.stream().mapToDouble(row -> mean(row, search)));
    ChartAxis y = chart.upward(sprint.title(), rows.stream().mapToDouble(row -> mean(row, sprint)));
    for (LeagueRow row : Lists.reverse(rows)) {
      double across = x.pixel(mean(row, search));
      double up = y.pixel(mean(row, sprint));
      Markup rank = Chart.label("rank", across, up, Integer.toString(league.rank(row)));
      chart.svg().add(mark(row).add(Chart.dot(across, up, 10), rank));
    }
    return Optional.of(chart.svg());
  }

  /**
   * The league's measure over the values of one swept constant: a line for each strategy, with its
   * other constants as in its best row.
   */
  Optional<Markup> sweep(String constant) {
    List<LeagueRow> rows = league.curve(constant);
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    Chart chart = new Chart(LEFT, HEIGHT);
    ChartAxis x = chart.across(constant, rows.stream().mapToDouble(row -> swept(row, constant)));
    ChartAxis y =
        chart.upward(measure.title(), rows.stream().mapToDouble(row -> mean(row, measure)));
    Map<List<Object>, StringJoiner> curves = new LinkedHashMap<>();
    List<Markup> dots = new ArrayList<>();
    for (LeagueRow row : rows) {
      double across = x.pixel(swept(row, constant));
      double up = y.pixel(mean(row, measure));

      curves
          .computeIfAbsent(row.competitor().family(), key -> new StringJoiner(" "))
          .add(Markup.number(across) + "," + Markup.number(up));
      Markup dot = mark(row).add(Chart.dot(across, up, 5));
      dots.add(
          row.isPenalised(measure)
              ? dot.add(Chart.label("penalty", across, up - 11, LeagueTable.PENALTY_MARK))
              : dot);
    }
    curves
        .values()
        .forEach(curve -> chart.svg().add(tag("polyline").set("points", curve.toString())));
    dots.forEach(chart.svg()::add);
    return Optional.of(chart.svg());
  }

  private double[] percentiles(LeagueRow row) {
    return row.missingFigures().contains(measure) || row.mean(measure).isEmpty()
        ? new double[0]
        : Doubles.toArray(
            Quantiles.percentiles().indexes(5, 25, 50, 75, 95).compute(figures(row)).values());
  }

  private double[] figures(LeagueRow row) {
    return league.mazes().stream()
        .flatMapToDouble(results -> row.runOn(results).value(measure).stream())
        .toArray();
  }

  /** An SVG group in the strategy's colour, with its name as the tooltip. */
  private Markup mark(LeagueRow row) {
    boolean failing = row.missingFigures().contains(measure);
    return tag("g", failing ? "failing" : league.rank(row) == 1 ? "first" : "other")
        .add(tag("title").text(row.competitor().name()));
  }

  private static double mean(LeagueRow row, Measure which) {
    return row.mean(which).orElseThrow();
  }

  private static int swept(LeagueRow row, String constant) {
    return Objects.requireNonNull(row.competitor().swept().get(constant));
  }

  /** Keeps the end, where file names and swept values tell strategies apart. */
  private static String shortened(String name) {
    int excess = name.codePointCount(0, name.length()) - LONGEST_NAME;
    return excess <= 0 ? name : "…" + name.substring(name.offsetByCodePoints(0, excess + 1));
  }
}
