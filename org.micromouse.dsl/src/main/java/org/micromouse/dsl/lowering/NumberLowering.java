package org.micromouse.dsl.lowering;

import java.util.OptionalInt;
import org.eclipse.xtext.EcoreUtil2;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.limits.Limits;
import org.micromouse.dsl.model.ArithmeticExpression;
import org.micromouse.dsl.model.ContourDeclaration;
import org.micromouse.dsl.model.Expression;
import org.micromouse.dsl.model.MazeDeclaration;
import org.micromouse.dsl.model.MinusExpression;
import org.micromouse.dsl.model.NameExpression;
import org.micromouse.dsl.model.NumberExpression;
import org.micromouse.dsl.model.RobotDeclaration;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.scoping.Builtin;

/** Lowers an expression that must be a number. */
final class NumberLowering {
  private static final Num FAULTY = new Num.Literal(0);

  private final SymbolTable symbols;
  private final Context context;
  private final WordCheck words;
  private boolean readsLayout;
  private boolean isFaulty;

  NumberLowering(SymbolTable symbols, Context context) {
    this.symbols = symbols;
    this.context = context;
    this.words = new WordCheck(symbols);
  }

  /** The value of a number that needs no maze; empty after an error. */
  static OptionalInt plain(SymbolTable symbols, Expression expression) {
    NumberLowering numbers = new NumberLowering(symbols, Context.PLAIN);
    Num number = numbers.lower(expression);
    return numbers.isFaulty
        ? OptionalInt.empty()
        : OptionalInt.of(symbols.plainValues.value(number));
  }

  /** The same, for a number that must lie in a range; {@code what} names it in the message. */
  static OptionalInt plain(
      SymbolTable symbols, Expression expression, String what, int least, int greatest) {
    OptionalInt value = plain(symbols, expression);
    if (value.isEmpty() || (value.getAsInt() >= least && value.getAsInt() <= greatest)) {
      return value;
    }
    boolean isInMazeBlock =
        EcoreUtil2.getContainerOfType(expression, MazeDeclaration.class) != null;
    symbols.reporter.report(
        isInMazeBlock ? Code.BAD_MAZE : Code.BAD_NUMBER,
        expression,
        what
            + " must be from "
            + least
            + " to "
            + Limits.format(greatest)
            + ", not "
            + value.getAsInt(),
        "");
    return OptionalInt.empty();
  }

  /** Whether a number lowered here reads the maze's size or goal. */
  boolean readsLayout() {
    return readsLayout;
  }

  /** Whether a number lowered here has no value, because of an error. */
  boolean isFaulty() {
    return isFaulty;
  }

  Num lower(Expression expression) {
    if (symbols.typeOf(expression) != Type.NUMBER) {
      new TypeMismatch(symbols).report(expression, Type.NUMBER);
      return faulty();
    } else if (symbols.macros.standsFor(expression).isPresent()) {
      return symbols.macros.writeOut(expression, this::lower).orElseGet(this::faulty);
    } else if (expression instanceof NumberExpression number) {
      return literal(number);
    } else if (expression instanceof MinusExpression minus) {
      Num operand = lower(minus.getOperand());
      return operand instanceof Num.Literal literal
          ? new Num.Literal(-literal.value())
          : new Num.Unary(Num.Function.NEGATE, operand, Origins.of(minus));
    } else if (expression instanceof ArithmeticExpression sum) {
      return binary(operator(sum.getOperator()), sum.getLeft(), sum.getRight(), sum);
    }
    NameExpression name = (NameExpression) expression;
    if (!words.fits(name, context)) {
      return faulty();
    } else if (symbols.macros.resolve(name.getValue()) instanceof ContourDeclaration contour) {
      String id = symbols.id(contour);
      return name.isCall()
          ? new Num.HeightAt(id, new CellsLowering(symbols).fixed(name.getArguments().get(0)))
          : new Num.Height(id, context.place());
    }
    return Builtin.of(name).map(word -> builtin(word, name)).orElseGet(() -> constant(name));
  }

  private Num constant(NameExpression name) {
    String id = symbols.id(name.getValue());
    if (symbols.faultyConstants.contains(id) || !symbols.constants.containsKey(id)) {
      return faulty();
    }
    if (symbols.layoutConstants.contains(id)) {
      readsLayout = true;
      if (!context.meets(Builtin.Need.LAYOUT)) {
        words.misplaced(name, Builtin.Need.LAYOUT, context);
        return faulty();
      }
    }
    return new Num.Named(id);
  }

  private Num builtin(Builtin word, NameExpression name) {
    readsLayout |= word.need() == Builtin.Need.LAYOUT;
    return (Num) new BuiltinLowering(symbols, context, this).lower(name);
  }

  Num forecast(NameExpression call) {
    Expression count = call.getArguments().get(0);
    OptionalInt samples = plain(symbols, count, "a forecast's mazes", 1, Num.Forecast.MAX_SAMPLES);
    return samples.isEmpty() ? faulty() : new Num.Forecast(samples.getAsInt(), Origins.of(call));
  }

  Num binary(Num.Operator operator, Expression left, Expression right, Expression whole) {
    return new Num.Binary(operator, lower(left), lower(right), Origins.of(whole));
  }

  private static Num.Operator operator(String sign) {
    return switch (sign) {
      case "+" -> Num.Operator.ADD;
      case "-" -> Num.Operator.SUBTRACT;
      case "*" -> Num.Operator.MULTIPLY;
      case "/" -> Num.Operator.DIVIDE;
      case "%" -> Num.Operator.REMAINDER;
      default -> throw new IllegalStateException("the lowering does not know " + sign);
    };
  }

  private Num literal(NumberExpression number) {
    String digits = number.getDigits();
    try {
      return new Num.Literal(Integer.parseInt(digits));
    } catch (NumberFormatException refused) {
      if (digits.contains(".")) {
        symbols.reporter.report(
            Code.BAD_NUMBER,
            number,
            "numbers are whole, so that every robot computes the same",
            EcoreUtil2.getContainerOfType(number, RobotDeclaration.class) != null
                ? RobotLowering.UNITS
                : "scale the other numbers up, or multiply and then divide, as in `3 * visits / 2`");
      } else {
        symbols.reporter.report(
            Code.BAD_NUMBER,
            number,
            "this number is too large",
            "the largest is " + Integer.MAX_VALUE);
      }
      return faulty();
    }
  }

  private Num faulty() {
    isFaulty = true;
    return FAULTY;
  }
}
