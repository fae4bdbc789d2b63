package org.micromouse.dsl.checks.logic;

import java.util.concurrent.CancellationException;
import org.eclipse.xtext.util.CancelIndicator;

/** Counts work, so that an analysis ends at the same point on every machine. */
public final class Budget {
  /** The steps that one rule, phase or declaration may take. */
  public static final int STEPS_PER_TASK = 4_000_000;

  /** The steps that a whole file may take. */
  public static final int STEPS_PER_FILE = 4 * STEPS_PER_TASK;

  private static final int STEPS_BETWEEN_CANCEL_CHECKS = 10_000;

  private final CancelIndicator cancel;
  private int spent;
  private int limit = STEPS_PER_TASK;
  private int nextCancelCheck;

  public Budget(CancelIndicator cancel) {
    this.cancel = cancel;
  }

  /** Grants the next task its share of what is left. */
  public void beginTask() {
    limit = Math.min(spent + STEPS_PER_TASK, STEPS_PER_FILE);
  }

  public boolean isUsedUp() {
    return spent > STEPS_PER_FILE;
  }

  /** Counts some steps; throws when they pass the limit or the caller has lost interest. */
  public void spend(int steps) {
    spent += steps;
    if (spent > limit) {
      throw new Exceeded();
    }
    if (spent > nextCancelCheck) {
      nextCancelCheck = spent + STEPS_BETWEEN_CANCEL_CHECKS;
      if (cancel.isCanceled()) {
        throw new CancellationException();
      }
    }
  }

  /** Ends a task that needs more than its share. What it has worked out stays valid. */
  public static final class Exceeded extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private Exceeded() {
      super(null, null, false, false);
    }
  }
}
