package org.micromouse.dsl.compare;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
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
 * The ranking of a comparison: by mazes solved, then by the mean of one measure. So that failing a
 * hard maze cannot flatter a mean, it is withPenalties twice the worst figure of any run.
 */
public final class League {
  private final Comparison comparison;
  private final Measure measure;
  private final List<MazeResults> mazes;

  private final double[] penalties;

  private final List<LeagueRow> rows;

  public League(Comparison comparison, Measure measure) {
    this.comparison = comparison;
    this.measure = measure;
    mazes = comparison.solvable();
    penalties = Measure.ALL.stream().mapToDouble(this::penalty).toArray();
    rows =
        IntStream.range(0, comparison.competitors().all().size())
            .mapToObj(this::standing)
            .sorted(order())
            .toList();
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

  /** The best first; equals keep the order of the competitors. */
  public List<LeagueRow> rows() {
    return rows;
  }

  /** What was assumed in each maze that counts. */
  public Multiset<Assumed> assumptions() {
    return mazes.stream()
        .map(MazeResults::assumed)
        .collect(ImmutableMultiset.toImmutableMultiset());
  }

  /** The sizes of cell, in mm, that an competitor's seconds assume in the mazes that count. */
  public SortedSet<Integer> cellSizes(LeagueRow standing) {
    Robot robot = standing.competitor().strategy().robot().robot();
    return mazes.stream()
        .map(results -> results.maze().layout())
        .map(layout -> robot.cellSizeIn(layout.width(), layout.height()))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The plain mean of an competitor's own figures, over the mazes where it has one. */
  public OptionalDouble meanOfSolved(LeagueRow standing, Measure which) {
    return mazes.stream()
        .flatMapToDouble(results -> standing.run(results).value(which).stream())
        .average();
  }

  /** From 1; equals share a rank. */
  public int rank(LeagueRow standing) {
    Comparator<LeagueRow> order = order();
    return 1 + (int) rows.stream().filter(other -> order.compare(other, standing) < 0).count();
  }

  /** The mazes that count first in the ranking; a league of sprints asks for a sprint in each. */
  public int completed(LeagueRow standing) {
    return measure.isOfSprint() ? standing.sprinted() : standing.solved();
  }

  /** A failure loses to any solution. */
  public HeadToHead headToHead(LeagueRow one, LeagueRow other) {
    int wins = 0;
    int losses = 0;
    for (MazeResults results : mazes) {
      int order = Double.compare(badness(one.run(results)), badness(other.run(results)));
      wins += order < 0 ? 1 : 0;
      losses += order > 0 ? 1 : 0;
    }
    int ties = mazes.size() - wins - losses;
    if (one.mean(measure).isEmpty() || other.mean(measure).isEmpty()) {
      return new HeadToHead(wins, losses, ties, Double.NaN, 1);
    }
    double[] differences = withPenalties(one.index(), measure);
    double[] theirs = withPenalties(other.index(), measure);
    Arrays.setAll(differences, i -> differences[i] - theirs[i]);
    double p = Math.min(1, PairedTTest.p(differences) * (rows.size() - 1));
    return new HeadToHead(wins, losses, ties, Arrays.stream(differences).average().orElse(0), p);
  }

  /**
   * Its failures, then the mazes where it is furthest behind the best, then its greatest figures.
   */
  public List<MazeResults> worst(LeagueRow standing, int count) {
    record Lag(MazeResults results, double behind, double figure) {}
    List<Lag> lags = new ArrayList<>();
    for (MazeResults results : mazes) {
      double figure = badness(standing.run(results));
      lags.add(new Lag(results, figure - results.best(measure).orElse(0), figure));
    }
    Comparator<Lag> order =
        Comparator.comparingDouble(Lag::behind)
            .thenComparingDouble(Lag::figure)
            .thenComparing(lag -> lag.results().file(), Comparator.reverseOrder());
    return lags.stream().collect(Comparators.greatest(count, order)).stream()
        .map(Lag::results)
        .toList();
  }

  private double badness(RunFigures run) {
    return run.value(measure).orElse(run.solved() ? Double.MAX_VALUE : Double.POSITIVE_INFINITY);
  }

  private Comparator<LeagueRow> order() {
    return Comparator.comparingInt(this::completed)
        .reversed()
        .thenComparingDouble(standing -> standing.mean(measure).orElse(Double.MAX_VALUE))
        .thenComparing(LeagueRow::solved, Comparator.reverseOrder());
  }

  private LeagueRow standing(int index) {
    List<RunFigures> runs = mazes.stream().map(results -> results.runs().get(index)).toList();
    Map<Measure, Double> means = new EnumMap<>(Measure.class);
    Set<Measure> withGaps = EnumSet.noneOf(Measure.class);
    for (Measure each : Measure.ALL) {
      long figures = runs.stream().filter(run -> run.value(each).isPresent()).count();
      if (figures > 0) {
        means.put(each, Arrays.stream(withPenalties(index, each)).average().orElseThrow());
      }
      if (figures < runs.size()) {
        withGaps.add(each);
      }
    }
    return new LeagueRow(
        comparison.competitors().all().get(index),
        index,
        (int) runs.stream().filter(RunFigures::solved).count(),
        (int) runs.stream().filter(RunFigures::proved).count(),
        (int) runs.stream().filter(run -> run.proof() == SprintProof.QUICKEST).count(),
        (int) runs.stream().filter(RunFigures::sprinted).count(),
        means,
        withGaps);
  }

  /** An competitor's figure, or else the penalty, on each maze. */
  private double[] withPenalties(int index, Measure which) {
    double penalty = penalties[which.index()];
    return mazes.stream()
        .mapToDouble(results -> results.runs().get(index).value(which).orElse(penalty))
        .toArray();
  }

  private double penalty(Measure which) {
    double worst = mazes.stream().flatMapToDouble(results -> results.values(which)).max().orElse(0);
    // On tiny mazes the APEC score is negative.
    return worst + Math.abs(worst);
  }
}
