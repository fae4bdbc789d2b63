package org.micromouse.dsl.names;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Fixes;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.model.CallStep;
import org.micromouse.dsl.model.ChainStep;
import org.micromouse.dsl.model.ContourDeclaration;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.PreferStep;
import org.micromouse.dsl.model.RuleDeclaration;
import org.micromouse.dsl.model.RuleStep;
import org.micromouse.dsl.model.TableRow;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.dsl.scoping.Namespace;

/** Explains a name that is known, but as a rule where a value is needed, or the like. */
final class WrongKindOfName {
  private WrongKindOfName() {}

  static void report(NameUse use, Declaration found, Reporter reporter) {
    Origin origin = use.origin();
    String name = found.getName();
    String message =
        "`"
            + name
            + "` is a "
            + Namespace.noun(found)
            + ", but a "
            + use.namespace().word()
            + " is needed here";
    String step = use.part() instanceof CallStep ? stepFrom(found).orElse(null) : null;
    if (step == null) {
      String advice =
          found instanceof RuleDeclaration
              ? "a rule is a step of its own, as in `prefer unvisited, any then " + name + "`"
              : "";
      reporter.report(Code.WRONG_TYPE, origin, message, advice);
      return;
    }
    List<RuleStep> list = step.startsWith("prefer") ? listJoinedByThen(use.part()) : List.of();
    if (list.isEmpty()) {
      String mended = use.part().eContainer() instanceof TableRow ? "(" + step + ")" : step;
      reporter.report(
          Code.WRONG_TYPE,
          origin,
          message,
          "write `" + mended + "`",
          Fixes.replace(origin, mended));
    } else if (list.get(1).equals(use.part())) {
      reporter.report(
          Code.WRONG_TYPE,
          origin,
          message,
          "the conditions of one `prefer` are joined by commas, not by `then`",
          commas(list));
    }
  }

  /** The steps around one that are meant as a list, as in {@code prefer left then right}. */
  private static List<RuleStep> listJoinedByThen(EObject step) {
    if (!(step.eContainer() instanceof ChainStep chain)) {
      return List.of();
    }
    List<RuleStep> steps = chain.getSteps();
    int first = steps.indexOf(step);
    int end = first;
    while (first > 0 && isNoRule(steps.get(first))) {
      first--;
    }
    while (end < steps.size() && isNoRule(steps.get(end))) {
      end++;
    }
    return steps.get(first) instanceof PreferStep ? steps.subList(first, end) : List.of();
  }

  private static boolean isNoRule(RuleStep step) {
    return step instanceof CallStep call && call.getRule().eIsProxy();
  }

  private static Fix commas(List<RuleStep> list) {
    List<Edit> edits = new ArrayList<>();
    for (int i = 1; i < list.size(); i++) {
      int end = Origins.of(list.get(i - 1)).end();
      edits.add(new Edit(end, Origins.of(list.get(i)).offset() - end, ", "));
    }
    return new Fix("Change `then` to `,`", List.copyOf(edits));
  }

  /** The step that a value stands for when it is written in place of a rule. */
  private static Optional<String> stepFrom(Declaration value) {
    if (value instanceof ContourDeclaration) {
      return Optional.of("lowest " + value.getName());
    }
    return Builtin.of(value)
        .map(
            word ->
                switch (word.kind()) {
                  case SIDE, COMPASS, CELLS -> "prefer " + word.word() + ", any";
                  case NUMBER ->
                      word.arity() == 0 || word == Builtin.MANHATTAN
                          ? "lowest " + word.example()
                          : null;
                  case QUADRANT, AXIS, CONDITION -> null;
                });
  }
}
