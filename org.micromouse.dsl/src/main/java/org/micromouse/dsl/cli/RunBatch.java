package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.micromouse.dsl.compare.ParallelWork;
import org.micromouse.dsl.report.RunSummary;
import org.micromouse.dsl.simulation.MazeRunner;
import org.micromouse.dsl.simulation.RunReport;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.maze.PassedOver;
import org.micromouse.runtime.sim.Faults;

/** Runs strategies over many mazes on all cores, and prints a line for each run as it comes. */
final class RunBatch {
  /** What one file gave. The lines are made on the worker's thread, as that is half the work. */
  private record Done(
      Path file, List<String> messages, List<RunReport> reports, List<String> lines) {}

  /** A long batch flushes no more often than this, since each flush is a call to the system. */
  private static final int MOST_FLUSHES = 1000;

  private final PrintWriter out;
  private final PrintWriter err;
  private final Function<RunReport, String> format;
  private final Faults faults;
  private final Map<String, RunSummary> summaries = new LinkedHashMap<>();
  private final List<Path> unrecognised = new ArrayList<>();
  private int status = ExitStatus.OK;
  private int printed;

  RunBatch(PrintWriter out, PrintWriter err, Function<RunReport, String> format, Faults faults) {
    this.faults = faults;
    this.out = out;
    this.err = err;
    this.format = format;
  }

  /** Returns the {@link ExitStatus}. It stops early once nobody reads the lines, as after head. */
  int run(List<MazeSource> sources, Supplier<List<MazeRunner>> newRunners) {
    int mazesPerFlush = 1 + sources.size() / MOST_FLUSHES;
    try {
      ParallelWork.run(
          sources,
          Runtime.getRuntime().availableProcessors(),
          () -> {
            List<MazeRunner> runners = newRunners.get();
            return source -> work(source, runners);
          },
          done -> {
            print(done);
            if (++printed % mazesPerFlush == 0 && !summaries.isEmpty() && out.checkError()) {
              throw new CancellationException();
            }
          });
    } catch (CancellationException unread) {
      // The runs that were printed decide the status.
    }
    return status;
  }

  /** The {@link ExitStatus} that a run calls for. */
  static int status(RunReport report) {
    return report
        .run()
        .map(run -> run.result().finished() ? ExitStatus.OK : ExitStatus.FAILED)
        .orElse(ExitStatus.BAD_INPUT);
  }

  /** By strategy; empty if no file was a maze. */
  Map<String, RunSummary> summaries() {
    return summaries;
  }

  PassedOver passedOver() {
    return PassedOver.asMazes(unrecognised);
  }

  private Done work(MazeSource source, List<MazeRunner> runners) {
    List<String> messages = new ArrayList<>();
    List<RunReport> reports = new ArrayList<>();
    try {
      Optional<MazeFile> file = source.read();
      if (file.isPresent()) {
        file.get().warnings().forEach(warning -> messages.add(warning.message()));
        for (MazeRunner runner : runners) {
          RunReport report = runner.run(file.get(), faults, () -> false);
          reports.add(
              report.run().isPresent()
                  ? report
                  : runner.without(report.maze(), report.maze() + ": " + report.reason()));
        }
      }
    } catch (MazeFormatException problem) {
      String message = String.valueOf(problem.getMessage());
      runners.forEach(runner -> reports.add(runner.without(source.path().toString(), message)));
    }
    for (RunReport report : reports) {
      if (report.run().isEmpty() && !messages.contains(report.reason())) {
        messages.add(report.reason());
      }
    }
    return new Done(source.path(), messages, reports, reports.stream().map(format).toList());
  }

  private void print(Done done) {
    if (!done.messages.isEmpty()) {
      out.flush();
      done.messages.forEach(err::println);
      err.flush();
    }
    if (done.reports.isEmpty()) {
      unrecognised.add(done.file);
    }
    done.lines.forEach(out::println);
    for (RunReport report : done.reports) {
      summaries.computeIfAbsent(report.strategy(), name -> new RunSummary()).add(report);
      status = Math.max(status, status(report));
    }
  }
}
