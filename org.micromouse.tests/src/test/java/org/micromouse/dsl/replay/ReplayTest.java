package org.micromouse.dsl.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.compiler.TracedStrategy;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.runtime.engine.map.WallState;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFiles;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.Preset;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.RandomStrategies;
import org.micromouse.testing.Strategies;

class ReplayTest {
  private static final Maze CROSS =
      RandomMazes.drawn(
          """
          +---+---+---+
          |   |   | G |
          +---+   +   +
          |     S     |
          +---+   +---+
          |   |   |   |
          +---+---+---+
          """);

  private static TracedStrategy trace(Plan plan) {
    return StrategyCompiler.trace(plan, plan.strategies().get(0));
  }

  @ParameterizedTest
  @MethodSource("org.micromouse.testing.Strategies#exampleNames")
  void theFramesOfATracedBuildAreTheMovesOfThePlainOne(String example) {
    var traced = trace(Programs.plan(Project.example(example)));
    var plain = Strategies.example(example).newSimulator();
    for (var maze : RandomMazes.any(16, 12, 7)) {
      var replay = traced.replay(maze);
      var moves = new StringBuilder();
      for (var frame : replay.frames()) {
        moves.append(("" + frame.heading().turned(frame.turn()).letter()).repeat(frame.cells()));
      }
      var result = plain.run(maze);

      assertThat(moves).hasToString(result.search() + result.sprint());
      assertThat(replay.last().ending()).contains(result.ending());
      assertThat(replay.last().cell()).isEqualTo(result.cell());
    }
  }

  @Test
  void watchingTheValuesOfARandomStrategyChangesNoMove() {
    for (int seed = 0; seed < 20; seed++) {
      var plan = Programs.plan(RandomStrategies.program(seed));
      var maze = MazeGenerator.generate(Layout.CLASSIC, seed);
      var watched = trace(plan).replay(maze).result();
      var plain = StrategyCompiler.compile(plan, plan.strategies().get(0)).newSimulator().run(maze);

      assertThat(watched.search() + watched.sprint())
          .as("seed %d", seed)
          .isEqualTo(plain.search() + plain.sprint());
      assertThat(watched.ending()).isEqualTo(plain.ending());
    }
  }

  @Test
  void aFrameSaysWhichStepDecidedAndWhyEachOtherWayLost() {
    var plan =
        Programs.plan(
            """
            contour toGoal = flood to goal
            rule forward = prefer not back
            rule mine = forward then split { when x is 1 -> lowest toGoal otherwise -> leftHand }
            strategy S { search by mine until at goal }
            """);
    var replay = trace(plan).replay(CROSS);
    var frame = replay.frames().stream().filter(each -> each.decision().isPresent()).findFirst();

    assertThat(frame.get().origin().orElseThrow().text()).isEqualTo("lowest toGoal");
    assertThat(frame.get().explanation()).startsWith("front, by mine, then as a tie");
    assertThat(frame.get().losers())
        .containsExactly(
            entry(Direction.RIGHT, "a tie goes front, right, left, back"),
            entry(Direction.LEFT, "lowest toGoal: 4 against 2"),
            entry(Direction.BACK, "forward prefers not back"));
    // The frame keeps what was known then, not what the run learnt later.
    assertThat(frame.get().map().wallAt(1, 2, Heading.EAST)).isEqualTo(WallState.UNKNOWN);
    assertThat(frame.get().guide().flood().valueAt(1, 2)).isEqualTo(2);
    assertThat(replay.last().contours().get("toGoal").flood().valueAt(1, 2)).isEqualTo(4);
  }

  @Test
  void aWeightedValueAddsUpFromTheNumberOfItsCell() throws Exception {
    var plan =
        Programs.plan(
            "contour c = flood to goal with turn weight 2 strategy S { search by lowest c until at goal }");
    var fork =
        trace(plan)
            .replay(
                MazeFiles.parse("", "+---+---+\n| G     |\n+   +   +\n| S     |\n+---+---+\n")
                    .maze())
            .frames()
            .get(0);

    // From (1,0) the best is two moves with a turn between, and it begins with a turn.
    assertThat(fork.contours().get("c").flood().valueAt(1, 0)).isEqualTo(5);
    assertThat(fork.losers())
        .containsExactly(entry(Direction.RIGHT, "lowest c: 9 (5 + 4 for turning) against 1"));
  }

  @Test
  void aDecisionHasTheValuesOfContoursCountersAndLetsForEachWay() throws Exception {
    var plan =
        Programs.plan(
            """
        contour c = flood to goal
        let cost = c + 10 * visits
        let isEarly = moves < 5
        let isSideways = left or right
        strategy S { search by prefer isSideways, any then lowest cost + 1 until at goal or not isEarly }
        strategy Other { search by lowest c until at goal }
        """);
    var maze =
        MazeFiles.parse("", "+---+---+\n| G     |\n+   +   +\n| S     |\n+---+---+\n").maze();
    Function<Integer, List<String>> valuesOf =
        index ->
            StrategyCompiler.trace(plan, plan.strategies().get(index))
                .replay(maze)
                .frames()
                .get(0)
                .decision()
                .orElseThrow()
                .values()
                .stream()
                .map(
                    it ->
                        it.watch().name()
                            + " "
                            + (it.way() == 0 ? "here" : Ways.side(it.way()).word())
                            + " "
                            + it.text())
                .toList();

    assertThat(valuesOf.apply(0))
        .containsExactlyInAnyOrder(
            "c here 2",
            "c front 1",
            "c right 3",
            "visits here 1",
            "visits front 0",
            "visits right 0",
            "moves here 0",
            "cost front 1",
            "cost right 3",
            "isEarly here yes",
            "isSideways front no",
            "isSideways right yes",
            "lowest cost + 1 right 4");
    assertThat(valuesOf.apply(1))
        .noneMatch(value -> value.startsWith("cost") || value.startsWith("isEarly"));
  }

  @Test
  void aTieOfUnreachableValuesIsNamed() {
    var plan =
        Programs.plan(
            "contour c = flood to goal with unknown walls closed strategy S { explore by lowest c then leftHand until at goal }");

    assertThat(trace(plan).replay(CROSS).frames())
        .filteredOn(Frame::isFork)
        .first()
        .extracting(Frame::explanation)
        .isEqualTo("left, by leftHand; lowest c tied, as every value is unreachable");
  }

  @Test
  void aReplayCanBeCancelled() {
    var traced = trace(Programs.plan(Project.example("flood")));

    assertThatThrownBy(() -> traced.replay(CROSS, Faults.NONE, Preset.NONE, () -> true))
        .isInstanceOf(CancellationException.class);
  }
}
