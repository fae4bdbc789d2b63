package org.micromouse.dsl.lowering;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Fixes;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.model.ContourDeclaration;
import org.micromouse.dsl.model.Expression;
import org.micromouse.dsl.model.NameExpression;
import org.micromouse.dsl.model.Statement;
import org.micromouse.dsl.model.TableKey;
import org.micromouse.dsl.model.WhenStatement;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.runtime.grid.Heading;

/** Checks that a name has the right arguments and stands where it means something. */
final class WordCheck {
  private final SymbolTable symbols;
  private final Reporter reporter;

  WordCheck(SymbolTable symbols) {
    this.symbols = symbols;
    this.reporter = symbols.reporter;
  }

  static boolean is(EObject part, Builtin word) {
    return Builtin.of(part).orElse(null) == word;
  }

  /** Whether a known name is used rightly; reports it if not. */
  boolean fits(NameExpression name, Context context) {
    if (!isWellFormed(name)) {
      return false;
    }
    Builtin.Need need =
        Builtin.of(name)
            .map(Builtin::need)
            .orElse(isContour(name) ? Builtin.Need.MOUSE : Builtin.Need.NOTHING);
    if (!context.meets(need)) {
      misplaced(name, need, context);
    }
    return context.meets(need);
  }

  /** The built-in word of a type that a name or table key must be; reports anything else. */
  Optional<Builtin> choice(EObject part, Type type) {
    EObject meant = part instanceof Expression use ? symbols.macros.meaning(use) : part;
    if (symbols.typeOf(part) != type || is(meant, Builtin.HERE)) {
      new TypeMismatch(symbols).report(part, type);
      return Optional.empty();
    }
    if (part instanceof TableKey key) {
      return Builtin.of(symbols.macros.resolve(key.getValue()));
    }
    return isWellFormed((NameExpression) meant) ? Builtin.of(meant) : Optional.empty();
  }

  Optional<Heading> heading(EObject part) {
    return choice(part, Type.COMPASS).map(word -> Heading.valueOf(word.name()));
  }

  private boolean isContour(NameExpression name) {
    return symbols.macros.resolve(name.getValue()) instanceof ContourDeclaration;
  }

  private boolean isWellFormed(NameExpression name) {
    String word = name.getValue().getName();
    int arity = Builtin.of(name).map(Builtin::arity).orElse(0);
    if (name.getAround() != null && !is(name, Builtin.QUADRANT)) {
      reporter.report(Code.WRONG_TYPE, name, "only `quadrant` can be followed by `around`", "");
    } else if (name.getArguments().size() == arity) {
      return true;
    } else if (isContour(name)) {
      return hasOneArgument(name);
    } else if (arity == 0) {
      reporter.report(
          Code.WRONG_TYPE,
          name,
          "`" + word + "` takes nothing in parentheses",
          "write just `" + word + "`",
          Fixes.replace(Origins.of(name), word));
    } else {
      wrongArguments(name, Builtin.of(name).orElseThrow());
    }
    return false;
  }

  private boolean hasOneArgument(NameExpression contour) {
    List<Expression> arguments = contour.getArguments();
    if (arguments.size() == 2) {
      reportBareCell(contour, "a contour is read at one set of cells");
    } else if (arguments.size() > 2) {
      reporter.report(
          Code.WRONG_TYPE,
          contour,
          "a contour is read at one set of cells",
          "for example `" + contour.getValue().getName() + "(start)`");
    }
    return arguments.size() == 1;
  }

  private void reportBareCell(NameExpression call, String message) {
    Origin origin = Origins.of(call);
    String x = Origins.of(call.getArguments().get(0)).summary();
    String y = Origins.of(call.getArguments().get(1)).summary();
    String mended = call.getValue().getName() + "((" + x + ", " + y + "))";
    reporter.report(
        Code.WRONG_TYPE,
        origin,
        message,
        "a cell has parentheses of its own: `" + mended + "`",
        Fixes.replace(origin, mended));
  }

  private void wrongArguments(NameExpression call, Builtin function) {
    Origin origin = Origins.of(call);
    String message =
        "`"
            + function.word()
            + "` takes "
            + (function.arity() == 1 ? "one thing" : "two things")
            + " in parentheses";
    if (function == Builtin.MANHATTAN && call.getArguments().size() == 2) {
      reportBareCell(call, message);
    } else {
      reporter.report(Code.WRONG_TYPE, origin, message, "for example `" + function.example() + "`");
    }
  }

  void misplaced(NameExpression name, Builtin.Need need, Context context) {
    String word = "`" + name.getValue().getName() + "`";
    if (!context.meets(Builtin.Need.MOUSE)) {
      boolean isPlain = !context.meets(Builtin.Need.LAYOUT);
      reporter.report(
          Code.MISPLACED,
          name,
          word
              + (need == Builtin.Need.LAYOUT ? " depends on the maze" : " changes during a run")
              + ", but this number must be known before"
              + (isPlain ? " the maze is" : " the run"),
          isPlain
              ? "use numbers, and constants made only of numbers"
              : "use numbers, constants, `width`, `height`, `goalX` and `goalY`");
    } else if (need == Builtin.Need.OFFER) {
      reporter.report(
          Code.MISPLACED,
          name,
          word
              + " speaks of the ways that a step receives, and a strategy's own condition has no step",
          "use it in a rule, after `when`");
    } else {
      wayWithoutWay(name, context);
    }
  }

  private static String placeOf(NameExpression name, boolean isInSplit) {
    Statement line = EcoreUtil2.getContainerOfType(name, Statement.class);
    if (isInSplit || line instanceof WhenStatement) {
      return "after `when`";
    }
    return line == null ? "here" : "after `until`";
  }

  private void wayWithoutWay(NameExpression name, Context context) {
    Origin origin = Origins.of(name);
    String word = name.getValue().getName();
    boolean isWhen = context.meets(Builtin.Need.OFFER);
    String message =
        "`"
            + word
            + "` speaks of one way, but "
            + placeOf(name, isWhen)
            + " there is no way to look at";
    Type type = symbols.typeOf(name);
    if (type == Type.COMPASS) {
      String mended = "heading is " + word;
      reporter.report(
          Code.MISPLACED,
          origin,
          message,
          "to ask where the mouse faces, write `" + mended + "` in full",
          Fixes.replace(origin, mended));
    } else if (type == Type.SIDE && isWhen) {
      String mended = "offers(" + word + ")";
      reporter.report(
          Code.MISPLACED,
          origin,
          message,
          "to ask whether that way is offered, write `" + mended + "`",
          Fixes.replace(origin, mended));
    } else {
      reporter.report(
          Code.MISPLACED,
          origin,
          message,
          "use it after `prefer`, `lowest` or `highest`, or inside `offers(...)`");
    }
  }
}
