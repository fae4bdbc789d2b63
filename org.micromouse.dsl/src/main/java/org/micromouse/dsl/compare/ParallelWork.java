package org.micromouse.dsl.compare;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.UncheckedExecutionException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Works through a list on several threads and hands on the results in order, keeping only a few.
 */
public final class ParallelWork {
  private static final int MAX_BATCH = 64;
  private static final int BATCHES_AHEAD_PER_THREAD = 8;

  private ParallelWork() {}

  /**
   * An exception from a worker or the sink stops the work and is thrown on.
   *
   * @param worker makes each thread its own function
   * @param sink is called on the caller's thread
   */
  public static <T, R> void run(
      List<T> items, int threads, Supplier<Function<T, R>> worker, Consumer<R> sink) {
    if (threads == 1 || items.size() == 1) {
      items.stream().map(worker.get()).forEachOrdered(sink);
      return;
    }
    int ahead = threads * BATCHES_AHEAD_PER_THREAD;
    int batchSize = Math.max(1, Math.min(MAX_BATCH, items.size() / (ahead * ahead)));
    ThreadLocal<Function<T, R>> functions = ThreadLocal.withInitial(worker);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    Deque<Future<List<R>>> pending = new ArrayDeque<>();
    try {
      for (List<T> batch : Lists.partition(items, batchSize)) {
        pending.add(pool.submit(() -> batch.stream().map(functions.get()).toList()));
        if (pending.size() == ahead) {
          resultsOf(pending.remove()).forEach(sink);
        }
      }
      pending.forEach(batch -> resultsOf(batch).forEach(sink));
    } finally {
      pool.shutdownNow();
    }
  }

  private static <R> List<R> resultsOf(Future<List<R>> batch) {
    try {
      return Objects.requireNonNull(Futures.getUnchecked(batch));
    } catch (UncheckedExecutionException wrapped) {
      Throwables.throwIfUnchecked(Throwables.getRootCause(wrapped));
      throw wrapped;
    }
  }
}
