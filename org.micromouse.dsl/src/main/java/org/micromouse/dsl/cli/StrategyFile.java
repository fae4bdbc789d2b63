package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.util.CancelIndicator;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.DiagnosticPrinter;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.services.CheckService;
import org.micromouse.dsl.services.LoadService;
import org.micromouse.dsl.services.RobotChoice;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.simulation.LoadedStrategy;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/**
 * The arguments {@code FILE [--strategy NAME]}, for commands that need a strategy file without
 * errors.
 */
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

  private @Nullable Analysis analysis;

  public Path path() {
    return file;
  }

  Optional<String> name() {
    return Optional.ofNullable(name);
  }

  /** Analyses the file on first use and prints its problems. An error ends the command. */
  Analysis analysis() {
    if (analysis == null) {
      analysis = CheckService.load(file, Sources.DISK, CancelIndicator.NullImpl);
      PrintWriter err = spec.commandLine().getErr();
      DiagnosticPrinter.print(analysis.diagnostics(), analysis.text(), err);
      err.flush();
    }
    if (analysis.hasErrors()) {
      throw new CommandFailure(
          ExitStatus.of(analysis), "Stopped, because " + file + " has errors.");
    }
    return analysis;
  }

  /** The strategy that was named, or else all of the file's own. */
  List<LoadedStrategy> all(RobotChoice robot) throws ServiceException {
    return LoadService.all(analysis(), name(), robot);
  }

  /** The strategy that was named, or else the file's only one. */
  LoadedStrategy one(RobotChoice robot) throws ServiceException {
    return LoadService.one(analysis(), name(), robot);
  }
}
