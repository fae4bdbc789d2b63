package org.micromouse.dsl.simulation;

import java.util.Optional;

/**
 * One strategy on one maze file.
 *
 * @param run empty if the file is unreadable, or its maze does not fit the strategy
 * @param reason why the run ended, or why there was none
 */
public record RunReport(String maze, String strategy, Optional<ScoredRun> run, String reason) {
  /** The run's outcome, or {@code unreadable}. */
  public String outcome() {
    return run.isPresent() ? run.get().result().outcome().word() : "unreadable";
  }
}
