package org.micromouse.dsl.ui;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.runtime.maze.MazeFormatException;

/** Does a control's long work in the background. A new request cancels the one before it. */
public final class LatestJob<T> {
  /** Work off the UI thread. */
  @FunctionalInterface
  public interface Work<T> {
    T run(IProgressMonitor monitor) throws Refusal, ServiceException, MazeFormatException;
  }

  private final String name;
  private final Display display;
  private final Consumer<String> onRefusal;

  /** The newest report that has not been shown; older ones are dropped. */
  private final AtomicReference<@Nullable Runnable> pending = new AtomicReference<>();

  private @Nullable Job latest;

  /** The handlers run on the UI thread, and only for the latest request. */
  public LatestJob(String name, Control owner, Consumer<String> onRefusal) {
    this.name = name;
    this.display = owner.getDisplay();
    this.onRefusal = onRefusal;
    owner.addDisposeListener(event -> cancel());
  }

  public void start(Work<T> work, Consumer<T> onResult) {
    cancel();
    latest =
        new Job(name) {
          @Override
          protected IStatus run(IProgressMonitor monitor) {
            Runnable outcome = outcome(work, onResult, monitor);
            if (!display.isDisposed()) {
              display.asyncExec(() -> deliver(this, outcome));
            }
            return Status.OK_STATUS;
          }
        };
    latest.setPriority(Job.INTERACTIVE);
    latest.schedule();
  }

  /** Lets the work show its progress on the UI thread, for as long as it is still wanted. */
  public void report(IProgressMonitor monitor, Runnable progress) {
    if (pending.getAndSet(
                () -> {
                  if (!monitor.isCanceled() && latest != null) {
                    progress.run();
                  }
                })
            == null
        && !display.isDisposed()) {
      display.asyncExec(() -> Objects.requireNonNull(pending.getAndSet(null)).run());
    }
  }

  /** Runs a notice if the latest request has had no outcome in so long. */
  public void ifUnfinishedAfter(int millis, Runnable notice) {
    Job awaited = latest;
    display.timerExec(
        millis,
        () -> {
          if (awaited != null && awaited.equals(latest)) {
            notice.run();
          }
        });
  }

  /** No handler hears of the request after this, even if its work is already done. */
  public void cancel() {
    if (latest != null) {
      latest.cancel();
      latest = null;
    }
  }

  private Runnable outcome(Work<T> work, Consumer<T> onResult, IProgressMonitor monitor) {
    try {
      T result = work.run(monitor);
      return () -> onResult.accept(result);
    } catch (Refusal | ServiceException | MazeFormatException refusal) {
      return () -> onRefusal.accept(Widgets.plain(String.valueOf(refusal.getMessage())));
    } catch (RuntimeException failure) {
      if (monitor.isCanceled()) {
        return () -> onRefusal.accept("Cancelled.");
      }
      Plugin.log().error(name + " failed", failure);
      return () -> onRefusal.accept(name + " failed: " + failure);
    }
  }

  private void deliver(Job job, Runnable outcome) {
    if (job.equals(latest)) {
      latest = null;
      outcome.run();
    }
  }
}
