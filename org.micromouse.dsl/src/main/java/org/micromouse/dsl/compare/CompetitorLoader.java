package org.micromouse.dsl.compare;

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
import org.micromouse.dsl.compare.SkippedFile.Cause;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.runtime.maze.PassedOver;

/** Turns files into a {@link Competitors}. */
final class CompetitorLoader {
  /** One analysis of a file, without the model, which is large. */
  private record Version(
      Path file,
      OptionalInt swept,
      Optional<Plan> plan,
      Optional<Diagnostic> error,
      boolean unreadable,
      List<Path> imports) {}

  private final List<Path> files;
  private final Optional<String> robotName;
  private final OptionalInt cellSize;
  private final Optional<Sweep> sweep;
  private final int threads;
  private final CompetitorNames names;
  private final List<Competitor> all = new ArrayList<>();
  private final List<SkippedFile> skipped = new ArrayList<>();

  CompetitorLoader(
      List<Path> files,
      Optional<String> robotName,
      OptionalInt cellSize,
      Optional<Sweep> sweep,
      int threads) {
    Set<Path> seen = new HashSet<>();
    this.files = files.stream().filter(file -> seen.add(CompetitorNames.absolute(file))).toList();
    this.robotName = robotName;
    this.cellSize = cellSize;
    this.sweep = sweep;
    this.threads = threads;
    names = new CompetitorNames(this.files);
  }

  Competitors load() {
    List<Version> written = new ArrayList<>();
    ParallelWork.run(
        files, threads, () -> file -> analyse(file, OptionalInt.empty()), written::add);
    List<Plan> plans = written.stream().flatMap(version -> version.plan().stream()).toList();
    Optional<RobotPlan> robot = robotName.map(name -> robot(name, plans));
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
          drop(version, Cause.NO_STRATEGY, "declares no strategy");
        }
      } else if (version.plan().filter(this::isSwept).isPresent()) {
        ParallelWork.run(
            sweep.orElseThrow().values(),
            threads,
            () -> value -> analyse(version.file(), OptionalInt.of(value)),
            variant -> enter(variant, robot));
      } else {
        enter(version, robot);
      }
    }
    return new Competitors(List.copyOf(all), List.copyOf(skipped), sweep, PassedOver.NONE);
  }

  private Version analyse(Path file, OptionalInt swept) {
    Map<String, Integer> overrides =
        swept.isPresent() ? Map.of(sweep.orElseThrow().constant(), swept.getAsInt()) : Map.of();
    Analysis analysis =
        Frontend.instance()
            .analyse(file, Sources.DISK, Depth.EXACT, CancelIndicator.NullImpl, overrides);
    Optional<Diagnostic> error =
        analysis.diagnostics().stream().filter(Diagnostic::isError).findFirst();
    return new Version(
        file, swept, analysis.plan(), error, analysis.isUnreadable(), analysis.imports());
  }

  private void enter(Version version, Optional<RobotPlan> robot) {
    if (version.error().isPresent()) {
      Diagnostic error = version.error().get();
      String reason = error.message() + " [" + error.code().id() + "]";
      if (version.unreadable()) {
        drop(version, Cause.UNREADABLE, reason);
      } else {
        drop(version, Cause.ERRORS, "line " + error.origin().line() + ": " + reason);
      }
      return;
    }
    Plan plan = version.plan().orElseThrow();
    for (StrategyPlan strategy : plan.ownStrategies()) {
      String name = names.of(version.file(), strategy.name()) + suffix(version);
      StrategyPlan equipped =
          strategy.withRobot(robot.orElse(strategy.robot()).withCellSize(cellSize));
      all.add(Competitor.of(name, plan, equipped, version.swept()));
    }
  }

  private void drop(Version version, Cause cause, String reason) {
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

  /** The library is asked first, so that no file can pass off its own robot as a built-in one. */
  private static RobotPlan robot(String name, List<Plan> plans) {
    Analysis empty =
        Frontend.instance()
            .analyse(Path.of("empty.mouse"), file -> "", Depth.NAMES, CancelIndicator.NullImpl);
    List<Plan> all = Stream.concat(empty.plan().stream(), plans.stream()).toList();
    return all.stream()
        .filter(plan -> plan.robots().containsKey(name))
        .findFirst()
        .orElseThrow(
            () -> unknown("robot", name, all.stream().flatMap(p -> p.robots().keySet().stream())))
        .robot(name);
  }

  private static IllegalArgumentException unknown(String kind, String name, Stream<String> known) {
    String others = String.join(", ", new TreeSet<>(known.toList()));
    return new IllegalArgumentException(
        ("No file has a " + kind + " called " + name + ".")
            + (others.isEmpty() ? "" : " They have " + others + "."));
  }
}
