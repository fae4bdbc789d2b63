package org.micromouse.dsl.services;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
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
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.simulation.LoadedStrategy;

/** Analyses and compiles the strategy files of a comparison. */
final class CompetitorLoader {
  /** A file as analysed for one combination of swept values, without its model, which is large. */
  private record Version(
      Path file,
      Map<String, Integer> swept,
      Optional<Plan> plan,
      Optional<Diagnostic> error,
      boolean unreadable,
      List<Path> imports) {}

  private final List<Path> files;
  private final CompareService.Request request;
  private final CancelIndicator cancel;
  private final List<Sweep> sweeps;

  private final CompetitorNames names;
  private final List<Competitor> all = new ArrayList<>();
  private final List<SkippedFile> skipped = new ArrayList<>();

  CompetitorLoader(CompareService.Request request, CancelIndicator cancel) {
    this.request = request;
    this.cancel = cancel;
    Set<Path> seen = new HashSet<>();
    files =
        request.files().stream().filter(file -> seen.add(CompetitorNames.absolute(file))).toList();
    sweeps = request.sweeps();
    names = new CompetitorNames(this.files);
  }

  Competitors load() throws RequestException {
    int threads = request.threads();
    List<Version> written = new ArrayList<>();
    ParallelWork.run(files, threads, () -> file -> analyse(file, Map.of()), written::add);
    List<Plan> plans = written.stream().flatMap(version -> version.plan().stream()).toList();
    UnaryOperator<StrategyPlan> change = change(plans);
    List<String> constants =
        plans.stream().flatMap(plan -> plan.constants().keySet().stream()).toList();
    for (Sweep sweep : sweeps) {
      if (!plans.isEmpty() && !constants.contains(sweep.constant())) {
        throw unknown(sweep.constant(), constants);
      }
    }
    Set<Path> imported = new HashSet<>();
    written.forEach(
        version -> version.imports().forEach(file -> imported.add(CompetitorNames.absolute(file))));
    for (Version version : written) {
      List<Map<String, Integer>> combinations =
          version.plan().map(this::combinations).orElse(List.of());
      if (version.plan().filter(plan -> plan.ownStrategies().isEmpty()).isPresent()) {
        if (!imported.contains(CompetitorNames.absolute(version.file()))) {
          skip(version, Cause.NO_STRATEGY, "declares no strategy");
        }
      } else if (!combinations.isEmpty()) {
        ParallelWork.run(
            combinations,
            threads,
            () -> values -> analyse(version.file(), values),
            variant -> add(variant, change));
      } else {
        add(version, change);
      }
    }
    return new Competitors(
        List.copyOf(all), List.copyOf(skipped), sweeps, request.faults(), request.passedOver());
  }

  private Version analyse(Path file, Map<String, Integer> swept) {
    Analysis analysis =
        Frontend.instance().analyse(file, request.sources(), Depth.EXACT, cancel, swept);
    Optional<Diagnostic> error =
        analysis.diagnostics().stream().filter(Diagnostic::isError).findFirst();
    return new Version(
        file, swept, analysis.plan(), error, analysis.isUnreadable(), analysis.imports());
  }

  private void add(Version version, UnaryOperator<StrategyPlan> change) {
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
      LoadedStrategy loaded = new LoadedStrategy(plan, change.apply(strategy));
      all.add(Competitor.of(name, loaded, version.swept()));
    }
  }

  private void skip(Version version, Cause cause, String reason) {
    String name = names.of(version.file()) + suffix(version);
    skipped.add(new SkippedFile(name, version.file(), cause, reason));
  }

  private static String suffix(Version version) {
    return version.swept().isEmpty() ? "" : " " + Competitor.inWords(version.swept());
  }

  /** Of the values of those swept constants that a plan has; none if it has none. */
  private List<Map<String, Integer>> combinations(Plan plan) {
    List<Sweep> own =
        sweeps.stream().filter(it -> plan.constants().containsKey(it.constant())).toList();
    List<Map<String, Integer>> combinations = new ArrayList<>();
    for (List<Integer> values : Lists.cartesianProduct(own.stream().map(Sweep::values).toList())) {
      Map<String, Integer> swept = new LinkedHashMap<>();
      values.forEach(value -> swept.put(own.get(swept.size()).constant(), value));
      combinations.add(swept);
    }
    return own.isEmpty() ? List.of() : combinations;
  }

  /** The library comes first, so that no file can replace its robots and contests for everyone. */
  private UnaryOperator<StrategyPlan> change(List<Plan> plans) throws RequestException {
    List<Plan> searched = new ArrayList<>(plans);
    if (request.robot().namesAny()) {
      Analysis empty =
          Frontend.instance().analyse(Path.of("empty.mouse"), file -> "", Depth.NAMES, cancel);
      searched.add(0, empty.plan().orElseThrow());
    }
    return request.robot().in(searched, "No file has a");
  }

  private static RequestException unknown(String name, List<String> known) {
    String others = String.join(", ", new TreeSet<>(known));
    return new RequestException(
        ("No file has a constant called " + name + ".")
            + (others.isEmpty() ? "" : " They have " + others + "."));
  }
}
