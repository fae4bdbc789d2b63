package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.DiagnosticPrinter;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The arguments {@code FILE [--strategy NAME]}, for commands that need a sound strategy file. */
public final class StrategyFile {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "FILE", description = "A .mouse file.")
  private Path file;

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      description = "The strategy to use, if the file has several.")
  private @Nullable String name;

  private @Nullable Plan plan;

  public Path path() {
    return file;
  }

  /** Analyses the file on first use and prints its problems. An error ends the command. */
  public Plan plan() {
    if (plan == null) {
      Analysis analysis = Frontend.instance().analyse(file, Depth.EXACT);
      PrintWriter err = spec.commandLine().getErr();
      DiagnosticPrinter.print(analysis.diagnostics(), analysis.text(), err);
      err.flush();
      if (analysis.hasErrors()) {
        throw new CommandFailure(status(analysis), "Stopped, because " + file + " has errors.");
      }
      plan = analysis.plan().orElseThrow();
    }
    return plan;
  }

  /** The strategy that was named, or else all of the file's own; at least one. */
  public List<StrategyPlan> strategies() {
    List<StrategyPlan> all = plan().ownStrategies();
    if (all.isEmpty()) {
      throw CommandFailure.badInput(file + " declares no strategy.");
    }
    List<StrategyPlan> chosen =
        all.stream().filter(strategy -> name == null || strategy.name().equals(name)).toList();
    if (chosen.isEmpty()) {
      throw CommandFailure.badInput(
          file + " has no strategy called " + name + ". It has " + names(all) + ".");
    }
    return chosen;
  }

  /** The strategy that was named, or else the file's only one. */
  public StrategyPlan strategy() {
    List<StrategyPlan> chosen = strategies();
    if (chosen.size() > 1) {
      throw CommandFailure.badInput(
          file + " has several strategies: " + names(chosen) + ". Choose one with --strategy.");
    }
    return chosen.get(0);
  }

  /** The {@link ExitStatus} that a file's problems call for. */
  static int status(Analysis analysis) {
    if (analysis.isUnreadable()) {
      return ExitStatus.BAD_INPUT;
    }
    return analysis.hasErrors() ? ExitStatus.FAILED : ExitStatus.OK;
  }

  private static String names(List<StrategyPlan> strategies) {
    return strategies.stream().map(StrategyPlan::name).collect(Collectors.joining(", "));
  }
}
