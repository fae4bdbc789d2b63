package org.micromouse.dsl.lowering;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Fixes;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.Spelling;
import org.micromouse.dsl.model.ArithmeticExpression;
import org.micromouse.dsl.model.AtExpression;
import org.micromouse.dsl.model.CellExpression;
import org.micromouse.dsl.model.ConstantDeclaration;
import org.micromouse.dsl.model.ExtremeStep;
import org.micromouse.dsl.model.InExpression;
import org.micromouse.dsl.model.PreferStep;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.scoping.Builtin;

/** Explains an expression of the wrong type. */
final class TypeMismatch {
  private static final int LONGEST_QUOTE = 40;

  private final SymbolTable symbols;
  private final Reporter reporter;

  TypeMismatch(SymbolTable symbols) {
    this.symbols = symbols;
    this.reporter = symbols.reporter;
  }

  void report(EObject part, Type needed) {
    Type found = symbols.typeOf(part);
    if (found == Type.UNKNOWN) {
      return;
    }
    if (found == Type.QUADRANT && isPlaceOfCondition(part)) {
      reportQuadrantAsCells(part);
      return;
    }
    Origin origin = Origins.of(part);
    String text = origin.summary();
    String subject = text.length() > LONGEST_QUOTE ? "this" : "`" + text + "`";
    String message =
        found == Type.AXIS || found == needed
            ? subject + " cannot stand here, where " + needed.phrase() + " is needed"
            : subject + " is " + found.phrase() + ", but " + needed.phrase() + " is needed here";
    Optional<String> mended = mended(part, text, found, needed);
    if (mended.isPresent()) {
      reporter.report(
          Code.WRONG_TYPE,
          origin,
          message,
          "write `" + mended.get() + "`",
          Fixes.replace(origin, mended.get()));
    } else {
      reporter.report(Code.WRONG_TYPE, origin, message, advice(part, found, needed));
    }
  }

  private static boolean isPlaceOfCondition(EObject part) {
    return part.eContainer() instanceof InExpression || part.eContainer() instanceof AtExpression;
  }

  private void reportQuadrantAsCells(EObject quadrant) {
    String word = Origins.of(quadrant).summary();
    Origin whole = Origins.of(quadrant.eContainer());
    reporter.report(
        Code.WRONG_TYPE,
        whole,
        "`" + word + "` is a quadrant, not a set of cells",
        "write `quadrant is " + word + "`",
        Fixes.replace(whole, "quadrant is " + word));
  }

  private static Optional<String> mended(EObject part, String text, Type found, Type needed) {
    if (found == Type.QUADRANT && needed == Type.CONDITION) {
      return Optional.of("quadrant is " + text);
    } else if (part.eContainer() instanceof ExtremeStep
        && (WordCheck.is(part, Builtin.GOAL) || WordCheck.is(part, Builtin.START))) {
      return Optional.of("manhattan(" + text + ")");
    } else if (part instanceof ArithmeticExpression && needed == Type.QUADRANT) {
      return Spelling.nearest(text, Builtin.words(Builtin.Kind.QUADRANT));
    } else if (part instanceof AtExpression at && needed == Type.CELLS) {
      return Optional.of(Origins.of(at.getTarget()).summary());
    }
    return Optional.empty();
  }

  private static String advice(EObject part, Type found, Type needed) {
    return switch (needed) {
      case CONDITION -> {
        if (found == Type.AXIS) {
          yield "compare it, as in `heading is north` or `quadrant is southwest`";
        }
        yield part.eContainer() instanceof PreferStep
            ? "compare it with another number, or use `lowest` in place of `prefer`"
            : "compare it with another number, using `<`, `>` or `is`";
      }
      case NUMBER -> adviceForNumber(part.eContainer(), found);
      case CELLS -> "use `goal`, `start`, a region, or a cell such as `(3, 4)`";
      case SIDE -> oneOf(Builtin.Kind.SIDE);
      case COMPASS -> oneOf(Builtin.Kind.COMPASS);
      case QUADRANT -> oneOf(Builtin.Kind.QUADRANT);
      case AXIS, UNKNOWN -> "";
    };
  }

  private static String adviceForNumber(EObject user, Type found) {
    if (user instanceof ExtremeStep) {
      return "to choose ways by a condition, use `prefer`";
    } else if (user instanceof ConstantDeclaration) {
      return found == Type.CELLS
          ? "cells are named with `region`"
          : "a `const` names a number, and a `let` anything else";
    } else if (user instanceof CellExpression) {
      return "parentheses with a comma make a cell; a list after `prefer` has none";
    }
    return switch (found) {
      case SIDE, COMPASS -> "to ask whether a way is open, write `offers(left)` or the like";
      case CELLS -> "to ask where the mouse is, write `at (3, 4)` or the like";
      case CONDITION, NUMBER, QUADRANT, AXIS, UNKNOWN -> "";
    };
  }

  private static String oneOf(Builtin.Kind kind) {
    return "use one of " + String.join(", ", Builtin.words(kind));
  }
}
