package org.micromouse.dsl.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.xtext.util.CancelIndicator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Evaluator;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Relation;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Quadrant;
import org.micromouse.testing.Programs;

class LoweringTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 + 2 * 3 | 7",
        "10 - 3 - 2 | 5",
        "-7 / 2 | -3",
        "-7 % 2 | -1",
        "7 / 0 | 0",
        "7 % 0 | 0",
        "2147483647 + 1 | -2147483648",
        "abs(3 - 8) * min(2, 9) + max(1, 0) | 11",
        "- -4 | 4",
        "010 | 10",
        "width * 100 + height | 905",
        "goalX * 10 + goalY | 42",
        "unreachable | 1000000"
      })
  void constantsFollowTheManualsArithmetic(String expression, int expected) {
    var plan = Programs.plan("const user = value  const value = " + expression);
    assertThat(new Evaluator(plan, Layout.of(9, 5)).value(new Num.Named("user")))
        .isEqualTo(expected);
  }

  @Test
  void anOverrideReachesAllThatUsesTheConstant() {
    var sources =
        Sources.DISK.with(
            Programs.FILE,
            "const w = 1  const twice = 2 * w  contour c = flood to goal with turn weight twice");
    var analysis =
        Frontend.instance()
            .analyse(
                Programs.FILE, sources, Depth.NAMES, CancelIndicator.NullImpl, Map.of("w", 21));
    assertThat(analysis.plan().orElseThrow().contour("c").turnWeight()).isEqualTo(42);
  }

  @Test
  void aRegionIsItsPartsInsideTheMaze() {
    var plan =
        Programs.plan(
            "region edge = (width, 0) to (width - 1, 1), (9, 9)  region all = edge, start");
    assertThat(new Evaluator(plan, Layout.of(3, 3)).cells(new Cells.Named("all")))
        .containsExactly(new Cell(0, 0), new Cell(2, 0), new Cell(2, 1));
  }

  @Test
  void placeWordsSpeakOfTheCellBeyondOnlyWhereThereIsAWay() {
    var here = new Cond.In(Cells.Kept.UNVISITED, Place.HERE);
    var beyond = new Cond.In(Cells.Kept.UNVISITED, Place.BEYOND);
    assertThat(preference("unvisited")).isEqualTo(beyond);
    assertThat(preference("visited")).isEqualTo(new Cond.Not(beyond));
    assertThat(preference("here(unvisited)")).isEqualTo(here);
    assertThat(preference("at unvisited")).isEqualTo(here);
    assertThat(preference("visits > here(visits)"))
        .isEqualTo(
            new Cond.Compare(
                Relation.GREATER, new Num.Visits(Place.BEYOND), new Num.Visits(Place.HERE)));
    assertThat(branches("split { when in unvisited -> random  when offers(unvisited) -> random }"))
        .containsExactly(here, new Cond.Offers(beyond));
  }

  @Test
  void notBindsTightestAndOrLoosest() {
    var left = new Cond.Side(Direction.LEFT);
    var north = new Cond.Toward(Heading.NORTH);
    assertThat(preference("not left and north or left"))
        .isEqualTo(new Cond.Or(List.of(new Cond.And(List.of(new Cond.Not(left), north)), left)));
    assertThat(preference("heading is /* so */\n not north"))
        .isEqualTo(new Cond.Not(new Cond.HeadingIs(Heading.NORTH)));
  }

  @Test
  void aTablesTitlesMayComeInAnyOrder() {
    var west = new Cond.HeadingIs(Heading.WEST);
    var northeast = new Cond.QuadrantIs(Quadrant.NORTHEAST, Optional.of(Cells.Kept.GOAL));
    var southwest = new Cond.QuadrantIs(Quadrant.SOUTHWEST, Optional.of(Cells.Kept.GOAL));
    assertThat(
            branches(
                "split by heading, quadrant around goal { northeast, southwest  west -> centre, centre  otherwise -> centre, centre }"))
        .containsExactly(
            new Cond.And(List.of(west, northeast)),
            new Cond.And(List.of(west, southwest)),
            northeast,
            southwest);
  }

  @Test
  void aFileMayTakeTheNameOfABuiltInWord() {
    var plan =
        Programs.plan(
            "const x = 3  rule left = prefer left, any  rule manhattan = lowest manhattan(goal) + x then left");
    assertThat(plan.rules()).containsOnlyKeys("left", "manhattan");
    var sum =
        (Num.Binary)
            ((Step.Extreme) ((Step.Chain) plan.rule("manhattan").body()).steps().get(0)).value();
    assertThat(sum.right()).isEqualTo(new Num.Named("x"));
  }

  @ParameterizedTest
  @EnumSource(Builtin.class)
  void everyBuiltInWordHasAMeaning(Builtin word) {
    var use =
        switch (word.kind()) {
          case NUMBER -> "lowest " + word.example();
          case QUADRANT -> "prefer quadrant is " + word.word();
          case AXIS -> "split by " + word.word() + " { otherwise -> centre }";
          case SIDE, COMPASS, CONDITION, CELLS -> "prefer " + word.example();
        };
    Programs.compile(Programs.plan("rule mine = " + use));
  }

  @Test
  void theCommentDirectlyAboveIsTheDocumentation() {
    var plan =
        Programs.plan(
            """
            // About the file.

            // One
            // and two.
            rule a = random // About a.
            rule b = random
            /**
             * Starred.
             */
            rule c = random
            """
                .replace("\n", "\r\n"));
    assertThat(plan.rules().values())
        .extracting(Rule::doc)
        .containsExactly("One\nand two.", "", "Starred.");
  }

  @Test
  void aMazeBlockBecomesTheArena() {
    var arena =
        Programs.plan(
                "const n = 4  maze { goal (n, 1) to (n - 1, 1), (0, 2)  start (1, 0) heading east  size n + 1 by 3 }")
            .arena();
    assertThat(arena.size()).contains(new Arena.Size(5, 3));
    assertThat(arena.start()).contains(new Arena.Start(new Cell(1, 0), Heading.EAST));
    assertThat(arena.goal()).contains(List.of(new Cell(3, 1), new Cell(4, 1), new Cell(0, 2)));
  }

  @Test
  void aRuleThatOnlyATestUsesIsUsed() {
    var text = "rule mine = lowest turn  strategy S { explore by centre until at goal }";
    assertThat(Programs.analyse(text, Depth.NAMES).diagnostics())
        .extracting(Diagnostic::code)
        .containsExactly(Code.UNUSED);
    assertThat(
            Programs.analyse(
                    text + "test \"t\" { rule mine offered front chooses front }", Depth.NAMES)
                .diagnostics())
        .isEmpty();
  }

  private static Cond preference(String condition) {
    return ((Step.Prefer) body("prefer " + condition)).preferences().get(0).condition();
  }

  private static List<Cond> branches(String split) {
    return ((Step.Split) body(split)).branches().stream().map(Step.Branch::condition).toList();
  }

  private static Step body(String steps) {
    return Programs.plan("rule mine = " + steps).rule("mine").body();
  }
}
