package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.checks.runs.MazeRun;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.diagnostic.DiagnosticPrinter;
import org.micromouse.dsl.diagnostic.FailingMaze;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.report.VerdictReport;
import org.micromouse.dsl.services.CheckService;
import org.micromouse.dsl.services.ProveService;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code mouse prove}. */
@Command(
    name = "prove",
    description = "Proves a strategy right for every maze, or shows the maze that breaks it.")
final class ProveCommand implements Callable<Integer> {
  private static final double LEAST_EFFORT = 0.1;
  private static final int GREATEST_EFFORT = 10_000;

  @Spec private CommandSpec spec;

  @Mixin private StrategyFiles files;

  @Option(
      names = "--format",
      paramLabel = "text|json",
      description = "json prints one object a line for each strategy and claim.")
  private CheckCommand.Format format = CheckCommand.Format.TEXT;

  @Option(
      names = "--effort",
      paramLabel = "N",
      description = "Search N times as long (default: 1, about a second for each strategy).")
  private double effort = 1;

  @Mixin private FailingMazeFiles savedMazes;

  private int status = ExitStatus.OK;

  @Override
  public Integer call() {
    if (!(effort >= LEAST_EFFORT && effort <= GREATEST_EFFORT)) {
      throw CommandFailure.badInput(
          "--effort takes " + LEAST_EFFORT + " to " + GREATEST_EFFORT + ".");
    }
    List<Plan> plans = files.paths().stream().flatMap(file -> load(file).stream()).toList();
    if (status == ExitStatus.OK && plans.stream().allMatch(it -> it.ownStrategies().isEmpty())) {
      throw CommandFailure.badInput("There is no strategy to prove.");
    }
    ProveService.prove(plans, effort, CancelIndicator.NullImpl, this::print);
    return status;
  }

  private Optional<Plan> load(Path file) {
    PrintWriter err = spec.commandLine().getErr();
    Analysis analysis = CheckService.load(file, Sources.DISK, CancelIndicator.NullImpl);
    DiagnosticPrinter.print(analysis.diagnostics(), analysis.text(), err);
    err.flush();
    status = Math.max(status, ExitStatus.of(analysis));
    return analysis.plan();
  }

  private void print(ProveService.Findings findings) {
    PrintWriter out = spec.commandLine().getOut();
    Path file = findings.file();
    List<Verdict> verdicts = findings.verdicts();
    Optional<MazeRun> worst = findings.worst();
    if (format == CheckCommand.Format.JSON) {
      verdicts.forEach(verdict -> out.println(VerdictReport.json(file, verdict, worst)));
    } else {
      out.println(VerdictReport.text(file, verdicts, worst));
    }
    out.flush();
    PrintWriter err = spec.commandLine().getErr();
    boolean solveFails = verdicts.get(0).answer() == Verdict.Answer.FAILS;
    for (Verdict verdict : solveFails ? verdicts.subList(0, 1) : verdicts) {
      String suffix = verdict.claim() == Claim.SOLVES ? "" : "-" + verdict.claim().word();
      verdict.maze().ifPresent(maze -> savedMazes.save(file, maze, suffix, err));
    }
    String name = verdicts.get(0).strategy();
    worst.ifPresent(run -> savedMazes.save(file, new FailingMaze(name, run.maze()), "-worst", err));
    status = Math.max(status, solveFails ? ExitStatus.FAILED : ExitStatus.OK);
  }
}
