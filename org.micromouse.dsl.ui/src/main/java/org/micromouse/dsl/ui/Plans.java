package org.micromouse.dsl.ui;

import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.plan.Plan;

/** Gives views the plan of a file as the editor has it. */
public final class Plans {
  private Plans() {}

  public static Analysis analyse(Path file, Depth depth, IProgressMonitor monitor) {
    return Frontend.instance().analyse(file, OpenBuffers.INSTANCE, depth, monitor::isCanceled);
  }

  /** The plan of a file that may run. */
  public static Plan sound(Analysis analysis) throws Refusal {
    for (Diagnostic diagnostic : analysis.diagnostics()) {
      if (diagnostic.isError()) {
        throw new Refusal(diagnostic.origin().fileAndLine() + ": " + diagnostic.message());
      }
    }
    return analysis.plan().orElseThrow();
  }

  /** The file and its imports: a save of any of them outdates the analysis. */
  public static Set<Path> files(Analysis analysis) {
    return Stream.concat(Stream.of(analysis.file()), analysis.imports().stream())
        .map(Path::normalize)
        .collect(Collectors.toSet());
  }
}
