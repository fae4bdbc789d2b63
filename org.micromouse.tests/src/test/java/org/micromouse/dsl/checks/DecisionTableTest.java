package org.micromouse.dsl.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.runtime.grid.Heading.EAST;
import static org.micromouse.runtime.grid.Heading.NORTH;
import static org.micromouse.runtime.grid.Heading.SOUTH;
import static org.micromouse.runtime.grid.Quadrant.NORTHEAST;
import static org.micromouse.runtime.grid.Quadrant.SOUTHWEST;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.testing.Programs;

class DecisionTableTest {
  private static final String RIGHT_HAND = "right, front, left, back";
  private static final String LEFT_HAND = "left, front, right, back";
  private static final String FRONT_RIGHT = "front, right, left, back";
  private static final String FRONT_LEFT = "front, left, right, back";

  @Test
  void theCentreSplitGivesTheTextbooksTable() {
    var table = table("rule r = centreSplit");
    assertThat(table.entries().stream().map(DecisionTable.Entry::text).toList())
        .isEqualTo(
            Stream.of(
                    List.of(FRONT_RIGHT, FRONT_LEFT, LEFT_HAND, RIGHT_HAND),
                    List.of(FRONT_LEFT, LEFT_HAND, RIGHT_HAND, FRONT_RIGHT),
                    List.of(RIGHT_HAND, FRONT_RIGHT, FRONT_LEFT, LEFT_HAND),
                    List.of(LEFT_HAND, RIGHT_HAND, FRONT_RIGHT, FRONT_LEFT))
                .flatMap(List::stream)
                .toList());
    assertThat(table.isUniform()).isFalse();
  }

  @Test
  void theCentreRuleTurnsBackBeforeItDrivesAway() {
    assertThat(table("rule r = centre").at(SOUTHWEST, SOUTH).text())
        .isEqualTo("left, back, front, right");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          prefer any                                                  | front, right, left, back
          prefer left, right                                          | left, right
          lowest visits                                               | depends on the run
          prefer left, any then random                                | left, then depends on the run
          split { when x < 3 -> leftHand otherwise -> rightHand }     | depends on the cell
          split { when x < 9 -> leftHand otherwise -> rightHand }     | left, front, right, back
          split { when ways is 2 -> leftHand otherwise -> rightHand } | depends on the ways offered
          split { when proved -> leftHand otherwise -> leftHand }     | left, front, right, back
          """)
  void saysWhatAChoiceRestsOn(String rule, String expected) {
    assertThat(table("rule r = " + rule).at(SOUTHWEST, NORTH).text()).isEqualTo(expected);
  }

  @Test
  void tellsWhereARuleMayLeaveNoWay() {
    assertThat(table("rule r = prefer left, right").at(SOUTHWEST, NORTH).mayBeStuck()).isTrue();
    assertThat(table("rule r = leftHand").at(SOUTHWEST, NORTH).mayBeStuck()).isFalse();
    assertThat(table("rule r = leftHand").isUniform()).isTrue();
  }

  @Test
  void usesTheQuadrantsThatTheRuleAsksAbout() {
    var table =
        table(
            """
            maze { goal (0, 3) }
            rule r = split by quadrant around goal { northeast -> leftHand otherwise -> rightHand }
            """);
    assertThat(table.at(NORTHEAST, EAST).text()).isEqualTo(LEFT_HAND);
    assertThat(table.at(SOUTHWEST, EAST).basis()).isEqualTo(DecisionTable.Basis.NO_CELL);
  }

  private static DecisionTable table(String text) {
    var plan = Programs.plan(text);
    return DecisionTable.of(plan, plan.rule("r").body());
  }
}
