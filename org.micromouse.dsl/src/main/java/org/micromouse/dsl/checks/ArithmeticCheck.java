package org.micromouse.dsl.checks;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Range;
import org.micromouse.dsl.checks.space.FirstMatch;
import org.micromouse.dsl.checks.space.Reachability;
import org.micromouse.dsl.checks.space.ReachedStep;
import org.micromouse.dsl.checks.space.SituationSpace;
import org.micromouse.dsl.checks.space.Witness;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Node;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Relation;
import org.micromouse.dsl.plan.Step;
import org.micromouse.runtime.grid.Direction;

/** Finds arithmetic that can overflow or divide by zero, in spite of the conditions before it. */
final class ArithmeticCheck {
  private final SituationSpace space;
  private final Logic logic;
  private final Reporter reporter;
  private final Set<Num> reported = Collections.newSetFromMap(new IdentityHashMap<>());

  ArithmeticCheck(SituationSpace space, Reporter reporter) {
    this.space = space;
    this.logic = space.logic();
    this.reporter = reporter;
  }

  void checkConstant(Num value, Reachability anywhere) {
    check(value, new NumberSite(anywhere, (ways, side) -> Logic.TRUE, Witness::wordsWithoutMouse));
  }

  void checkUntil(Cond until, Reachability anywhere) {
    check(
        until,
        new NumberSite(anywhere, (ways, side) -> Logic.TRUE, at -> " " + at.wordsWithoutWays()));
  }

  void check(ReachedStep site) {
    NumberSite use =
        new NumberSite(site.reach(), (ways, side) -> Logic.TRUE, at -> " " + at.words());
    if (site.step() instanceof Step.Conditional step) {
      FirstMatch matches = site.matches();
      List<Cond> conditions = step.conditions();
      for (int i = 0; i < conditions.size(); i++) {
        int index = i;
        check(conditions.get(i), and(use, (ways, side) -> matches.noneBefore(index, ways)));
      }
    } else {
      checkChildren(site.step(), use);
    }
    for (ReachedStep part : site.parts()) {
      check(part);
    }
  }

  /** Three kinds of condition change where their operands are worked out; the others do not. */
  private void check(Cond cond, NumberSite use) {
    if (cond instanceof Cond.Offers offers) {
      Guard forAnyWay = (ways, side) -> someSide(ways, each -> use.guard.at(ways, each));
      check(offers.operand(), new NumberSite(use.reach, forAnyWay, use.words));
    } else if (cond instanceof Cond.And and) {
      for (int i = 0; i < and.operands().size(); i++) {
        check(and.operands().get(i), given(new Cond.And(and.operands().subList(0, i)), use));
      }
    } else if (cond instanceof Cond.Or or) {
      for (int i = 0; i < or.operands().size(); i++) {
        Cond before = new Cond.Or(or.operands().subList(0, i));
        check(or.operands().get(i), given(new Cond.Not(before), use));
      }
    } else {
      checkChildren(cond, use);
    }
  }

  /** Whether a number directly inside a node overflows. */
  private boolean checkChildren(Node node, NumberSite use) {
    boolean overflows = false;
    for (Node child : node.children()) {
      if (child instanceof Num num) {
        overflows |= check(num, use);
      } else if (child instanceof Cond cond) {
        check(cond, use);
      }
    }
    return overflows;
  }

  /** Whether the number overflows, in which case the arithmetic around it is not blamed too. */
  private boolean check(Num num, NumberSite use) {
    boolean operandOverflows = checkChildren(num, use);
    if (num instanceof Num.Binary binary && divides(binary.operator())) {
      checkDivisor(binary, use);
    }
    return operandOverflows
        || (num instanceof Num.Arithmetic arithmetic
            && checkOverflow(num, arithmetic.origin(), use));
  }

  private static boolean divides(Num.Operator operator) {
    return switch (operator) {
      case DIVIDE, REMAINDER -> true;
      case ADD, SUBTRACT, MULTIPLY, MIN, MAX -> false;
    };
  }

  private void checkDivisor(Num.Binary division, NumberSite use) {
    if (!space.numberRanges().anywhere(division.right()).contains(0)) {
      return;
    }
    Cond isZero = new Cond.Compare(Relation.EQUAL, division.right(), new Num.Literal(0));
    Guard danger = given(isZero, use).guard;
    Optional<Witness> example =
        use.reach.example(ways -> someSide(ways, side -> danger.at(ways, side)));
    if (example.isPresent() && reported.add(division)) {
      reporter.report(
          Code.DIVISION_BY_ZERO,
          division.origin(),
          "`" + division.origin().brief() + "` divides by zero" + use.words.apply(example.get()),
          "that gives 0; test the divisor first, or keep it from zero with `max(1, ...)`");
    }
  }

  private boolean checkOverflow(Num num, Origin origin, NumberSite use) {
    if (Range.INT.contains(space.numberRanges().anywhere(num))) {
      return false;
    }
    for (int ways = 1; ways < SituationSpace.SETS; ways++) {
      for (Direction side : SituationSpace.sides(ways)) {
        int situations = logic.and(use.reach.situations(ways), use.guard.at(ways, side));
        Optional<Range> excess = space.numberRanges().overflow(num, ways, side, situations);
        if (excess.isPresent()) {
          reportOverflow(num, origin, excess.get());
          return true;
        }
      }
    }
    return false;
  }

  private void reportOverflow(Num num, Origin origin, Range values) {
    if (reported.add(num)) {
      long worst = values.high() > Integer.MAX_VALUE ? values.high() : values.low();
      reporter.report(
          Code.OVERFLOW,
          origin,
          String.format(
              Locale.ROOT,
              "`%s` %s %,d, which does not fit 32 bits and would wrap round",
              origin.brief(),
              values.isPoint() ? "is" : "may reach",
              worst),
          "use smaller numbers, or cap one with `min`; a contour is 1,000,000 where it is cut off");
    }
  }

  private NumberSite given(Cond cond, NumberSite use) {
    return and(use, (ways, side) -> space.conditions().holds(cond, ways, side));
  }

  private NumberSite and(NumberSite use, Guard guard) {
    Guard both = (ways, side) -> logic.and(use.guard.at(ways, side), guard.at(ways, side));
    return new NumberSite(use.reach, both, use.words);
  }

  private int someSide(int ways, ToIntFunction<Direction> formula) {
    int some = Logic.FALSE;
    for (Direction side : SituationSpace.sides(ways)) {
      some = logic.or(some, formula.applyAsInt(side));
    }
    return some;
  }

  /**
   * The formula under which a number is worked out at all, for one of the ways that its step
   * receives.
   */
  private interface Guard {
    int at(int ways, Direction side);
  }

  /** Where a number stands, and how much of a situation a message about it should name. */
  private record NumberSite(Reachability reach, Guard guard, Function<Witness, String> words) {}
}
