package org.micromouse.dsl.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.testing.Programs;

class ExactChecksTest {
  private static final String CONTOUR = "contour toGoal = flood to goal\n";

  @ParameterizedTest(name = "{0} by {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          search  | prefer left, front, right                              | no-way
          explore | prefer left, front, right                              |
          explore | prefer left, front, right, back                        |
          explore | prefer left, front                                     | no-way
          search  | prefer north, east, south, west                        |
          explore | prefer north, east, south                              | no-way
          search  | prefer unvisited                                       | no-way
          explore | prefer unvisited                                       |
          explore | prefer visited                                         | no-way
          search  | prefer unvisited, visited                              |
          search  | prefer in (2, 2) to (5, 5), not in (2, 2) to (5, 5)    |
          search  | prefer driven is 0, driven is 1, driven > 1            |
          search  | prefer driven is 0, driven is 1                        | no-way
          search  | prefer toGoal < here(toGoal)                           |
          search  | prefer toGoal > here(toGoal)                           | no-way
          search  | prefer nextX >= 0                                      |
          search  | prefer nextX > 0                                       | no-way
          search  | prefer not at goal                                     |
          search  | prefer not back, any then prefer not back              | no-way
          search  | lowest turn then prefer turn is 0, turn is 1, back     |
          search  | lowest toGoal then prefer front, left, right           | no-way
          search  | random then prefer not back                            | no-way unreachable
          search  | prefer manhattan(start) < here(manhattan(start)), manhattan(start) > here(manhattan(start)) |
          """)
  void judgesAPhaseByWhatItCanOffer(String phase, String rule, String expected) {
    var text = CONTOUR + "strategy S { " + phase + " by " + rule + " until at goal }";
    assertCodes(text, expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          when moves < 10 -> a when moves >= 10 -> a                     |
          when moves < 10 -> a when moves > 10 -> a                      | uncovered
          when moves < 10 -> a when 10 <= moves -> a when proved -> a    | unreachable
          when moves < 10 -> a when moves < 5 -> a otherwise -> a        | unreachable
          when moves < 5 -> a when moves < 10 -> a otherwise -> a        |
          when moves % 2 is 0 -> a when moves % 2 is 1 -> a              |
          when toGoal < moves -> a when moves <= toGoal -> a             |
          when proved -> a when proved -> a otherwise -> a               | unreachable
          when visits > 255 -> a otherwise -> a                          | unreachable
          when unvisited -> a otherwise -> a                             | unreachable
          when offers(left) -> prefer left otherwise -> a                |
          when offers(not back) -> a otherwise -> prefer back            |
          when offers(left) -> a when offers(front or right) -> a        | uncovered
          when x < 16 -> a                                               | uncovered
          when x < 64 -> a                                               |
          when x > 20 -> a otherwise -> a                                |
          when x > 63 -> a otherwise -> a                                | unreachable
          when x >= width -> a otherwise -> a                            | unreachable
          when x < width / 2 -> a when 2 * x + 1 >= width -> a           |
          when x < width / 2 -> a when 2 * x >= width -> a               | uncovered
          when x is 0 and offers(west) -> a otherwise -> a               | unreachable
          when ways is 4 and y is 0 -> a otherwise -> a                  | unreachable
          when width is 1 and height is 1 -> a otherwise -> a            | unreachable
          when goalX is 7 -> a                                           | uncovered
          when goalX >= width -> a otherwise -> a                        | unreachable
          when x + y < (width + height) / 2 -> a when quadrant is southwest -> a otherwise -> a | unreachable
          when x > 0 and 10 / x > 2 -> a otherwise -> a                  |
          when x is 0 or 10 / x > 2 -> a otherwise -> a                  |
          when x is 0 -> a when 10 / x > 2 -> a otherwise -> a           |
          when 10 / x > 2 -> a otherwise -> a                            | division-by-zero
          when moves % width is 0 -> a otherwise -> a                    |
          when moves * moves > 9 -> a otherwise -> a                     | overflow
          when moves < 999 -> lowest moves * moves + turn otherwise -> a |
          when proved -> lowest toGoal * 2000 + visits otherwise -> a    |
          when proved -> lowest toGoal * 600000 + visits otherwise -> a    | overflow
          when proved -> lowest 6 / turn otherwise -> a                  | division-by-zero
          when at (64, 0) or proved -> a otherwise -> a                  | outside-maze
          when at (63, 0) -> a otherwise -> a                            |
          """)
  void decidesTheBranchesOfASplit(String branches, String expected) {
    assertCodes(CONTOUR + "rule a = rightHand\nrule r = split { " + branches + " }", expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          prefer left, any then rightHand                     |
          prefer any, left                                    | unreachable
          prefer left, left, any                              | unreachable
          prefer unvisited, unvisited and left, any           | unreachable
          prefer north, east, south, west, any                | unreachable
          prefer left, front, right, back, any                | unreachable
          rightHand then leftHand                             | unreachable
          centre then leftHand                                | unreachable
          random then leftHand                                | unreachable
          lowest toGoal then lowest toGoal then leftHand      |
          lowest turn then leftHand                           |
          lowest turn then prefer left, any then leftHand     | unreachable
          lowest nextX then leftHand                          |
          lowest nextX then lowest nextY then leftHand        | unreachable
          lowest x                                            | same-for-every-way
          highest here(toGoal) + 0 * turn                     | same-for-every-way
          lowest x + turn                                     |
          """)
  void judgesARuleAloneOverAllOffers(String rule, String expected) {
    assertCodes(CONTOUR + "rule r = " + rule, expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          maze { size 16 by 16 } rule r = split { when x < 16 -> centre }                     |
          maze { size 16 by 16 } rule r = split { when x > 15 -> centre otherwise -> centre } | unreachable
          maze { size 1 by 9 } rule r = prefer east, any                                      | unreachable
          maze { size 1 by 1 } strategy S { search by prefer left until at goal }             |
          maze { goal (20, 3) } rule r = split { when width > 20 -> centre }                  |
          maze { size 8 by 8 } region r = (2, 2) to (8, 3)                                    | outside-maze
          const c = 2147483647 + 1                                                            | overflow
          const c = 100 / (width - 1)                                                         | division-by-zero
          strategy S { sprint to goal }                                                       | no-known-route
          strategy S { go to start repeat 2 times { go to (5, 5) } }                          | no-known-route
          strategy S { go to (0, 1) }                                                         |
          strategy S { repeat until explored { go to unvisited } sprint to goal }             |
          """)
  void respectsWhatTheFileDeclares(String text, String expected) {
    assertCodes(text, expected);
  }

  @Test
  void aFaultInAnImportedRuleIsShownWhereItIsUsed() {
    var library = Path.of("common.mouse");
    var sources =
        Sources.DISK
            .with(library, "rule bold = prefer front\nrule half = split { when x < 3 -> centre }")
            .with(
                Programs.FILE,
                """
                import "common.mouse"
                strategy S {
                  search by bold until at goal
                  search by half until at start
                }""");
    var analysis = Frontend.instance().analyse(Programs.FILE, sources, Depth.EXACT, () -> false);
    assertThat(analysis.diagnostics())
        .map(each -> each.code().id() + " at " + each.origin().text() + ":" + each.origin().line())
        .containsExactly("no-way at bold:3", "uncovered at half:4");
    assertThat(analysis.diagnostics().get(0).message()).contains("common.mouse:1");
  }

  @Test
  void fiveHundredRulesThatCallOneAnotherAreProvedWithinTheLimit() {
    var text = new StringBuilder(CONTOUR + "rule r0 = prefer not back\n");
    for (int i = 1; i < 500; i++) {
      text.append(
          "rule r%d = split { when x is %d and y is %d and moves > %d -> lowest toGoal otherwise -> r%d }%n"
              .formatted(i, i % 16, i / 16, i, i - 1));
    }
    assertCodes(text + "strategy S { explore by r499 then leftHand until at goal }", null);
    assertCodes(text + "strategy S { search by r499 then leftHand until at goal }", "no-way");
  }

  @Test
  void stopsWhenCancelled() {
    var sources = Sources.DISK.with(Programs.FILE, "rule r = centre");
    assertThatThrownBy(
            () -> Frontend.instance().analyse(Programs.FILE, sources, Depth.EXACT, () -> true))
        .isInstanceOf(CancellationException.class);
  }

  private static void assertCodes(String text, String expected) {
    var analysis = Programs.analyse(text, Depth.EXACT);
    assertThat(analysis.diagnostics())
        .as(Programs.messages(analysis))
        .filteredOn(each -> each.code() != Code.UNUSED)
        .map(each -> each.code().id())
        .containsExactlyInAnyOrder(expected == null ? new String[0] : expected.split(" "));
  }
}
