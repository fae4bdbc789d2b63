package org.micromouse.dsl.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.runtime.IProgressMonitor;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.services.CheckService;
import org.micromouse.dsl.services.RequestException;
import org.micromouse.dsl.services.SourceException;

/** Gives views the plan of a file as its editor has it. */
public final class Plans {
  private Plans() {}

  /**
   * The plan of a file in which the checks of this depth find no error.
   *
   * @param read receives the file and its imports, whether there is a plan or not
   */
  public static Plan of(Path file, Depth depth, Set<Path> read, IProgressMonitor monitor)
      throws Refusal {
    Analysis analysis =
        Frontend.instance().analyse(file, OpenBuffers.INSTANCE, depth, monitor::isCanceled);
    read.add(file);
    analysis.imports().forEach(imported -> read.add(imported.normalize()));
    try {
      return CheckService.plan(analysis);
    } catch (SourceException errors) {
      throw new Refusal(errors.reason());
    }
  }

  /** The file's own strategies, of which there is at least one. */
  public static List<StrategyPlan> strategies(Plan plan) throws Refusal {
    try {
      return CheckService.strategies(plan, Optional.empty());
    } catch (RequestException none) {
      throw new Refusal(plan.file().getFileName() + " has no strategy to run.");
    }
  }
}
