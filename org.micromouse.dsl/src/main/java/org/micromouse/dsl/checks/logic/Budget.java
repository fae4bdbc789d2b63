package org.micromouse.dsl.checks.logic;

import java.util.concurrent.CancellationException;
import org.eclipse.xtext.util.CancelIndicator;

/** Counts work, so that an analysis ends at the same point on every machine. */
public final class Budget {
  private static final int STEPS_BETWEEN_CANCEL_CHECKS = 10_000;

  private final CancelIndicator cancel;
  private long spent;
  private long limit = Long.MAX_VALUE;
  private long nextCancelCheck;

  public Budget(CancelIndicator cancel) {
    this.cancel = cancel;
  }

  /** Allows so many steps from now on, in place of any that were left. */
  public void grant(long steps) {
    limit = spent + steps;
  }

  public long spent() {
    return spent;
  }

  /** Counts some steps; throws when they pass the limit or the caller has lost interest. */
  public void spend(long steps) {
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
