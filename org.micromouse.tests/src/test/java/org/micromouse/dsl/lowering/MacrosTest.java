package org.micromouse.dsl.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Strategies;

/** A `let` or a rule with parameters does just what its text would, written out by hand. */
class MacrosTest {
  private static final String CONTOURS =
      "contour g = flood to goal contour s = flood to start with turn weight 2\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "let n = visits * 2 | lowest n + 1 | lowest visits * 2 + 1",
        "let n = 1 + visits | lowest n * turn | lowest (1 + visits) * turn",
        "let n = visits | prefer n < here(n), any | prefer visits < here(visits), any",
        "let a = left or b let b = north | prefer not a, any | prefer not (left or north), any",
        "let fresh = goal and unvisited | prefer in fresh, any | prefer goal and unvisited, any",
        "rule r(c) = lowest c then leftHand | r(g) then r(s) | lowest g then leftHand",
        "rule r(c) = prefer c < c(start), any | r(g) | prefer g < g(start), any",
        "rule r(a, b) = q(b - a) rule q(c) = highest c | r(nextX, nextY) | highest nextY - nextX",
        "rule r(g) = lowest g | r(s) | lowest s",
        "rule r(d) = split { when heading is d -> leftHand otherwise -> rightHand } | r(east) | split { when heading is east -> leftHand otherwise -> rightHand }",
        "rule r(n) = lowest manhattan((n, n)) | r(1) then r(5) | lowest manhattan((1, 1)) then lowest manhattan((5, 5))",
        "rule let = leftHand rule seconds = let const contest = 3 | prefer nextX < contest, any then seconds | prefer nextX < 3, any then leftHand"
      })
  void isItsTextWrittenOut(String declarations, String rule, String byHand) {
    var strategy = "\nstrategy S { search by %s until moves > 150 }";
    for (int seed = 0; seed < 3; seed++) {
      var maze = MazeGenerator.generate(Layout.of(8, 8), seed);

      assertThat(Strategies.run(CONTOURS + declarations + strategy.formatted(rule), maze).search())
          .isEqualTo(Strategies.run(CONTOURS + strategy.formatted(byHand), maze).search());
    }
  }

  @Test
  void namesThatDoubleAreRefusedBeforeTheyGrow() {
    var lets = new StringBuilder("let a0 = x\n");
    var rules = new StringBuilder("rule r0(c) = lowest c\n");
    var calls = new StringBuilder("rule r0(c) = lowest c\n");
    for (int i = 1; i < 60; i++) {
      lets.append("let a%d = a%d + a%d\n".formatted(i, i - 1, i - 1));
      rules.append("rule r%d(c) = r%d(c + c)\n".formatted(i, i - 1));
      calls.append(
          "rule r%d(c) = split { when x > 1 -> r%d(c) otherwise -> r%d(turn) }\n"
              .formatted(i, i - 1, i - 1));
    }
    var use = "strategy S { search by r59(turn) until at goal }";
    for (var text : List.of(lets.toString(), rules + use, calls + use)) {
      assertThat(Programs.analyse(text, Depth.NAMES).diagnostics())
          .isNotEmpty()
          .allMatch(problem -> problem.code() == Code.LIMIT);
    }
  }
}
