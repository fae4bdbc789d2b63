package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.eclipse.xtext.util.CancelIndicator;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.report.RoutePicture;
import org.micromouse.dsl.report.RunRecords;
import org.micromouse.dsl.report.RunTable;
import org.micromouse.dsl.report.RunText;
import org.micromouse.dsl.services.MazeException;
import org.micromouse.dsl.services.ReplayService;
import org.micromouse.dsl.services.RunService;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.dsl.simulation.RunReport;
import org.micromouse.dsl.simulation.ScoredRun;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.Preset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code mouse run}. */
@Command(
    name = "run",
    description = "Simulates a strategy: a drawing for one maze, a table for many.")
final class RunCommand implements Callable<Integer> {
  /** How runs are printed. */
  enum Format {
    TABLE,
    JSON,
    CSV
  }

  @Spec private CommandSpec spec;

  @Mixin private StrategyFile file;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "MAZE",
      description = MazeArguments.DESCRIPTION)
  private List<Path> paths;

  @Option(
      names = "--format",
      paramLabel = "table|json|csv",
      description = "json prints one object a line for each run.")
  private Format format = Format.TABLE;

  @Option(names = "--steps", description = "For one maze: show which rule decided each step.")
  private boolean steps;

  @Option(names = "--contours", description = "For one maze: show the map with contour numbers.")
  private boolean contours;

  @Option(names = "--svg", paramLabel = "FILE", description = "For one maze: write a picture.")
  private @Nullable Path svg;

  @Mixin private OutputFiles files;

  @Mixin private MazeArguments mazes;

  @Mixin private RobotOption robot;

  @Mixin private FaultOptions faultOptions;
  @Mixin private PresetOptions presetOptions;

  @Override
  public Integer call() throws ServiceException {
    if (Files.isDirectory(file.path()) || paths.stream().anyMatch(StrategyFiles::isStrategyFile)) {
      throw CommandFailure.badInput(
          "mouse run takes one strategy file, then mazes. For several files, use mouse compare.");
    }
    boolean oneMaze =
        format == Format.TABLE && paths.size() == 1 && !Files.isDirectory(paths.get(0));
    if ((steps || contours || svg != null) && !oneMaze) {
      throw CommandFailure.badInput(
          "--steps, --contours and --svg need one maze file, and no --format.");
    }
    Faults faults = faultOptions.faults();
    Preset preset = presetOptions.preset();
    if (svg != null) {
      files.requireWritable(svg);
    }
    // A large folder is listed while the parser still loads in the background.
    List<MazeSource> sources = oneMaze ? List.of() : mazes.sources(paths);
    List<LoadedStrategy> strategies =
        (svg == null ? file.all(robot.choice()) : List.of(file.one(robot.choice())))
            .stream().map(strategy -> strategy.with(preset)).toList();
    mazes.requireNoClash(file.path(), strategies.get(0).arena());
    return oneMaze ? showOneMaze(strategies, faults) : showTable(strategies, sources, faults);
  }

  private int showOneMaze(List<LoadedStrategy> strategies, Faults faults) throws MazeException {
    PrintWriter out = spec.commandLine().getOut();
    MazeFile maze = mazes.read(paths.get(0));
    maze.warnings().forEach(warning -> spec.commandLine().getErr().println(warning.message()));
    spec.commandLine().getErr().flush();
    int status = ExitStatus.OK;
    for (LoadedStrategy strategy : strategies) {
      ScoredRun run;
      if (steps || contours) {
        ReplayService.Result replayed =
            ReplayService.replay(strategy, maze, faults, CancelIndicator.NullImpl);
        out.print(steps ? RunText.steps(replayed.replay()) + "\n" : "");
        out.print(contours ? RunText.contours(replayed.replay().last()) + "\n" : "");
        run = replayed.run();
      } else {
        run = RunService.run(strategy, maze, faults, CancelIndicator.NullImpl);
      }
      out.print(RunText.drawing(run));
      out.print(RunText.figures(run));
      if (svg != null) {
        String title = strategy.name() + " on " + maze.name();
        files.write(svg, RoutePicture.svg(maze.maze(), run.result(), title));
      }
      status = Math.max(status, ExitStatus.of(run));
    }
    return status;
  }

  private int showTable(List<LoadedStrategy> strategies, List<MazeSource> sources, Faults faults) {
    PrintWriter out = spec.commandLine().getOut();
    RunPrinter printer =
        new RunPrinter(out, spec.commandLine().getErr(), beginTable(out, sources, strategies));
    int status = printer.printAll(strategies, sources, faults);
    boolean summarised = format == Format.TABLE && !printer.summaries().isEmpty();
    if (summarised) {
      out.println();
      printer.summaries().forEach((name, summary) -> out.println(name + " " + summary.text()));
    }
    printer
        .passedOver()
        .note()
        .ifPresent((summarised ? out : spec.commandLine().getErr())::println);
    if (printer.summaries().isEmpty()) {
      throw MazeArguments.noMazeIn(paths);
    }
    return status;
  }

  /** Prints the header, and returns what makes the lines under it. */
  private Function<RunReport, String> beginTable(
      PrintWriter out, List<MazeSource> sources, List<LoadedStrategy> strategies) {
    if (format == Format.JSON) {
      return RunRecords::json;
    }
    if (format == Format.CSV) {
      out.println(RunRecords.csvHeader());
      return RunRecords::csv;
    }
    RunTable table =
        new RunTable(
            sources.stream().map(source -> source.path().toString()).toList(),
            strategies.stream().map(LoadedStrategy::name).toList());
    out.println(table.header());
    return table::row;
  }
}
