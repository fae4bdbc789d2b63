package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.micromouse.dsl.diagnostic.DiagnosticPrinter;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.services.FormatService;
import org.micromouse.dsl.services.SourceException;
import org.micromouse.dsl.services.WriteException;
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
    Analysis analysis = FormatService.load(file);
    try {
      List<Edit> edits = FormatService.edits(analysis);
      if (edits.isEmpty()) {
        return ExitStatus.OK;
      } else if (checkOnly) {
        out.println("Would format " + file);
        return ExitStatus.FAILED;
      }
      FormatService.save(analysis, edits);
      out.println("Formatted " + file);
      return ExitStatus.OK;
    } catch (SourceException problem) {
      DiagnosticPrinter.print(List.of(problem.error()), analysis.text(), err);
      err.println("Left " + file + " as it is, because of this error.");
      return ExitStatus.of(problem);
    } catch (WriteException problem) {
      err.println(problem.reason());
      return ExitStatus.of(problem);
    }
  }
}
