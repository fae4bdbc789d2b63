package org.micromouse.dsl.ide;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.eclipse.xtext.util.CancelIndicator;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;

/**
 * Checks an open file in the background as it is typed: exactly after a short pause, and by running
 * after a longer one. A newer text cancels both, and the slow checks never hold up the quick ones.
 */
public final class LiveCheck {
  private static final int EXACT_PAUSE_MILLIS = 30;
  private static final int RUNS_PAUSE_MILLIS = 250;
  private static final ScheduledExecutorService EXACT = worker("Micromouse exact checks");
  private static final ScheduledExecutorService RUNS = worker("Micromouse checks by running");

  private final BiConsumer<Snapshot, Analysis> onResult;
  private final Consumer<RuntimeException> onFailure;
  private volatile @Nullable Snapshot latest;

  /** The last result for the latest text, if there is one yet. */
  private volatile @Nullable Analysis result;

  /** The handlers run on a worker. A result's snapshot may have been outdated just before. */
  public LiveCheck(BiConsumer<Snapshot, Analysis> onResult, Consumer<RuntimeException> onFailure) {
    this.onResult = onResult;
    this.onFailure = onFailure;
  }

  public synchronized void start(Snapshot snapshot) {
    latest = snapshot;
    result = null;
    schedule(snapshot, Depth.EXACT, EXACT, EXACT_PAUSE_MILLIS);
  }

  public void stop() {
    latest = null;
  }

  /** Whether a change to another file may change this one's problems. */
  public boolean mayDependOn(Path file) {
    Analysis known = result;
    return known == null || known.imports().contains(file);
  }

  // The task reports its own failures.
  @SuppressWarnings("FutureReturnValueIgnored")
  private void schedule(
      Snapshot snapshot, Depth depth, ScheduledExecutorService worker, int pause) {
    worker.schedule(() -> check(snapshot, depth), pause, TimeUnit.MILLISECONDS);
  }

  private void check(Snapshot snapshot, Depth depth) {
    CancelIndicator outdated = () -> !snapshot.equals(latest);
    if (outdated.isCanceled()) {
      return;
    }
    try {
      Analysis analysis = snapshot.check(depth, outdated);
      if (accept(snapshot, analysis)) {
        onResult.accept(snapshot, analysis);
        if (depth == Depth.EXACT && !analysis.hasErrors()) {
          schedule(snapshot, Depth.SOLVES, RUNS, RUNS_PAUSE_MILLIS);
        }
      }
    } catch (RuntimeException failure) {
      if (!(failure instanceof CancellationException)) {
        onFailure.accept(failure);
      }
    }
  }

  private synchronized boolean accept(Snapshot snapshot, Analysis analysis) {
    boolean isLatest = snapshot.equals(latest);
    if (isLatest) {
      result = analysis;
    }
    return isLatest;
  }

  private static ScheduledExecutorService worker(String name) {
    return Executors.newSingleThreadScheduledExecutor(
        new ThreadFactoryBuilder().setNameFormat(name).setDaemon(true).build());
  }
}
