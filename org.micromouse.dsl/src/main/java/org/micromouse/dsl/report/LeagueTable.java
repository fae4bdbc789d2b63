package org.micromouse.dsl.report;

import com.google.common.base.Joiner;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SortedSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.micromouse.dsl.compare.HeadToHead;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.LeagueRow;
import org.micromouse.dsl.compare.MazeResults;
import org.micromouse.dsl.compare.Measure;
import org.micromouse.dsl.compare.RunFigures;
import org.micromouse.dsl.compare.Tuning;
import org.micromouse.dsl.plan.ContestPlan;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.runtime.motion.Contest;
import org.micromouse.runtime.sim.Faults;

/** The columns and notes of a league, which the terminal, the HTML page and the IDE share. */
public final class LeagueTable {
  /** Neighbouring columns with the same group share it as a heading. */
  public record Column(String group, String title, Style style, Function<LeagueRow, String> cell) {}

  /** What a column holds. */
  public enum Style {
    TEXT,
    NUMBER,
    /** The number that the league is ranked by. */
    RANKED
  }

  static final String PENALTY_MARK = "*";
  static final String PENALTY_NOTE =
      PENALTY_MARK
          + " Includes penalties: each maze that the strategy failed, or where it has no such"
          + " figure, counts as twice the worst figure of any run.";
  static final int WORST_MAZES = 3;

  private static final String AGAINST = "against the first";

  private final League league;

  public LeagueTable(League league) {
    this.league = league;
  }

  public List<Column> columns() {
    List<Column> columns = new ArrayList<>();
    columns.add(new Column("", "#", Style.NUMBER, row -> Integer.toString(league.rank(row))));
    columns.add(new Column("", "strategy", Style.TEXT, row -> row.competitor().name()));
    if (robots().size() > 1) {
      columns.add(
          new Column("", "robot", Style.TEXT, row -> names(row.competitor().strategy().robots())));
    }
    if (contests().size() > 1) {
      columns.add(
          new Column(
              "", "contest", Style.TEXT, row -> row.competitor().strategy().contest().name()));
    }
    if (cellSizes().size() > 1) {
      columns.add(
          new Column(
              "", "cell mm", Style.TEXT, row -> Joiner.on(", ").join(league.cellSizes(row))));
    }
    columns.add(new Column("", "solved", Style.NUMBER, row -> Integer.toString(row.solved())));
    columns.add(new Column("", "proved", Style.NUMBER, row -> Integer.toString(row.proved())));
    Measure ranked = league.measure();
    if (ranked == Measure.CONTEST) {
      columns.add(
          new Column("", "no score", Style.NUMBER, row -> Integer.toString(row.unscored())));
    }
    for (Measure measure : shownMeasures()) {
      String[] words = measure.title().split(" ", 2);
      Style style = measure == ranked ? Style.RANKED : Style.NUMBER;
      columns.add(new Column(words[0], words[1], style, row -> mean(row, measure)));
    }
    if (league.rows().size() > 1) {
      columns.add(againstFirst("won", Style.NUMBER, (row, pair) -> Integer.toString(pair.wins())));
      columns.add(
          againstFirst("lost", Style.NUMBER, (row, pair) -> Integer.toString(pair.losses())));
      columns.add(againstFirst("gap", Style.TEXT, this::gap));
    }
    return columns;
  }

  /** Three of the scores get a column only when the league is ranked by them. */
  private List<Measure> shownMeasures() {
    return Measure.ALL.stream()
        .filter(
            each ->
                each == league.measure()
                    || (each != Measure.FASTEST_RUN
                        && each != Measure.MMS
                        && each != Measure.CONTEST))
        .toList();
  }

  private Column againstFirst(
      String title, Style style, BiFunction<LeagueRow, HeadToHead, String> cell) {
    LeagueRow first = league.rows().get(0);
    return new Column(
        AGAINST,
        title,
        style,
        row -> row.equals(first) ? "" : cell.apply(row, league.headToHead(row, first)));
  }

  private String gap(LeagueRow row, HeadToHead headToHead) {
    if (Double.isNaN(headToHead.difference())) {
      return "-";
    } else if (headToHead.wins() + headToHead.losses() == 0) {
      return "none";
    }
    return (headToHead.difference() < 0 ? "" : "+")
        + Wording.decimal(headToHead.difference(), league.measure().decimals())
        + (league.isGapPenalised(row) ? PENALTY_MARK : "")
        + (headToHead.isReal() ? " real" : " noise");
  }

  private static String mean(LeagueRow row, Measure measure) {
    OptionalDouble mean = row.mean(measure);
    return mean.isEmpty()
        ? "-"
        : Wording.decimal(mean.getAsDouble(), measure.decimals())
            + (row.isPenalised(measure) ? PENALTY_MARK : "");
  }

  /** What was run, and how it is ranked. */
  public String scope() {
    int withoutRoute = league.comparison().mazes().size() - league.mazes().size();
    int unreadable = league.comparison().unreadable().size();
    return ("Means over " + Wording.count(league.mazes().size(), "maze"))
        + (robots().size() == 1
            ? " with the "
                + robots().get(0)
                + (robots().get(0).contains(",") ? " robots" : " robot")
            : " with their robots")
        + (cellSizes().size() == 1 ? " and " + Wording.cellSizes(cellSizes().get(0)) : "")
        + (", ranked by mazes solved" + withSprint())
        + (", then by " + league.measure().title())
        + (league.measure() == Measure.CONTEST && contests().size() == 1
            ? " in " + contests().get(0)
            : "")
        + ("; less is better." + mishaps())
        + (withoutRoute == 0 ? "" : " Left out: " + withoutRoute + " with no route.")
        + (unreadable == 0 ? "" : " Unreadable: " + unreadable + ".");
  }

  private String mishaps() {
    Faults faults = league.comparison().competitors().faults();
    return !faults.any()
        ? ""
        : (" The chance of a wrong reading is "
                + BigDecimal.valueOf(faults.misreadChance()).stripTrailingZeros().toPlainString())
            + (" and of a pick-up "
                + BigDecimal.valueOf(faults.pickUpChance()).stripTrailingZeros().toPlainString())
            + (", with seed " + faults.seed() + ".");
  }

  /** For each swept strategy, the values that were picked and how they did on other mazes. */
  public List<String> tunings() {
    List<String> lines = new ArrayList<>();
    Measure measure = league.measure();
    for (Tuning tuning : Tuning.of(league)) {
      LeagueRow judged = tuning.judged();
      lines.add(
          ("Picked on "
                  + Wording.count(tuning.pickedOn(), "maze")
                  + ": "
                  + judged.competitor().name()
                  + ".")
              + (" On the other " + tuning.judgedOn() + " it solves " + judged.solved())
              + (", with " + measure.title() + " " + mean(judged, measure))
              + (" (" + mean(tuning.picked(), measure) + " where it was picked).")
              + (" It ends without a score on "
                  + judged.unscored()
                  + ", a chance of "
                  + percent(tuning.chanceOfNoScore()))
              + (" and with 95% confidence under "
                  + percent(tuning.greatestChanceOfNoScore())
                  + "."));
    }
    if (lines.isEmpty()
        && league.rows().stream().anyMatch(row -> !row.competitor().swept().isEmpty())) {
      lines.add(
          "No values are picked, as that takes one maze to pick them on and another to judge them.");
    }
    return lines;
  }

  private static String percent(double share) {
    return Wording.decimal(100 * share, 1) + "%";
  }

  /** What follows "solved" where the ranking asks for more than that. */
  String withSprint() {
    return league.measure().isOfSprint() ? " with a sprint" : "";
  }

  /** What the marks and verdicts in the table mean. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>(league.comparison().passedOverNotes());
    Wording.assumptions(league.assumptions()).ifPresent(notes::add);
    if (league.comparison().mazes().stream()
        .anyMatch(results -> results.assumed().goal() && results.shortest().isEmpty())) {
      notes.add(
          "A maze that was left out marks no goal, so the centre was assumed. For small mazes drawn"
              + " in a larger grid, give one with --goal X,Y.");
    }
    if (league.rows().stream()
        .anyMatch(row -> shownMeasures().stream().anyMatch(row::isPenalised))) {
      notes.add(PENALTY_NOTE);
    }
    if (league.rows().stream().anyMatch(row -> row.sprinted() < row.solved())) {
      notes.add("Only a sprint from the start to the goal gives sprint figures.");
    }
    if (league.rows().stream().anyMatch(row -> row.provedQuickest() > 0)) {
      notes.add(
          "Proved counts the sprints proved shortest, or quickest where a strategy asks for that.");
    }
    int unscored = league.mazes().size() - league.mazes(league.measure()).size();
    if (unscored > 0) {
      notes.add(
          ("The mms score leaves out "
                  + unscored
                  + " of "
                  + Wording.count(league.mazes().size(), "maze"))
              + ", because mms scores only a run from (0,0) heading north to the centre.");
    }
    if (robots().size() > 1) {
      notes.add("The robots differ, and so do their seconds. --robot gives all the same one.");
    }
    if (contests().size() > 1) {
      notes.add("The contests differ, and so do their limits. --contest gives all the same one.");
    }
    if (league.rows().size() > 1) {
      notes.add(
          "A gap is real if a paired t-test gives p < 0.05, Bonferroni-corrected for the number"
              + " of other strategies, and at least 6 mazes differ. Noise means that it may be chance.");
    }
    return notes;
  }

  /** Such as "31.20, best 28.00", or how it failed. */
  public String result(LeagueRow row, MazeResults results) {
    RunFigures run = row.runOn(results);
    Measure measure = league.measure();
    if (!run.solved()) {
      return run.failure();
    } else if (!results.countsIn(measure)) {
      return "not the start and goal of mms";
    } else if (run.value(measure).isEmpty()) {
      return measure.isOfSprint()
          ? "no sprint from start to goal"
          : "no run from start to goal within the contest's time and runs";
    }
    double value = run.value(measure).getAsDouble();
    double best = results.best(measure).orElse(value);
    return Wording.decimal(value, measure.decimals())
        + (best < value ? ", best " + Wording.decimal(best, measure.decimals()) : "");
  }

  private List<SortedSet<Integer>> cellSizes() {
    return league.rows().stream().map(league::cellSizes).distinct().toList();
  }

  private List<String> robots() {
    return league.rows().stream()
        .map(row -> row.competitor().strategy().robots())
        .distinct()
        .map(LeagueTable::names)
        .toList();
  }

  private static String names(List<RobotPlan> robots) {
    return robots.stream().map(RobotPlan::name).collect(Collectors.joining(", "));
  }

  private List<String> contests() {
    Map<Contest, String> names = new LinkedHashMap<>();
    for (LeagueRow row : league.rows()) {
      ContestPlan contest = row.competitor().strategy().contest();
      names.putIfAbsent(contest.contest(), contest.name());
    }
    return List.copyOf(names.values());
  }
}
