package org.micromouse.dsl.services;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;

/** Checks a strategy file, and gives the other uses its plan if it has no errors. */
public final class CheckService {
  private CheckService() {}

  /** Makes every check. Whatever is wrong, an unreadable file too, is among the diagnostics. */
  public static Analysis check(Path file, Sources sources, CancelIndicator cancel) {
    return Frontend.instance().analyse(file, sources, Depth.SOLVES, cancel);
  }

  /** Makes only the checks that can find errors, which is enough to run, test or generate. */
  public static Analysis load(Path file, Sources sources, CancelIndicator cancel) {
    return Frontend.instance().analyse(file, sources, Depth.EXACT, cancel);
  }

  /** The plan of a file that has no errors. */
  public static Plan plan(Analysis analysis) throws SourceException {
    for (Diagnostic diagnostic : analysis.diagnostics()) {
      if (diagnostic.isError()) {
        throw new SourceException(
            diagnostic.origin().fileAndLine() + ": " + diagnostic.message(), diagnostic);
      }
    }
    return analysis.plan().orElseThrow();
  }

  /** The strategy of this name, or without a name all of the file's own; at least one. */
  public static List<StrategyPlan> strategies(Plan plan, Optional<String> name)
      throws RequestException {
    List<StrategyPlan> all = plan.ownStrategies();
    if (all.isEmpty()) {
      throw new RequestException(plan.file() + " declares no strategy.");
    }
    List<StrategyPlan> chosen =
        all.stream().filter(strategy -> name.map(strategy.name()::equals).orElse(true)).toList();
    if (chosen.isEmpty()) {
      String names = all.stream().map(StrategyPlan::name).collect(Collectors.joining(", "));
      throw new RequestException(
          plan.file()
              + " has no strategy called "
              + name.orElseThrow()
              + ". It has "
              + names
              + ".");
    }
    return chosen;
  }
}
