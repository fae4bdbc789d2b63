package org.micromouse.dsl.lowering;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Fixes;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.model.ContourOption;

/** Checks lines and options that may be given only once. */
final class GivenOnce {
  private GivenOnce() {}

  /** The first part of a type; any others are reported as a second {@code what}. */
  static <T extends EObject> Optional<T> of(
      List<? extends EObject> parts, Class<T> type, String what, Reporter reporter) {
    List<T> found = EcoreUtil2.typeSelect(parts, type);
    for (T again : found.subList(Math.min(1, found.size()), found.size())) {
      String title = "Remove this " + what;
      reporter.report(
          Code.DUPLICATE,
          again,
          "the " + what + " is already given on line " + Origins.of(found.get(0)).line(),
          "remove one of them",
          again instanceof ContourOption
              ? new Fix(title, List.of(Fixes.removalFromList(parts, parts.indexOf(again))))
              : Fixes.remove(title, again));
      if (reporter.isFull()) {
        break;
      }
    }
    return found.stream().findFirst();
  }
}
