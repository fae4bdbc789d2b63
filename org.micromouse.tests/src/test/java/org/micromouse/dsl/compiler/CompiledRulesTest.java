package org.micromouse.dsl.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.testing.Programs;

/** Each word of the language, at (2,5) heading east in an open 10x8 maze whose goal is (6,6). */
class CompiledRulesTest {
  private static final Layout LAYOUT = Layout.of(10, 8).withGoal(List.of(new Cell(6, 6)));

  private static final String DECLARATIONS =
      """
      const big = 2147483647
      region top = (0, height - 2) to (width + 5, height + 5)
      contour plain = flood to goal
      contour smooth = flood to goal with turn weight 3
      contour known = flood to goal with unknown walls closed
      rule r =\s""";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          prefer north or east, any                                  | front left
          prefer not (north or back) and not right                   | front
          prefer left and right, back, front                         | back
          prefer left and right                                      | ''
          prefer in top                                              | left
          prefer at top, x is 2 and y is 5 and south                 | right
          prefer heading is not east, unvisited and turn is 1        | right left
          prefer visited, nextX < x or nextY < y                     | right back
          prefer quadrant is northwest and front, back               | front
          prefer quadrant around goal is southwest and left, back    | left
          prefer ways is 4 and offers(back) and right                | right
          prefer not back then prefer ways is 4 or offers(back), left | left
          prefer plain < here(plain)                                 | front left
          prefer plain is 5 and here(plain) is 6 and goalX is 6      | front left
          prefer known is unreachable and here(visits) is 1 and visits + driven + moves is 0 and back | back
          prefer explored or proved, front                           | front
          lowest plain                                               | front left
          highest plain                                              | right back
          lowest smooth                                              | front
          prefer smooth is 8 and front or smooth is 11 and left      | front left
          lowest manhattan(goal) then highest turn                   | left
          lowest manhattan((0, 0))                                   | right back
          highest big + turn                                         | front
          lowest -big - 1                                            | front right left back
          highest 7 / turn                                           | right left
          lowest (0 - 7) % (turn + 1)                                | right left back
          prefer -7 / 2 is -3 and 1 - (2 - 3) is 2 and 2 + 3 * 4 is 14 and front | front
          lowest abs(turn - 1) then lowest max(nextY, min(5, 9))     | right
          split { when x > 2 -> leftHand when y > 2 -> rightHand }   | right
          split { when x > 2 -> leftHand }                           | ''
          split by heading { north -> rightHand otherwise -> (highest turn) } | back
          """)
  void keeps(String rule, String expected) {
    var rules = StrategyCompiler.rules(Programs.plan(DECLARATIONS + rule));
    int kept = rules.keeps("r", LAYOUT, new Cell(2, 5), Heading.EAST, Ways.ANY);

    assertThat(Ways.sides(kept).stream().map(Direction::word).collect(Collectors.joining(" ")))
        .isEqualTo(expected);
  }
}
