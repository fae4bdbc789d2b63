package org.micromouse.dsl.lowering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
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
    if (expression instanceof OrExpression or) {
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
    Type type = Type.of(expression);
    if (type == Type.CELLS && !WordCheck.is(expression, Builtin.HERE)) {
      return in(expression, context.place());
    } else if (type == Type.CELLS
        || type == Type.CONDITION
        || type == Type.SIDE
        || type == Type.COMPASS) {
      NameExpression name = (NameExpression) expression;
      return new WordCheck(symbols.reporter).fits(name, context) ? word(name) : FAULTY;
    }
    new TypeMismatch(symbols.reporter).report(expression, Type.CONDITION);
    return FAULTY;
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
    for (EObject outer = call.eContainer();
        outer instanceof Expression;
        outer = outer.eContainer()) {
      if (WordCheck.is(outer, Builtin.OFFERS)) {
        symbols.reporter.report(
            Code.MISPLACED,
            call,
            "`offers` cannot stand inside another `offers`",
            "put them side by side, as in `offers(left) and offers(right)`");
        return FAULTY;
      }
    }
    return new Cond.Offers(
        new ConditionLowering(symbols, Context.EACH_WAY).lower(call.getArguments().get(0)));
  }

  private Cond comparison(ComparisonExpression comparison) {
    Relation relation = relation(comparison.getOperator());
    Expression left = comparison.getLeft();
    Expression right = comparison.getRight();
    if (Type.of(left) == Type.AXIS) {
      return axis(comparison, (NameExpression) left, right);
    } else if (Type.of(right) == Type.AXIS) {
      return axis(comparison, (NameExpression) right, left);
    }
    NumberLowering numbers = new NumberLowering(symbols, context);
    Num first = numbers.lower(left);
    // If the left is not a number, the right is likely wrong in the same way. One error is enough.
    return Type.of(left) == Type.NUMBER
        ? new Cond.Compare(relation, first, numbers.lower(right))
        : FAULTY;
  }

  private Cond axis(ComparisonExpression comparison, NameExpression name, Expression key) {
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
