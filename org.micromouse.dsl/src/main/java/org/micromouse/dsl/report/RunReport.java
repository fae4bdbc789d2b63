package org.micromouse.dsl.report;

import java.util.Optional;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Score;

/**
 * One strategy on one maze file.
 *
 * @param run empty if the file is unreadable, or its maze does not fit the strategy
 * @param reason why the run ended, or why there was none
 */
public record RunReport(String maze, String strategy, Optional<Run> run, String reason) {
  /** A run with its times. */
  public record Run(RunResult result, Score score) {}

  /** The run's outcome, or {@code unreadable}. */
  public String outcome() {
    return run.isPresent() ? run.get().result.outcome().word() : "unreadable";
  }
}
