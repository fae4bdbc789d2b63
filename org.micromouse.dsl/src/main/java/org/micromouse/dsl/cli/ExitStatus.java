package org.micromouse.dsl.cli;

import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.simulation.ScoredRun;

/** The exit statuses of {@code mouse}. If several apply, it exits with the greatest. */
public final class ExitStatus {
  /** All went well, warnings included. */
  public static final int OK = 0;

  /** A check, a test or a run failed. */
  public static final int FAILED = 1;

  /** A wrong call or unreadable input. */
  public static final int BAD_INPUT = 2;

  private ExitStatus() {}

  static int of(ServiceException failure) {
    return failure.isBadInput() ? BAD_INPUT : FAILED;
  }

  static int of(ScoredRun run) {
    return run.result().finished() ? OK : FAILED;
  }

  /** What a file's problems call for. */
  static int of(Analysis analysis) {
    if (analysis.isUnreadable()) {
      return BAD_INPUT;
    }
    return analysis.hasErrors() ? FAILED : OK;
  }
}
