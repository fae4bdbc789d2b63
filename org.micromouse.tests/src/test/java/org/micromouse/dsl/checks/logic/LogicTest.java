package org.micromouse.dsl.checks.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.dsl.checks.logic.Variable.GOAL_GREATEST_X;
import static org.micromouse.dsl.checks.logic.Variable.GOAL_LEAST_X;
import static org.micromouse.dsl.checks.logic.Variable.HEIGHT;
import static org.micromouse.dsl.checks.logic.Variable.START_X;
import static org.micromouse.dsl.checks.logic.Variable.WIDTH;
import static org.micromouse.dsl.checks.logic.Variable.X;
import static org.micromouse.dsl.checks.logic.Variable.Y;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.plan.Evaluator;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Relation;
import org.micromouse.runtime.grid.Layout;

/** Compares the solver with a list of every situation, in mazes small enough to list them. */
class LogicTest {
  private static final int SIDE = 5;
  private static final List<Variable> VARIABLES =
      List.of(WIDTH, X, START_X, GOAL_LEAST_X, GOAL_GREATEST_X, HEIGHT, Y);
  private static final List<int[]> SITUATIONS = situations();

  private final Random random = new Random(1);
  private final Logic logic =
      new Logic(
          VariableRanges.of(new Range(1, SIDE), new Range(1, SIDE)),
          VariableRanges.of(Layout.of(4, 3)),
          new Budget(() -> false));

  /** A term with its value in each situation. */
  private record Sample(Term term, int[] values) {}

  @Test
  void aFormulaIsPossibleJustIfSomeSituationMeetsIt() {
    int impossible = 0;
    for (int round = 0; round < 200; round++) {
      int formula = Logic.TRUE;
      var meet = new BitSet();
      meet.set(0, SITUATIONS.size());
      while (!meet.isEmpty()) {
        var left = sample(3);
        var right = sample(2);
        var relation = Relation.values()[random.nextInt(Relation.values().length)];
        formula = logic.and(formula, logic.compare(left.term(), relation, right.term()));
        for (int i = meet.nextSetBit(0); i >= 0; i = meet.nextSetBit(i + 1)) {
          meet.set(i, relation.holds(left.values()[i], right.values()[i]));
        }
        assertThat(logic.isPossible(formula)).as("round %d", round).isEqualTo(!meet.isEmpty());
        impossible += meet.isEmpty() && formula != Logic.FALSE ? 1 : 0;
      }
    }
    assertThat(impossible).as("rounds that the diagram alone did not settle").isGreaterThan(50);
  }

  private Sample sample(int depth) {
    var terms = logic.terms();
    if (depth == 0 || random.nextInt(4) == 0) {
      int index = random.nextInt(VARIABLES.size() + 2);
      int constant = random.nextInt(20) == 0 ? 1_000_000_007 : random.nextInt(7) - 2;
      return index < VARIABLES.size()
          ? new Sample(terms.variable(VARIABLES.get(index)), values(i -> SITUATIONS.get(i)[index]))
          : new Sample(terms.constant(constant), values(i -> constant));
    }
    var left = sample(depth - 1);
    if (random.nextInt(6) == 0) {
      return new Sample(terms.abs(left.term()), values(i -> Math.abs(left.values()[i])));
    }
    var right = sample(depth - 1);
    var operator = Num.Operator.values()[random.nextInt(Num.Operator.values().length)];
    return new Sample(
        terms.apply(operator, left.term(), right.term()),
        values(i -> Evaluator.apply(operator, left.values()[i], right.values()[i])));
  }

  private static int[] values(IntUnaryOperator value) {
    var values = new int[SITUATIONS.size()];
    Arrays.setAll(values, value);
    return values;
  }

  private static List<int[]> situations() {
    var all = new ArrayList<int[]>();
    for (int code = 0; code < Math.pow(SIDE, VARIABLES.size()); code++) {
      var digits = new int[VARIABLES.size()];
      for (int i = 0, rest = code; i < digits.length; i++, rest /= SIDE) {
        digits[i] = rest % SIDE;
      }
      int width = ++digits[0];
      int height = ++digits[5];
      boolean isInside = Math.max(digits[1], Math.max(digits[2], digits[4])) < width;
      if (isInside && digits[3] <= digits[4] && digits[6] < height) {
        all.add(digits);
      }
    }
    return all;
  }
}
