package org.micromouse.dsl.cli;

import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.DiagnosticPrinter;
import org.micromouse.dsl.diagnostic.Severity;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.report.Wording;
import org.micromouse.dsl.services.CheckService;
import org.micromouse.runtime.maze.MazeDrawing;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code mouse check}. */
@Command(name = "check", description = "Finds the mistakes in strategy files.")
final class CheckCommand implements Callable<Integer> {
  /** How problems are printed. */
  enum Format {
    TEXT,
    JSON
  }

  @Spec private CommandSpec spec;

  @Mixin private StrategyFiles files;

  @Option(
      names = "--format",
      paramLabel = "text|json",
      description = "json prints one object a line for each problem.")
  private Format format = Format.TEXT;

  @Mixin private FailingMazeFiles failingMazes;

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    List<Path> paths = files.paths();
    int status = ExitStatus.OK;
    List<Severity> found = new ArrayList<>();
    for (Path file : paths) {
      Analysis analysis = CheckService.check(file, Sources.DISK, CancelIndicator.NullImpl);
      if (format == Format.JSON) {
        analysis.diagnostics().forEach(diagnostic -> out.println(json(diagnostic)));
      } else {
        DiagnosticPrinter.print(analysis.diagnostics(), analysis.text(), out);
      }
      out.flush();
      for (Diagnostic diagnostic : analysis.diagnostics()) {
        found.add(diagnostic.code().severity());
        diagnostic
            .failingMaze()
            .ifPresent(maze -> failingMazes.save(file, maze, "", spec.commandLine().getErr()));
      }
      status = Math.max(status, ExitStatus.of(analysis));
    }
    if (format == Format.TEXT) {
      spec.commandLine()
          .getErr()
          .println(
              "Checked "
                  + Wording.count(paths.size(), "file")
                  + ": "
                  + summary(found)
                  + files.passedOver().inSummary()
                  + ".");
    }
    return status;
  }

  private static String summary(List<Severity> found) {
    int notes = Collections.frequency(found, Severity.NOTE);
    return found.isEmpty()
        ? "no problems"
        : Wording.count(Collections.frequency(found, Severity.ERROR), "error")
            + (", " + Wording.count(Collections.frequency(found, Severity.WARNING), "warning"))
            + (notes == 0 ? "" : ", " + notes + " undecided");
  }

  private static JsonObject json(Diagnostic diagnostic) {
    JsonObject json = new JsonObject();
    json.addProperty("file", diagnostic.origin().file().toString());
    json.addProperty("line", diagnostic.origin().line());
    json.addProperty("column", diagnostic.origin().column());
    json.addProperty("severity", diagnostic.code().severity().word());
    json.addProperty("code", diagnostic.code().id());
    json.addProperty("message", diagnostic.message());
    json.addProperty("advice", diagnostic.advice());
    diagnostic
        .failingMaze()
        .ifPresent(failing -> json.addProperty("maze", MazeDrawing.of(failing.maze()).text()));
    return json;
  }
}
