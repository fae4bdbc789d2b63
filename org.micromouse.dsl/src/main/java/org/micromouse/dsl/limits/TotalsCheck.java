package org.micromouse.dsl.limits;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.model.CellExpression;
import org.micromouse.dsl.model.ComparisonExpression;
import org.micromouse.dsl.model.ConstantDeclaration;
import org.micromouse.dsl.model.ContourDeclaration;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.NumberExpression;
import org.micromouse.dsl.model.RegionDeclaration;
import org.micromouse.dsl.model.RuleDeclaration;
import org.micromouse.dsl.model.RuleStep;
import org.micromouse.dsl.model.ValueDeclaration;
import org.micromouse.dsl.names.Dependencies;
import org.micromouse.dsl.scoping.Namespace;

/** Refuses a file whose declarations together would not fit one Java class. */
public final class TotalsCheck {
  /** A number with more digits may need a place among a class's constants. */
  private static final int SHORT_NUMBER = 4;

  private final Tally rules = new Tally(Limits.RULES, "rules");
  private final Tally contours = new Tally(Limits.CONTOURS, "contours in use");
  private final Tally steps = new Tally(Limits.STEPS, "steps, comparisons and long numbers");
  private final Tally fixedParts =
      new Tally(Limits.FIXED_PARTS, "parts in the constants, regions and cells in use");

  private static final class Tally {
    final int limit;
    final String what;
    int count;

    Tally(int limit, String what) {
      this.limit = limit;
      this.what = what;
    }
  }

  private TotalsCheck() {}

  /** Adds up what generated code can hold, and reports the declaration that passes a limit. */
  public static boolean fits(Dependencies dependencies, Reporter reporter) {
    TotalsCheck check = new TotalsCheck();
    for (Declaration declaration :
        EcoreUtil2.typeSelect(dependencies.inOrder(), Declaration.class)) {
      if (!(declaration instanceof ValueDeclaration) || dependencies.isUsed(declaration)) {
        check.count(declaration, declaration);
      }
      for (Tally tally : List.of(check.rules, check.contours, check.steps, check.fixedParts)) {
        if (tally.count > tally.limit) {
          reporter.report(
              Code.LIMIT,
              Origins.nameOf(declaration),
              "with this "
                  + Namespace.noun(declaration)
                  + " there are more than "
                  + Limits.format(tally.limit)
                  + " "
                  + tally.what,
              "move what this strategy does not need to another file");
          return false;
        }
      }
    }
    return true;
  }

  /** The owner is the declaration that a part lies in, or the cells if it lies in such. */
  private void count(EObject part, EObject owner) {
    if (part instanceof RuleDeclaration) {
      rules.count++;
    } else if (part instanceof ContourDeclaration) {
      contours.count++;
    } else if (owner instanceof ConstantDeclaration
        || owner instanceof RegionDeclaration
        || owner instanceof CellExpression) {
      fixedParts.count++;
    } else if (takesRoomInClass(part)) {
      steps.count++;
    }
    for (EObject child : part.eContents()) {
      count(child, child instanceof CellExpression ? child : owner);
    }
  }

  private static boolean takesRoomInClass(EObject part) {
    return part instanceof RuleStep
        || part instanceof ComparisonExpression
        || (part instanceof NumberExpression number && number.getDigits().length() > SHORT_NUMBER);
  }
}
