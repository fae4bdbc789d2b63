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
 * hard maze cannot flatter a mean, it is charged twice the worst figure of any run.
 */
public final class League {
  private final Comparison comparison;
  private final Measure measure;
  private final List<Heat> heats;

  private final double[] penalties;

  private final List<Standing> standings;

  public League(Comparison comparison, Measure measure) {
    this.comparison = comparison;
    this.measure = measure;
    heats = comparison.solvable();
    penalties = Measure.ALL.stream().mapToDouble(this::penalty).toArray();
    standings =
        IntStream.range(0, comparison.lineup().entrants().size())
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
  public List<Heat> heats() {
    return heats;
  }

  /** The best first; equals keep the order of the lineup. */
  public List<Standing> standings() {
    return standings;
  }

  /** What was assumed in each maze that counts. */
  public Multiset<Assumed> assumptions() {
    return heats.stream().map(Heat::assumed).collect(ImmutableMultiset.toImmutableMultiset());
  }

  /** The sizes of cell, in mm, that an entrant's seconds assume in the mazes that count. */
  public SortedSet<Integer> cellSizes(Standing standing) {
    Robot robot = standing.entrant().strategy().robot().robot();
    return heats.stream()
        .map(heat -> heat.maze().layout())
        .map(layout -> robot.cellSizeIn(layout.width(), layout.height()))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The plain mean of an entrant's own figures, over the mazes where it has one. */
  public OptionalDouble meanOfSolved(Standing standing, Measure which) {
    return heats.stream()
        .flatMapToDouble(heat -> standing.trial(heat).value(which).stream())
        .average();
  }

  /** From 1; equals share a rank. */
  public int rank(Standing standing) {
    Comparator<Standing> order = order();
    return 1 + (int) standings.stream().filter(other -> order.compare(other, standing) < 0).count();
  }

  /** The mazes that count first in the ranking; a league of sprints asks for a sprint in each. */
  public int completed(Standing standing) {
    return measure.isOfSprint() ? standing.sprinted() : standing.solved();
  }

  /** A failure loses to any solution. */
  public Duel duel(Standing one, Standing other) {
    int wins = 0;
    int losses = 0;
    for (Heat heat : heats) {
      int order = Double.compare(badness(one.trial(heat)), badness(other.trial(heat)));
      wins += order < 0 ? 1 : 0;
      losses += order > 0 ? 1 : 0;
    }
    int ties = heats.size() - wins - losses;
    if (one.mean(measure).isEmpty() || other.mean(measure).isEmpty()) {
      return new Duel(wins, losses, ties, Double.NaN, 1);
    }
    double[] differences = charged(one.index(), measure);
    double[] theirs = charged(other.index(), measure);
    Arrays.setAll(differences, i -> differences[i] - theirs[i]);
    double p = Math.min(1, PairedTest.p(differences) * (standings.size() - 1));
    return new Duel(wins, losses, ties, Arrays.stream(differences).average().orElse(0), p);
  }

  /**
   * Its failures, then the mazes where it is furthest behind the best, then its greatest figures.
   */
  public List<Heat> worst(Standing standing, int count) {
    record Lag(Heat heat, double behind, double figure) {}
    List<Lag> lags = new ArrayList<>();
    for (Heat heat : heats) {
      double figure = badness(standing.trial(heat));
      lags.add(new Lag(heat, figure - heat.best(measure).orElse(0), figure));
    }
    Comparator<Lag> order =
        Comparator.comparingDouble(Lag::behind)
            .thenComparingDouble(Lag::figure)
            .thenComparing(lag -> lag.heat().file(), Comparator.reverseOrder());
    return lags.stream().collect(Comparators.greatest(count, order)).stream()
        .map(Lag::heat)
        .toList();
  }

  private double badness(Trial trial) {
    return trial
        .value(measure)
        .orElse(trial.solved() ? Double.MAX_VALUE : Double.POSITIVE_INFINITY);
  }

  private Comparator<Standing> order() {
    return Comparator.comparingInt(this::completed)
        .reversed()
        .thenComparingDouble(standing -> standing.mean(measure).orElse(Double.MAX_VALUE))
        .thenComparing(Standing::solved, Comparator.reverseOrder());
  }

  private Standing standing(int index) {
    List<Trial> trials = heats.stream().map(heat -> heat.trials().get(index)).toList();
    Map<Measure, Double> means = new EnumMap<>(Measure.class);
    Set<Measure> incomplete = EnumSet.noneOf(Measure.class);
    for (Measure each : Measure.ALL) {
      long figures = trials.stream().filter(trial -> trial.value(each).isPresent()).count();
      if (figures > 0) {
        means.put(each, Arrays.stream(charged(index, each)).average().orElseThrow());
      }
      if (figures < trials.size()) {
        incomplete.add(each);
      }
    }
    return new Standing(
        comparison.lineup().entrants().get(index),
        index,
        (int) trials.stream().filter(Trial::solved).count(),
        (int) trials.stream().filter(Trial::proved).count(),
        (int) trials.stream().filter(trial -> trial.proof() == SprintProof.QUICKEST).count(),
        (int) trials.stream().filter(Trial::sprinted).count(),
        means,
        incomplete);
  }

  /** An entrant's figure, or else the penalty, on each maze. */
  private double[] charged(int index, Measure which) {
    double penalty = penalties[which.index()];
    return heats.stream()
        .mapToDouble(heat -> heat.trials().get(index).value(which).orElse(penalty))
        .toArray();
  }

  private double penalty(Measure which) {
    double worst = heats.stream().flatMapToDouble(heat -> heat.values(which)).max().orElse(0);
    // On tiny mazes the APEC score is negative.
    return worst + Math.abs(worst);
  }
}
