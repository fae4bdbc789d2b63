package org.micromouse.dsl.lowering;

import java.util.List;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Fixes;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.plan.Origin;

/** Checks that {@code otherwise} is the last branch of a split, or the last row of a table. */
final class OtherwiseCheck {
  private OtherwiseCheck() {}

  /** How many of the lines can be reached; any after those are reported. */
  static <T extends EObject> int reachable(
      List<T> lines, Predicate<T> isOtherwise, Reporter reporter) {
    for (int i = 0; i + 1 < lines.size(); i++) {
      if (isOtherwise.test(lines.get(i))) {
        T last = lines.get(lines.size() - 1);
        reporter.report(
            Code.UNREACHABLE,
            lines.get(i + 1),
            "this is never reached, because the `otherwise` on line "
                + Origins.of(lines.get(i)).line()
                + " takes every case first",
            "a split has one `otherwise`, at its end",
            isOtherwise.test(last)
                ? Fixes.remove("Remove the first `otherwise`", lines.get(i))
                : moveAfter(lines.get(i), last));
        return i + 1;
      }
    }
    return lines.size();
  }

  private static Fix moveAfter(EObject otherwise, EObject last) {
    SourceText source = Origins.source(otherwise);
    Origin moved = Origins.of(otherwise);
    Origin anchor = Origins.of(last);
    Edit insertion =
        new Edit(
            anchor.end(), 0, source.lineBreak() + source.indent(anchor.offset()) + moved.text());
    return new Fix("Move `otherwise` to the end", List.of(Fixes.removal(source, moved), insertion));
  }
}
