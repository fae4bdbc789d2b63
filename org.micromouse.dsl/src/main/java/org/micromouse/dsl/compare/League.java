package org.micromouse.dsl.compare;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.micromouse.runtime.maze.Assumed;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.sim.SprintProof;

/**
 * The ranking of a comparison: by mazes solved, then by the mean of one measure. A failed maze
 * counts in a mean with a penalty, twice the worst figure of any run. Otherwise a strategy could
 * improve its mean by failing the hard mazes.
 */
public final class League {
  private final Comparison comparison;
  private final Measure measure;
  private final List<MazeResults> mazes;

  private final Map<Measure, List<MazeResults>> measured = new EnumMap<>(Measure.class);
  private final double[] penalties;

  /** The least figure in each maze of the league's measure. */
  private final double[] bestFigures;

  private final List<LeagueRow> rows;

  public League(Comparison comparison, Measure measure) {
    this(comparison, measure, penalties(comparison.solvable()));
  }

  private League(Comparison comparison, Measure measure, double[] penalties) {
    this.comparison = comparison;
    this.measure = measure;
    mazes = comparison.solvable();
    for (Measure each : Measure.ALL) {
      measured.put(each, mazes.stream().filter(results -> results.countsIn(each)).toList());
    }
    this.penalties = penalties;
    bestFigures =
        mazes(measure).stream().mapToDouble(results -> results.best(measure).orElse(0)).toArray();
    rows =
        IntStream.range(0, comparison.competitors().all().size())
            .mapToObj(this::row)
            .sorted(order())
            .toList();
  }

  /** The same competitors on some of the mazes, with the penalties of the whole. */
  League on(List<MazeResults> some) {
    return new League(comparisonOn(some), measure, penalties);
  }

  /** The same as if there were no other mazes, so that not even a penalty comes from those. */
  League onlyOn(List<MazeResults> some) {
    return new League(comparisonOn(some), measure);
  }

  private Comparison comparisonOn(List<MazeResults> some) {
    return new Comparison(comparison.competitors(), some, List.of(), List.of(), List.of());
  }

  public Comparison comparison() {
    return comparison;
  }

  public Measure measure() {
    return measure;
  }

  /** The mazes that have a route. */
  public List<MazeResults> mazes() {
    return mazes;
  }

  /** Those of them that count in a measure. Only the mms score leaves any out. */
  public List<MazeResults> mazes(Measure which) {
    return Objects.requireNonNull(measured.get(which));
  }

  /** The best first. Equal rows keep the order of the competitors. */
  public List<LeagueRow> rows() {
    return rows;
  }

  /** What was assumed in each maze that counts. */
  public Multiset<Assumed> assumptions() {
    return mazes.stream()
        .map(MazeResults::assumed)
        .collect(ImmutableMultiset.toImmutableMultiset());
  }

  /** The sizes of cell, in mm, that a competitor's seconds assume in the mazes that count. */
  public SortedSet<Integer> cellSizes(LeagueRow row) {
    Robot robot = row.competitor().strategy().robot().robot();
    return mazes.stream()
        .map(results -> results.maze().layout())
        .map(layout -> robot.cellSizeIn(layout.width(), layout.height()))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The plain mean of a competitor's own figures, over the mazes where it has one. */
  public OptionalDouble meanOfSolved(LeagueRow row, Measure which) {
    return mazes.stream()
        .flatMapToDouble(results -> row.runOn(results).value(which).stream())
        .average();
  }

  /**
   * The rows that have a mean and differ from their strategy's best row in no swept constant but
   * this one, in the order of its values.
   */
  public List<LeagueRow> curve(String constant) {
    Map<List<Object>, Map<String, Integer>> best = new HashMap<>();
    List<LeagueRow> curve = new ArrayList<>();
    for (LeagueRow row : rows) {
      Map<String, Integer> others = new HashMap<>(row.competitor().swept());
      if (others.remove(constant) != null
          && row.mean(measure).isPresent()
          && best.computeIfAbsent(row.competitor().family(), first -> others).equals(others)) {
        curve.add(row);
      }
    }
    curve.sort(Comparator.comparing(row -> row.competitor().swept().getOrDefault(constant, 0)));
    return curve;
  }

  /** From 1; equals share a rank. */
  public int rank(LeagueRow row) {
    Comparator<LeagueRow> order = order();
    return 1 + (int) rows.stream().filter(other -> order.compare(other, row) < 0).count();
  }

  /**
   * What the ranking looks at first: the mazes solved, and with a sprint if the measure needs one.
   */
  public int completed(LeagueRow row) {
    return measure.isOfSprint() ? row.sprinted() : row.solved();
  }

  /** Over the mazes of the league's measure. A failed run loses to any solved one. */
  public HeadToHead headToHead(LeagueRow one, LeagueRow other) {
    int wins = 0;
    int losses = 0;
    for (MazeResults results : mazes(measure)) {
      int order = Double.compare(badness(one.runOn(results)), badness(other.runOn(results)));
      wins += order < 0 ? 1 : 0;
      losses += order > 0 ? 1 : 0;
    }
    int ties = mazes(measure).size() - wins - losses;
    if (one.mean(measure).isEmpty() || other.mean(measure).isEmpty()) {
      return new HeadToHead(wins, losses, ties, Double.NaN, 1);
    }
    double[] differences = withPenalties(one.index(), measure);
    double[] theirs = withPenalties(other.index(), measure);
    Arrays.setAll(differences, i -> differences[i] - theirs[i]);
    double p = Math.min(1, PairedTTest.p(differences) * (rows.size() - 1));
    return new HeadToHead(wins, losses, ties, Arrays.stream(differences).average().orElse(0), p);
  }

  /** Whether a row's mean or that of the first row has a penalty, and so the gap between them. */
  public boolean isGapPenalised(LeagueRow row) {
    return row.isPenalised(measure) || rows.get(0).isPenalised(measure);
  }

  /**
   * Its failed mazes, then those where it is furthest behind the best, then its greatest figures.
   */
  public List<MazeResults> worst(LeagueRow row, int count) {
    record Lag(MazeResults results, double behind, double figure) {}
    List<Lag> lags = new ArrayList<>();
    for (int i = 0; i < bestFigures.length; i++) {
      MazeResults results = mazes(measure).get(i);
      double figure = badness(row.runOn(results));
      lags.add(new Lag(results, figure - bestFigures[i], figure));
    }
    Comparator<Lag> order =
        Comparator.comparingDouble(Lag::behind)
            .thenComparingDouble(Lag::figure)
            .thenComparing(lag -> lag.results().file(), Comparator.reverseOrder());
    return lags.stream().collect(Comparators.greatest(count, order)).stream()
        .map(Lag::results)
        .toList();
  }

  /** The maze on which two strategies are furthest apart, as where only one of them fails. */
  public MazeResults furthestApart(LeagueRow one, LeagueRow other) {
    return Collections.max(
        mazes,
        Comparator.comparingDouble(
            results -> {
              double first = badness(one.runOn(results));
              double second = badness(other.runOn(results));
              return first == second ? 0 : Math.abs(first - second);
            }));
  }

  private double badness(RunFigures run) {
    return run.value(measure).orElse(run.solved() ? Double.MAX_VALUE : Double.POSITIVE_INFINITY);
  }

  private Comparator<LeagueRow> order() {
    return Comparator.comparingInt(this::completed)
        .reversed()
        .thenComparingDouble(row -> row.mean(measure).orElse(Double.MAX_VALUE))
        .thenComparing(LeagueRow::solved, Comparator.reverseOrder());
  }

  /** The row of a competitor, by its place among them. */
  LeagueRow row(int index) {
    List<RunFigures> runs = mazes.stream().map(results -> results.runs().get(index)).toList();
    Map<Measure, Double> means = new EnumMap<>(Measure.class);
    Set<Measure> missingFigures = EnumSet.noneOf(Measure.class);
    for (Measure each : Measure.ALL) {
      long figures =
          mazes(each).stream()
              .filter(results -> results.runs().get(index).value(each).isPresent())
              .count();
      if (figures > 0) {
        means.put(each, Arrays.stream(withPenalties(index, each)).average().orElseThrow());
      }
      if (figures < mazes(each).size()) {
        missingFigures.add(each);
      }
    }
    return new LeagueRow(
        comparison.competitors().all().get(index),
        index,
        (int) runs.stream().filter(RunFigures::solved).count(),
        (int) runs.stream().filter(RunFigures::proved).count(),
        (int) runs.stream().filter(run -> run.proof() == SprintProof.QUICKEST).count(),
        (int) runs.stream().filter(RunFigures::sprinted).count(),
        (int) runs.stream().filter(run -> !run.hasScore()).count(),
        means,
        missingFigures);
  }

  /** A competitor's figure, or else the penalty, on each maze. */
  private double[] withPenalties(int index, Measure which) {
    double penalty = penalties[which.index()];
    return mazes(which).stream()
        .mapToDouble(results -> results.runs().get(index).value(which).orElse(penalty))
        .toArray();
  }

  private static double[] penalties(List<MazeResults> mazes) {
    return Measure.ALL.stream().mapToDouble(each -> penalty(mazes, each)).toArray();
  }

  private static double penalty(List<MazeResults> mazes, Measure which) {
    double worst = mazes.stream().flatMapToDouble(results -> results.values(which)).max().orElse(0);
    return 2 * worst;
  }
}
