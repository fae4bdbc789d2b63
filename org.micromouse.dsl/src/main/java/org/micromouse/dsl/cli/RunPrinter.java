package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.report.RunSummary;
import org.micromouse.dsl.services.RunService;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.dsl.simulation.RunReport;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.maze.PassedOver;
import org.micromouse.runtime.sim.Faults;

/** Prints a line for each run as it comes, and adds up the runs of each strategy. */
final class RunPrinter {
  /** Formatting is half the work of a run, so the worker threads make the lines. */
  private record Formatted(RunService.FileRuns runs, List<String> lines) {}

  /** A long table is flushed no more often than this, since each flush is a system call. */
  private static final int MOST_FLUSHES = 1000;

  private final PrintWriter out;
  private final PrintWriter err;
  private final Function<RunReport, String> format;
  private final Map<String, RunSummary> summaries = new LinkedHashMap<>();
  private final List<Path> unrecognised = new ArrayList<>();
  private int status = ExitStatus.OK;
  private int printed;

  RunPrinter(PrintWriter out, PrintWriter err, Function<RunReport, String> format) {
    this.out = out;
    this.err = err;
    this.format = format;
  }

  /** Returns the {@link ExitStatus}. It stops early if the output is closed, as by {@code head}. */
  int printAll(List<LoadedStrategy> strategies, List<MazeSource> mazes, Faults faults) {
    int mazesPerFlush = 1 + mazes.size() / MOST_FLUSHES;
    try {
      RunService.runAll(
          strategies,
          mazes,
          faults,
          CancelIndicator.NullImpl,
          runs -> new Formatted(runs, runs.reports().stream().map(format).toList()),
          formatted -> {
            print(formatted.runs, formatted.lines);
            if (++printed % mazesPerFlush == 0 && !summaries.isEmpty() && out.checkError()) {
              throw new CancellationException();
            }
          });
    } catch (CancellationException outputClosed) {
      // The runs that were printed decide the status.
    }
    return status;
  }

  /** By strategy; empty if no file was a maze. */
  Map<String, RunSummary> summaries() {
    return summaries;
  }

  PassedOver passedOver() {
    return PassedOver.asMazes(unrecognised);
  }

  private void print(RunService.FileRuns runs, List<String> lines) {
    if (!runs.problems().isEmpty()) {
      out.flush();
      runs.problems().forEach(err::println);
      err.flush();
    }
    if (runs.reports().isEmpty()) {
      unrecognised.add(runs.file());
    }
    lines.forEach(out::println);
    for (RunReport report : runs.reports()) {
      summaries.computeIfAbsent(report.strategy(), name -> new RunSummary()).add(report);
      status = Math.max(status, report.run().map(ExitStatus::of).orElse(ExitStatus.BAD_INPUT));
    }
  }
}
