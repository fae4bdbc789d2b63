package org.micromouse.dsl.validation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.Element;
import org.micromouse.dsl.model.PreferStep;
import org.micromouse.dsl.model.Statement;
import org.micromouse.dsl.scoping.Namespace;

/** Refuses declarations that are too large or too deep to check and compile. */
public final class SizeCheck {
  private final Map<EObject, Size> sizes = new HashMap<>();

  private record Size(int parts, long expanded, int depth, int lines, int preferences) {}

  private SizeCheck() {}

  /** Measures elements that come after those they use, and reports the first past a limit. */
  public static boolean fits(List<Element> inOrder, Reporter reporter) {
    SizeCheck check = new SizeCheck();
    for (Element element : inOrder) {
      Size size = check.measure(element);
      check.sizes.put(element, size);
      if (element instanceof Declaration declaration && !fits(declaration, size, reporter)) {
        return false;
      }
    }
    return true;
  }

  private static boolean fits(Declaration declaration, Size size, Reporter reporter) {
    String problem;
    String advice;
    if (declaration.getName().length() > Limits.NAME_LENGTH) {
      reporter.report(
          Code.LIMIT,
          Origins.nameOf(declaration),
          "this name has more than " + Limits.NAME_LENGTH + " characters",
          "");
      return false;
    } else if (size.lines() > Limits.LINES) {
      problem = "has more than " + Limits.LINES + " lines";
      advice = "use `repeat` for lines that recur";
    } else if (size.preferences() > Limits.PREFERENCES) {
      problem = "has a `prefer` with more than " + Limits.PREFERENCES + " conditions";
      advice = "rank the ways by a number, with `lowest`";
    } else if (size.parts() > Limits.PARTS) {
      problem = "has more than " + Limits.format(Limits.PARTS) + " steps, conditions and numbers";
      advice = "divide it into smaller ones";
    } else if (size.expanded() > Limits.EXPANDED_PARTS) {
      problem =
          "has more than "
              + Limits.format(Limits.EXPANDED_PARTS)
              + " parts once the names in it are written out";
      advice = "a name counts in full each time that it is used, so use fewer";
    } else if (size.depth() > Limits.DEPTH) {
      problem =
          "is more than "
              + Limits.format(Limits.DEPTH)
              + " levels deep, counting the names that it uses";
      advice = "shorten the chain of names that use one another";
    } else {
      return true;
    }
    String what = "the " + Namespace.noun(declaration) + " `" + declaration.getName() + "` ";
    reporter.report(Code.LIMIT, Origins.nameOf(declaration), what + problem, advice);
    return false;
  }

  private Size measure(EObject part) {
    int parts = 1;
    long expanded = 1;
    int depth = 0;
    int lines = part instanceof Statement ? 1 : 0;
    int preferences = part instanceof PreferStep prefer ? prefer.getConditions().size() : 0;
    for (EObject child : part.eContents()) {
      Size size = measure(child);
      parts += size.parts();
      lines += size.lines();
      preferences = Math.max(preferences, size.preferences());
      expanded += size.expanded();
      depth = Math.max(depth, size.depth());
    }
    for (Use use : Use.of(part)) {
      Size size = use.target().map(sizes::get).orElse(null);
      if (size != null) {
        expanded += size.expanded();
        depth = Math.max(depth, size.depth());
      }
    }
    return new Size(
        parts, expanded, part instanceof Element ? depth : depth + 1, lines, preferences);
  }
}
