package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.compiler.CompiledStrategy;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.replay.Replay;
import org.micromouse.dsl.report.RoutePicture;
import org.micromouse.dsl.report.RunRecords;
import org.micromouse.dsl.report.RunTable;
import org.micromouse.dsl.report.RunText;
import org.micromouse.dsl.simulation.MazeRunner;
import org.micromouse.dsl.simulation.RunReport;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.sim.Faults;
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

  @Override
  public Integer call() {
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
    if (svg != null) {
      files.requireWritable(svg);
    }
    Plan plan = file.plan();
    mazes.requireNoClash(plan.file(), plan.arena());
    List<StrategyPlan> strategies =
        (svg == null ? file.strategies() : List.of(file.strategy()))
            .stream().map(strategy -> robot.applyTo(strategy, plan)).toList();
    return oneMaze ? tell(plan, strategies, faults) : tabulate(plan, strategies, faults);
  }

  private int tell(Plan plan, List<StrategyPlan> strategies, Faults faults) {
    PrintWriter out = spec.commandLine().getOut();
    MazeFile maze = mazes.read(paths.get(0));
    maze.warnings().forEach(warning -> spec.commandLine().getErr().println(warning.message()));
    spec.commandLine().getErr().flush();
    int status = ExitStatus.OK;
    for (StrategyPlan strategy : strategies) {
      CompiledStrategy compiled = StrategyCompiler.compile(plan, strategy);
      RunReport report =
          new MazeRunner(strategy, plan.arena(), compiled).run(maze, faults, () -> false);
      RunReport.Run run =
          report
              .run()
              .orElseThrow(() -> CommandFailure.badInput(maze.name() + ": " + report.reason()));
      if (steps || contours) {
        Replay replay =
            StrategyCompiler.trace(plan, strategy).replay(maze.maze(), faults, () -> false);
        out.print(steps ? RunText.steps(replay) + "\n" : "");
        out.print(contours ? RunText.contours(replay) + "\n" : "");
      }
      out.print(RunText.drawing(run));
      out.print(RunText.figures(report, run));
      if (svg != null) {
        String title = strategy.name() + " on " + maze.name();
        files.write(svg, RoutePicture.svg(maze.maze(), run.result(), title));
      }
      status = Math.max(status, RunBatch.status(report));
    }
    return status;
  }

  private int tabulate(Plan plan, List<StrategyPlan> strategies, Faults faults) {
    PrintWriter out = spec.commandLine().getOut();
    List<MazeSource> sources = mazes.sources(paths);
    List<CompiledStrategy> compiled =
        strategies.stream().map(strategy -> StrategyCompiler.compile(plan, strategy)).toList();
    Supplier<List<MazeRunner>> newRunners =
        () ->
            IntStream.range(0, strategies.size())
                .mapToObj(i -> new MazeRunner(strategies.get(i), plan.arena(), compiled.get(i)))
                .toList();
    RunBatch batch =
        new RunBatch(
            out, spec.commandLine().getErr(), beginTable(out, sources, strategies), faults);
    int status = batch.run(sources, newRunners);
    boolean summarised = format == Format.TABLE && !batch.summaries().isEmpty();
    if (summarised) {
      out.println();
      batch.summaries().forEach((name, summary) -> out.println(name + " " + summary.text()));
    }
    batch.passedOver().note().ifPresent((summarised ? out : spec.commandLine().getErr())::println);
    if (batch.summaries().isEmpty()) {
      throw MazeArguments.noMazeIn(paths);
    }
    return status;
  }

  /** Prints the header, and returns what makes the lines under it. */
  private Function<RunReport, String> beginTable(
      PrintWriter out, List<MazeSource> sources, List<StrategyPlan> strategies) {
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
            strategies.stream().map(StrategyPlan::name).toList());
    out.println(table.header());
    return table::row;
  }
}
