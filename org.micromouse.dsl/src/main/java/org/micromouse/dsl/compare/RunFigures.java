package org.micromouse.dsl.compare;

import java.util.OptionalDouble;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Score;
import org.micromouse.runtime.sim.SprintProof;

/** What is kept of one strategy's run on one maze: the figures, without the moves. */
public final class RunFigures {
  /** The outcome if the strategy declares another size, start or goal than the maze's. */
  public static final String MISFIT = "misfit";

  private static final double[] NO_FIGURES = {};

  private final String outcome;
  private final String failure;
  private final SprintProof proof;
  private final boolean hasScore;
  private final double[] figures;

  private RunFigures(
      String outcome, String failure, SprintProof proof, boolean hasScore, double[] figures) {
    this.hasScore = hasScore;
    this.outcome = outcome;
    this.failure = failure;
    this.proof = proof;
    this.figures = figures;
  }

  static RunFigures of(RunResult run, Score score) {
    if (!run.finished()) {
      return new RunFigures(
          run.outcome().word(),
          run.describeEnding(),
          SprintProof.NONE,
          score.contest().isPresent(),
          NO_FIGURES);
    }
    double[] figures = new double[Measure.ALL.size()];
    for (Measure measure : Measure.ALL) {
      figures[measure.index()] = measure.of(run, score);
    }
    return new RunFigures(
        run.outcome().word(), "", run.proof(), score.contest().isPresent(), figures);
  }

  static RunFigures misfit(String reason) {
    return new RunFigures(MISFIT, reason, SprintProof.NONE, false, NO_FIGURES);
  }

  /** Whether every phase ended well and the mouse was in the goal. */
  public boolean solved() {
    return failure.isEmpty();
  }

  /** Whether it solved the maze with a sprint from start to goal. */
  boolean sprinted() {
    return value(Measure.SPRINT_MOVES).isPresent();
  }

  /** Whether a run counted in its contest, as one can even if the strategy fails afterwards. */
  public boolean hasScore() {
    return hasScore;
  }

  public boolean proved() {
    return proof.holds();
  }

  public SprintProof proof() {
    return proof;
  }

  /** The word of an {@link Outcome}, or {@code misfit}. */
  public String outcome() {
    return outcome;
  }

  /** Where and why the run failed; empty if it solved the maze. */
  public String failure() {
    return failure;
  }

  /** Empty after a failure, and where the run has no such figure. */
  public OptionalDouble value(Measure measure) {
    double value = solved() ? figures[measure.index()] : Double.NaN;
    return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
  }
}
