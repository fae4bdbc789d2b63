package org.micromouse.dsl.services;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.compare.Competitor;
import org.micromouse.dsl.compare.Competitors;
import org.micromouse.dsl.compare.ParallelWork;
import org.micromouse.dsl.compare.SkippedFile;
import org.micromouse.dsl.compare.SkippedFile.Cause;
import org.micromouse.dsl.compare.Sweep;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.simulation.LoadedStrategy;

/** Analyses and compiles the strategy files of a comparison. */
final class CompetitorLoader {
  /** A file as analysed for one value of the sweep, without its model, which is large. */
  private record Version(
      Path file,
      OptionalInt swept,
      Optional<Plan> plan,
      Optional<Diagnostic> error,
      boolean unreadable,
      List<Path> imports) {}

  private final List<Path> files;
  private final CompareService.Request request;
  private final CancelIndicator cancel;
  private final Optional<Sweep> sweep;

  private final CompetitorNames names;
  private final List<Competitor> all = new ArrayList<>();
  private final List<SkippedFile> skipped = new ArrayList<>();

  CompetitorLoader(CompareService.Request request, CancelIndicator cancel) {
    this.request = request;
    this.cancel = cancel;
    Set<Path> seen = new HashSet<>();
    files =
        request.files().stream().filter(file -> seen.add(CompetitorNames.absolute(file))).toList();
    sweep = request.sweep();
    names = new CompetitorNames(this.files);
  }

  Competitors load() throws RequestException {
    int threads = request.threads();
    List<Version> written = new ArrayList<>();
    ParallelWork.run(
        files, threads, () -> file -> analyse(file, OptionalInt.empty()), written::add);
    List<Plan> plans = written.stream().flatMap(version -> version.plan().stream()).toList();
    Optional<RobotPlan> robot = robot(plans);
    if (sweep.isPresent() && !plans.isEmpty() && plans.stream().noneMatch(this::isSwept)) {
      Stream<String> known = plans.stream().flatMap(plan -> plan.constants().keySet().stream());
      throw unknown("constant", sweep.get().constant(), known);
    }
    Set<Path> imported = new HashSet<>();
    written.forEach(
        version -> version.imports().forEach(file -> imported.add(CompetitorNames.absolute(file))));
    for (Version version : written) {
      if (version.plan().filter(plan -> plan.ownStrategies().isEmpty()).isPresent()) {
        if (!imported.contains(CompetitorNames.absolute(version.file()))) {
          skip(version, Cause.NO_STRATEGY, "declares no strategy");
        }
      } else if (version.plan().filter(this::isSwept).isPresent()) {
        ParallelWork.run(
            sweep.orElseThrow().values(),
            threads,
            () -> value -> analyse(version.file(), OptionalInt.of(value)),
            variant -> add(variant, robot));
      } else {
        add(version, robot);
      }
    }
    return new Competitors(List.copyOf(all), List.copyOf(skipped), sweep, request.passedOver());
  }

  private Version analyse(Path file, OptionalInt swept) {
    Map<String, Integer> overrides =
        swept.isPresent() ? Map.of(sweep.orElseThrow().constant(), swept.getAsInt()) : Map.of();
    Analysis analysis =
        Frontend.instance().analyse(file, request.sources(), Depth.EXACT, cancel, overrides);
    Optional<Diagnostic> error =
        analysis.diagnostics().stream().filter(Diagnostic::isError).findFirst();
    return new Version(
        file, swept, analysis.plan(), error, analysis.isUnreadable(), analysis.imports());
  }

  private void add(Version version, Optional<RobotPlan> robot) {
    if (version.error().isPresent()) {
      Diagnostic error = version.error().get();
      String reason = error.message() + " [" + error.code().id() + "]";
      if (version.unreadable()) {
        skip(version, Cause.UNREADABLE, reason);
      } else {
        skip(version, Cause.ERRORS, "line " + error.origin().line() + ": " + reason);
      }
      return;
    }
    Plan plan = version.plan().orElseThrow();
    for (StrategyPlan strategy : plan.ownStrategies()) {
      String name = names.of(version.file(), strategy.name()) + suffix(version);
      LoadedStrategy loaded = new LoadedStrategy(plan, request.robot().applyTo(strategy, robot));
      all.add(Competitor.of(name, loaded, version.swept()));
    }
  }

  private void skip(Version version, Cause cause, String reason) {
    String name = names.of(version.file()) + suffix(version);
    skipped.add(new SkippedFile(name, version.file(), cause, reason));
  }

  private String suffix(Version version) {
    return version.swept().isPresent()
        ? " " + sweep.orElseThrow().constant() + "=" + version.swept().getAsInt()
        : "";
  }

  private boolean isSwept(Plan plan) {
    return sweep.isPresent() && plan.constants().containsKey(sweep.get().constant());
  }

  /** The library is searched first, so that no file can replace a built-in robot for everyone. */
  private Optional<RobotPlan> robot(List<Plan> plans) throws RequestException {
    Optional<String> name = request.robot().name();
    if (name.isEmpty()) {
      return Optional.empty();
    }
    Analysis empty =
        Frontend.instance()
            .analyse(Path.of("empty.mouse"), file -> "", Depth.NAMES, CancelIndicator.NullImpl);
    List<Plan> searched = Stream.concat(empty.plan().stream(), plans.stream()).toList();
    Optional<RobotPlan> robot = request.robot().findIn(searched);
    if (robot.isEmpty()) {
      throw unknown(
          "robot", name.get(), searched.stream().flatMap(plan -> plan.robots().keySet().stream()));
    }
    return robot;
  }

  private static RequestException unknown(String kind, String name, Stream<String> known) {
    String others = String.join(", ", new TreeSet<>(known.toList()));
    return new RequestException(
        ("No file has a " + kind + " called " + name + ".")
            + (others.isEmpty() ? "" : " They have " + others + "."));
  }
}
