package org.micromouse.dsl.ide;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;

/**
 * Checks an open file in the background as it is typed: first the exact checks, then the proofs. A
 * newer text cancels both, and the proofs never hold up the exact checks.
 */
public final class LiveCheck {
  /** Long enough to skip the texts of a key that is held down. */
  private static final int PAUSE_MILLIS = 20;

  private static final ScheduledExecutorService EXACT = worker("Micromouse exact checks");
  private static final ScheduledExecutorService PROOFS = worker("Micromouse proofs");

  private final BiConsumer<Snapshot, Analysis> onResult;
  private final Consumer<RuntimeException> onFailure;
  private volatile @Nullable Snapshot latest;
  private CompletableFuture<Analysis> finished = new CompletableFuture<>();

  /** The last result for the latest text, if there is one yet. */
  private volatile @Nullable Analysis result;

  /** The handlers run on a worker. A result's snapshot may have been outdated just before. */
  public LiveCheck(BiConsumer<Snapshot, Analysis> onResult, Consumer<RuntimeException> onFailure) {
    this.onResult = onResult;
    this.onFailure = onFailure;
  }

  /** Returns the last result to come, with any verdicts. A newer text cancels it. */
  public synchronized CompletableFuture<Analysis> start(Snapshot snapshot) {
    stop();
    latest = snapshot;
    result = null;
    finished = new CompletableFuture<>();
    schedule(snapshot, Depth.EXACT, EXACT, PAUSE_MILLIS, finished);
    return finished;
  }

  public synchronized void stop() {
    latest = null;
    finished.cancel(false);
  }

  /** Whether a change to another file may change this one's problems. */
  public boolean mayDependOn(Path file) {
    Analysis known = result;
    return known == null || known.imports().contains(file);
  }

  // The task reports its own failures.
  @SuppressWarnings("FutureReturnValueIgnored")
  private void schedule(
      Snapshot snapshot,
      Depth depth,
      ScheduledExecutorService worker,
      int pause,
      CompletableFuture<Analysis> last) {
    worker.schedule(() -> check(snapshot, depth, last), pause, TimeUnit.MILLISECONDS);
  }

  private void check(Snapshot snapshot, Depth depth, CompletableFuture<Analysis> last) {
    if (last.isCancelled()) {
      return;
    }
    try {
      Analysis analysis = snapshot.check(depth, last::isCancelled);
      if (!accept(snapshot, analysis)) {
        return;
      }
      onResult.accept(snapshot, analysis);
      if (depth == Depth.EXACT && !analysis.hasErrors()) {
        schedule(snapshot, Depth.SHORTEST, PROOFS, 0, last);
      } else {
        last.complete(analysis);
      }
    } catch (RuntimeException failure) {
      if (last.completeExceptionally(failure)) {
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
