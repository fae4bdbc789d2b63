package org.micromouse.dsl.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.DiagnosticPrinter;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.formatting.Formatter;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.runtime.maze.AtomicFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code mouse format}. */
@Command(
    name = "format",
    description = "Lays out strategy files in place, and lists those that it changed.")
final class FormatCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private StrategyFiles files;

  @Option(
      names = "--check",
      description = "Changes nothing; lists the files that would change, and fails if any would.")
  private boolean checkOnly;

  @Override
  public Integer call() {
    int status = ExitStatus.OK;
    for (Path file : files.paths()) {
      status = Math.max(status, format(file));
    }
    return status;
  }

  private int format(Path file) {
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    Analysis analysis = Frontend.instance().analyse(file, Depth.NAMES);
    Optional<Diagnostic> obstacle = Formatter.obstacle(analysis);
    if (obstacle.isPresent()) {
      DiagnosticPrinter.print(List.of(obstacle.get()), analysis.text(), err);
      err.println("Left " + file + " as it is, because of this error.");
      return StrategyFile.status(analysis);
    }
    List<Edit> edits = Formatter.edits(analysis);
    if (edits.isEmpty()) {
      return ExitStatus.OK;
    }
    if (checkOnly) {
      out.println("Would format " + file);
      return ExitStatus.FAILED;
    }
    try {
      AtomicFiles.write(file, Edit.apply(analysis.text(), edits), AtomicFiles.Existing.REPLACE);
    } catch (IOException problem) {
      err.println("Cannot write " + file + ": " + AtomicFiles.reason(problem) + ".");
      return ExitStatus.BAD_INPUT;
    }
    out.println("Formatted " + file);
    return ExitStatus.OK;
  }
}
