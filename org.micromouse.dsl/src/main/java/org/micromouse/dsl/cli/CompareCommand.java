package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.eclipse.xtext.util.CancelIndicator;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.compare.Comparison;
import org.micromouse.dsl.compare.Competitors;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.Measure;
import org.micromouse.dsl.compare.SkippedFile;
import org.micromouse.dsl.compare.Sweep;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.report.LeaguePage;
import org.micromouse.dsl.report.LeagueRecords;
import org.micromouse.dsl.report.LeagueText;
import org.micromouse.dsl.services.CompareService;
import org.micromouse.dsl.services.RequestException;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.runtime.maze.MazeSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code mouse compare}. */
@Command(name = "compare", description = "Ranks many strategies over many mazes.")
final class CompareCommand implements Callable<Integer> {
  /** How the league is written. */
  enum Format {
    TABLE,
    CSV,
    JSON,
    HTML
  }

  @Spec private CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "Strategy files or folders of them, then maze files or folders of them.")
  private List<Path> paths;

  @Option(
      names = "--by",
      paramLabel = "MEASURE",
      description =
          "Rank by contest (the default if one is named), apec (else the default), fastest-run, mms,"
              + " or search- or sprint- followed by moves, turns or seconds.")
  private @Nullable String by;

  @Option(
      names = "--sweep",
      paramLabel = "NAME=FROM..TO[:STEP]",
      description = "Try each of these values for a constant. Repeat it to try every combination.")
  private List<String> sweeps = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "table|csv|json|html",
      description = "By default, what the name of --out ends in, or else a table.")
  private @Nullable Format format;

  @Option(names = "--out", paramLabel = "FILE", description = "Write the result to a file.")
  private @Nullable Path out;

  @Mixin private OutputFiles files;

  @Mixin private RobotOption robot;

  @Mixin private FaultOptions faults;
  @Mixin private MazeArguments mazes;

  @Override
  public Integer call() throws ServiceException {
    Optional<Measure> measure = Optional.ofNullable(by).map(CompareCommand::measure);
    if (out != null) {
      files.requireWritable(out);
    }
    CompareInputs inputs = CompareInputs.of(paths);
    List<MazeSource> sources = mazes.sources(inputs.mazes());
    int threads = Runtime.getRuntime().availableProcessors();
    PrintWriter err = spec.commandLine().getErr();
    Comparison comparison;
    try (ProgressBar bar = ProgressBar.onTerminal(err)) {
      bar.show(0, sources.size());
      comparison =
          CompareService.run(
              competitors(inputs, threads), sources, threads, bar::show, CancelIndicator.NullImpl);
    }
    comparison.warnings().forEach(warning -> err.println(warning.message()));
    comparison.unreadable().forEach(problem -> err.println(problem.getMessage()));
    // A table on standard output has these among its own notes.
    if (out != null
        || (format != null && format != Format.TABLE)
        || comparison.solvable().isEmpty()) {
      comparison.passedOverNotes().forEach(err::println);
    }
    err.flush();
    if (comparison.solvable().isEmpty()) {
      throw nothingToRank(comparison, inputs.mazes());
    }
    League league = new League(comparison, measure.orElse(comparison.competitors().usualMeasure()));
    write(league);
    return status(league);
  }

  private static CommandFailure nothingToRank(Comparison comparison, List<Path> places) {
    if (!comparison.mazes().isEmpty()) {
      return CommandFailure.badInput(
          "No maze has a route to its goal. If the files mark none, give it with --goal X,Y.");
    }
    return comparison.unreadable().isEmpty()
        ? MazeArguments.noMazeIn(places)
        : CommandFailure.badInput("Stopped, because no maze can be used.");
  }

  private static Measure measure(String by) {
    List<String> words = Measure.ALL.stream().map(Measure::word).toList();
    int index = words.indexOf(by.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw CommandFailure.badInput(
          "--by takes " + String.join(", ", words) + ", not '" + by + "'.");
    }
    return Measure.ALL.get(index);
  }

  private Competitors competitors(CompareInputs inputs, int threads) throws RequestException {
    List<Sweep> values = new ArrayList<>();
    for (String sweep : sweeps) {
      values.add(CompareService.sweep(sweep));
    }
    CompareService.Request request =
        new CompareService.Request(
            inputs.strategies(),
            inputs.passedOver(),
            Sources.DISK,
            robot.choice(),
            values,
            faults.faults(),
            threads);
    Competitors competitors = CompareService.load(request, CancelIndicator.NullImpl);
    if (competitors.shareStartAndGoal()) {
      mazes.requireNoClash(competitors.all().get(0).file(), competitors.all().get(0).arena());
    }
    return competitors;
  }

  private void write(League league) {
    String text =
        switch (format != null ? format : formatOfOut()) {
          case TABLE -> LeagueText.of(league);
          case CSV -> LeagueRecords.csv(league);
          case JSON -> LeagueRecords.json(league);
          case HTML -> LeaguePage.of(league);
        };
    if (out == null) {
      spec.commandLine().getOut().print(text);
    } else {
      files.write(out, text);
      spec.commandLine().getErr().println("Wrote " + out + ".");
    }
  }

  private Format formatOfOut() {
    String name = String.valueOf(out).toUpperCase(Locale.ROOT).replaceFirst("HTM$", "HTML");
    return Stream.of(Format.values())
        .filter(each -> name.endsWith("." + each.name()))
        .findFirst()
        .orElse(Format.TABLE);
  }

  private static int status(League league) {
    List<SkippedFile.Cause> causes =
        league.comparison().competitors().skipped().stream().map(SkippedFile::cause).toList();
    if (causes.contains(SkippedFile.Cause.UNREADABLE)
        || !league.comparison().unreadable().isEmpty()) {
      return ExitStatus.BAD_INPUT;
    }
    boolean failed =
        causes.contains(SkippedFile.Cause.ERRORS)
            || league.rows().isEmpty()
            || league.rows().stream().anyMatch(row -> row.solved() < league.mazes().size());
    return failed ? ExitStatus.FAILED : ExitStatus.OK;
  }
}
