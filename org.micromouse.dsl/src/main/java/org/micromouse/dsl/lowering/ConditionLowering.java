package org.micromouse.dsl.lowering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.model.AndExpression;
import org.micromouse.dsl.model.AtExpression;
import org.micromouse.dsl.model.ComparisonExpression;
import org.micromouse.dsl.model.Expression;
import org.micromouse.dsl.model.InExpression;
import org.micromouse.dsl.model.NameExpression;
import org.micromouse.dsl.model.NotExpression;
import org.micromouse.dsl.model.OrExpression;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Relation;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.runtime.grid.Numbers;

/** Lowers an expression that must be a condition. */
final class ConditionLowering {
  static final Cond FAULTY = new Cond.Always();

  private final SymbolTable symbols;
  private final Context context;

  ConditionLowering(SymbolTable symbols, Context context) {
    this.symbols = symbols;
    this.context = context;
  }

  static Relation relation(String operator) {
    if (operator.startsWith("is")) {
      return operator.equals("is") ? Relation.EQUAL : Relation.UNEQUAL;
    }
    return Arrays.stream(Relation.values())
        .filter(relation -> relation.symbol().equals(operator))
        .findFirst()
        .orElseThrow();
  }

  Cond lower(Expression expression) {
    if (symbols.macros.standsFor(expression).isPresent()
        && isCondition(symbols.typeOf(expression))) {
      return symbols.macros.writeOut(expression, this::lower).orElse(FAULTY);
    } else if (expression instanceof OrExpression or) {
      return new Cond.Or(all(or.getOperands()));
    } else if (expression instanceof AndExpression and) {
      return new Cond.And(all(and.getOperands()));
    } else if (expression instanceof NotExpression not) {
      return new Cond.Not(lower(not.getOperand()));
    } else if (expression instanceof ComparisonExpression comparison) {
      return comparison(comparison);
    } else if (expression instanceof AtExpression at) {
      return in(at.getTarget(), Place.HERE);
    } else if (expression instanceof InExpression in) {
      return in(in.getTarget(), context.place());
    }
    Type type = symbols.typeOf(expression);
    if (type == Type.CELLS && !WordCheck.is(expression, Builtin.HERE)) {
      return in(expression, context.place());
    } else if (isCondition(type)) {
      NameExpression name = (NameExpression) expression;
      return new WordCheck(symbols).fits(name, context) ? word(name) : FAULTY;
    }
    new TypeMismatch(symbols).report(expression, Type.CONDITION);
    return FAULTY;
  }

  static boolean isCondition(Type type) {
    return type == Type.CELLS
        || type == Type.CONDITION
        || type == Type.SIDE
        || type == Type.COMPASS;
  }

  private List<Cond> all(List<Expression> operands) {
    List<Cond> conditions = new ArrayList<>();
    for (Expression operand : operands) {
      conditions.add(lower(operand));
    }
    return List.copyOf(conditions);
  }

  private Cond in(Expression cells, Place place) {
    return new Cond.In(new CellsLowering(symbols).lower(cells), place);
  }

  private Cond word(NameExpression name) {
    return (Cond) new BuiltinLowering(symbols, context).lower(name);
  }

  Cond offers(NameExpression call) {
    Cond operand =
        new ConditionLowering(symbols, Context.EACH_WAY).lower(call.getArguments().get(0));
    if (hasOffers(operand)) {
      symbols.reporter.report(
          Code.MISPLACED,
          call,
          "`offers` cannot stand inside another `offers`",
          "put them side by side, as in `offers(left) and offers(right)`");
      return FAULTY;
    }
    return new Cond.Offers(operand);
  }

  Cond isSwitchOn(Expression number) {
    return new Cond.Switch(
        NumberLowering.plain(symbols, number, "a switch's number", 1, Numbers.SWITCHES).orElse(1));
  }

  private static boolean hasOffers(Cond condition) {
    return condition instanceof Cond.Offers
        || condition.children(Cond.class).stream().anyMatch(ConditionLowering::hasOffers);
  }

  private Cond comparison(ComparisonExpression comparison) {
    Relation relation = relation(comparison.getOperator());
    Expression left = comparison.getLeft();
    Expression right = comparison.getRight();
    if (symbols.typeOf(left) == Type.AXIS) {
      return axis(comparison, left, right);
    } else if (symbols.typeOf(right) == Type.AXIS) {
      return axis(comparison, right, left);
    }
    NumberLowering numbers = new NumberLowering(symbols, context);
    Num first = numbers.lower(left);
    // If the left is not a number, the right is likely wrong in the same way. One error is enough.
    return symbols.typeOf(left) == Type.NUMBER
        ? new Cond.Compare(relation, first, numbers.lower(right))
        : FAULTY;
  }

  private Cond axis(ComparisonExpression comparison, Expression name, Expression key) {
    Relation relation = relation(comparison.getOperator());
    if (relation != Relation.EQUAL && relation != Relation.UNEQUAL) {
      symbols.reporter.report(
          Code.WRONG_TYPE,
          comparison,
          "headings and quadrants have no order",
          "compare them with `is` or `is not`");
      return FAULTY;
    }
    Cond holds = SplitAxis.of(symbols, name).flatMap(axis -> axis.is(symbols, key)).orElse(FAULTY);
    return relation == Relation.EQUAL ? holds : new Cond.Not(holds);
  }
}
