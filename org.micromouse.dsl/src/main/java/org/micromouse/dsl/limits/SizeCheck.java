package org.micromouse.dsl.limits;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.model.ChainStep;
import org.micromouse.dsl.model.ConstantDeclaration;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.Element;
import org.micromouse.dsl.model.PreferStep;
import org.micromouse.dsl.model.RuleStep;
import org.micromouse.dsl.model.Statement;
import org.micromouse.dsl.names.NameUse;
import org.micromouse.dsl.scoping.Namespace;

/** Refuses declarations that are too large or too deep to check and compile. */
public final class SizeCheck {
  private final Map<EObject, Size> sizes = new HashMap<>();

  /**
   * The measures of a part with all that is within it.
   *
   * @param work the most steps that one decision goes through
   * @param preferences the conditions of its longest {@code prefer}
   */
  private record Size(int parts, long work, int depth, int lines, int preferences) {}

  private SizeCheck() {}

  /** Measures elements that come after those they use, and reports the first past a limit. */
  public static boolean fits(List<Element> inOrder, Reporter reporter) {
    SizeCheck check = new SizeCheck();
    for (Declaration declaration : EcoreUtil2.typeSelect(inOrder, Declaration.class)) {
      Size size = check.measure(declaration);
      check.sizes.put(declaration, size);
      if (!fits(declaration, size, reporter)) {
        return false;
      }
    }
    return true;
  }

  private static boolean fits(Declaration declaration, Size size, Reporter reporter) {
    int deepest = declaration instanceof ConstantDeclaration ? Limits.CONSTANT_DEPTH : Limits.DEPTH;
    String problem;
    String advice;
    if (declaration.getName().length() > Limits.NAME_LENGTH) {
      problem = "has more than " + Limits.NAME_LENGTH + " characters in its name";
      advice = "";
    } else if (size.lines() > Limits.LINES) {
      problem = "has more than " + Limits.LINES + " lines";
      advice = "use `repeat` for lines that recur";
    } else if (size.preferences() > Limits.PREFERENCES) {
      problem = "has a `prefer` with more than " + Limits.PREFERENCES + " conditions";
      advice = "rank the ways by a number, with `lowest`";
    } else if (size.parts() > Limits.PARTS) {
      problem = "has more than " + Limits.format(Limits.PARTS) + " steps, conditions and numbers";
      advice = "divide it into smaller ones";
    } else if (size.work() > Limits.WORK) {
      problem =
          "can go through more than " + Limits.format(Limits.WORK) + " steps for one decision";
      advice = "a rule counts in full each time that a chain uses it, so use fewer";
    } else if (size.depth() > deepest) {
      problem =
          "is more than "
              + Limits.format(deepest)
              + " levels deep, counting the names that it uses";
      advice = "shorten the chain of names that use one another";
    } else {
      return true;
    }
    String message = "this " + Namespace.noun(declaration) + " " + problem;
    reporter.report(Code.LIMIT, Origins.nameOf(declaration), message, advice);
    return false;
  }

  private Size measure(EObject part) {
    int parts = 1;
    long work = 0;
    int depth = 0;
    int lines = part instanceof Statement ? 1 : 0;
    int preferences = part instanceof PreferStep prefer ? prefer.getConditions().size() : 0;
    for (EObject child : part.eContents()) {
      Size size = measure(child);
      parts += size.parts();
      // A decision takes every step of a chain, but only one branch of a split.
      work = part instanceof ChainStep ? work + size.work() : Math.max(work, size.work());
      depth = Math.max(depth, size.depth());
      lines += size.lines();
      preferences = Math.max(preferences, size.preferences());
    }
    for (NameUse use : NameUse.of(part)) {
      Size size = use.target().map(sizes::get).orElse(null);
      if (size != null) {
        work += size.work();
        depth = Math.max(depth, size.depth());
      }
    }
    return new Size(
        parts,
        part instanceof RuleStep ? work + 1 : work,
        part instanceof Element ? depth : depth + 1,
        lines,
        preferences);
  }
}
