package org.micromouse.runtime.backend.mms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.compiler.CompiledStrategy;
import org.micromouse.runtime.backend.mms.Mms.Runs;
import org.micromouse.runtime.backend.mms.Mms.Sprints;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.Setting;
import org.micromouse.runtime.sim.PhaseRun;
import org.micromouse.runtime.sim.Recorder;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Score;
import org.micromouse.testing.ContestMazes;
import org.micromouse.testing.MockMms;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.RandomStrategies;
import org.micromouse.testing.Strategies;

class MmsTest {
  private static final Maze MAZE = MazeGenerator.generate(Layout.CLASSIC, 5);
  private static final Robot ANY_ROBOT = Robot.of(Setting::least);

  /** Each example takes its own share of the mazes; {@code -Dmouse.stride=1} gives it them all. */
  private static final int STRIDE = Integer.getInteger("mouse.stride", 12);

  private final List<String> log = new ArrayList<>();

  @Test
  void everyExampleMakesTheSimulatorsMovesAndScoreOnContestMazes() {
    var mazes = ContestMazes.all();
    var examples = Strategies.exampleNames();
    for (int example = 0; example < examples.size(); example++) {
      // The champion looks far ahead, and takes a thousand times as long.
      int stride = examples.get(example).equals("champion") ? 15 * STRIDE : STRIDE;
      for (int maze = example % STRIDE; maze < mazes.size(); maze += stride) {
        assertSameRun(
            examples.get(example),
            Strategies.exampleWithoutSkids(examples.get(example)),
            mazes.get(maze));
      }
    }
  }

  @Test
  void soDoRandomStrategies() {
    var mazes = ContestMazes.classic();
    for (int seed = 0; seed < 40; seed++) {
      var random = new RandomStrategies(seed);
      var program =
          (seed % 2 == 0 ? random : random.withQuickestRoutes())
              .program()
              .replaceAll("skids = \\d+", "");
      assertSameRun(program, Strategies.compile(program), mazes.get(seed * 7));
    }
  }

  @Test
  void showsWallsNumbersAndTheRouteBySendingOnlyChanges() {
    var mms = new MockMms(MAZE);

    assertThat(run(Strategies.example("full-search"), Sprints.SQUARE, mms)).isZero();

    assertThat(mms.needlessDrawings()).isZero();
    int[] distances = MazeRoutes.distances(MAZE, MAZE.layout().goal());
    for (Cell cell : Layout.box(Cell.ORIGIN, new Cell(15, 15))) {
      assertThat(mms.texts().get(cell)).isEqualTo("" + (distances[cell.y() * 16 + cell.x()] + 1));
      for (Heading side : Heading.ALL) {
        assertThat(mms.showsWall(cell, side)).isEqualTo(MAZE.hasWall(cell.x(), cell.y(), side));
      }
    }
    assertThat(routeIn(mms)).containsExactlyInAnyOrderElementsOf(sprintOf("full-search"));
  }

  @Test
  void drivesDiagonalsOnlyWhenAsked() {
    var square = new MockMms(MAZE);
    var diagonal = new MockMms(MAZE).withNewerCommands();

    run(Strategies.example("racer"), Sprints.SQUARE, square);
    run(Strategies.example("racer"), Sprints.DIAGONAL, diagonal);

    assertThat(diagonal.moves()).isEqualTo(square.moves());
    assertThat(diagonal.score()).isLessThan(square.score());
    assertThat(routeIn(diagonal)).containsExactlyInAnyOrderElementsOf(sprintOf("racer"));
  }

  @Test
  void everyVersionOfMmsGetsOnlyWhatItAnswers() {
    var expected = Strategies.example("racer").newSimulator().run(MAZE);
    var oldest = new MockMms(MAZE).withoutDistances();
    var middle = new MockMms(MAZE);
    for (var mms : List.of(oldest, middle)) {
      log.clear();
      assertThat(run(Strategies.example("racer"), Sprints.DIAGONAL, mms)).isZero();
      assertThat(mms.moves()).isEqualTo(expected.search() + expected.sprint());
      assertThat(log.get(0)).contains("has no diagonals");
    }
    // mms counts a straight that is one command as shorter.
    assertThat(middle.score()).isLessThan(oldest.score());
  }

  @Test
  void aResetAfterTheEndRunsAgainWithTheMapKept() {
    var first = Strategies.example("prover").newSimulator().run(MAZE);
    var mms = new MockMms(MAZE).runningAgain(2);
    assertThat(run(Strategies.example("prover"), Sprints.SQUARE, mms)).isZero();
    String[] runs = mms.moves().split("\\|");
    assertThat(runs).hasSize(3).startsWith(first.search() + first.sprint());
    assertThat(runs[1]).endsWith(first.sprint()).hasSizeLessThan(runs[0].length());
    assertThat(log).filteredOn(line -> line.startsWith("Prover finished")).hasSize(3);
  }

  @Test
  void aResetAtAnyTimeStartsAgainWithTheMapKept() {
    var whole = Strategies.example("racer").newSimulator().run(MAZE);
    for (int moves : List.of(1, 30, whole.searchMoves(), whole.searchMoves() + 9)) {
      var mms = new MockMms(MAZE).withNewerCommands().resettingAfter(moves);

      assertThat(run(Strategies.example("racer"), Sprints.DIAGONAL, mms)).isZero();
      assertThat(mms.moves()).containsOnlyOnce("|").endsWith(whole.sprint());
      if (moves >= whole.searchMoves()) {
        assertThat(mms.moves()).endsWith("|" + whole.sprint());
      }
    }
  }

  @Test
  void aCrashWaitsForTheResetAndTheWallIsThenRead() {
    var maze =
        RandomMazes.drawn(
            """
        +---+---+---+
        |           |
        +   +   +   +
        |   |       |
        +   +---+   +
        |           |
        +---+---+---+
        """);
    var seen = maze.toBuilder().open(0, 1, Heading.EAST).build();
    var mms = new MockMms(maze).showing(seen);
    var flood =
        Strategies.compile(
            "contour c = flood to goal strategy S { search by lowest c until at goal }");

    int status =
        Mms.run(
            flood::create,
            Sprints.SQUARE,
            Runs.ONE,
            replies(mms),
            commands(mms),
            message -> {
              log.add(message);
              if (log.size() == 1) {
                mms.showing(maze).resettingAfter(0);
              }
            });

    assertThat(status).isZero();
    assertThat(log.get(0)).contains("Press Reset");
    assertThat(mms.moves()).isEqualTo("N|NNES");
  }

  @Test
  void endsQuietlyWhenMmsGoesAway() {
    assertThat(
            run(Strategies.example("flood"), Sprints.SQUARE, new MockMms(MAZE).quittingAfter(20)))
        .isZero();
    assertThat(log).containsExactly("mms has ended the run.");
  }

  @Test
  void saysWhyItCannotRun() {
    for (String maze : List.of("size 8 by 8", "start (1, 0)")) {
      var misfit =
          Strategies.compile(
              "maze { " + maze + " } strategy S { explore by leftHand until at goal }");
      assertThat(run(misfit, Sprints.SQUARE, new MockMms(MAZE))).isEqualTo(2);
    }
    for (String replies : List.of("help\n", "100\n100\n", "16\r\n16\r\nack\r\nack\r\n")) {
      assertThat(
              Mms.run(
                  Strategies.example("flood")::create,
                  Sprints.SQUARE,
                  Runs.ONE,
                  new StringReader(replies),
                  new StringWriter(),
                  log::add))
          .isEqualTo(2);
    }
    assertThat(String.join("\n", log))
        .containsSubsequence(
            "declares a 8x8", "always starts at (0,0)", "`help`", "100x100", "`ack`");
  }

  @Test
  void aFailedRunIsReported() {
    assertThat(run(Strategies.example("wall-follower"), Sprints.SQUARE, new MockMms(MAZE))).isOne();
    assertThat(log.get(0)).contains("looping at");
  }

  /** Leaves out the drawing, which takes most of the time. */
  private void assertSameRun(String name, CompiledStrategy strategy, ContestMazes.Entry entry) {
    var layout = Layout.of(entry.maze().layout().width(), entry.maze().layout().height());
    RunResult expected = strategy.newSimulator().run(entry.maze().withLayout(layout));
    boolean hasRoutes = expected.phases().stream().anyMatch(phase -> phase.route().isPresent());
    for (Sprints sprints : hasRoutes ? List.of(Sprints.values()) : List.of(Sprints.SQUARE)) {
      var mms = new MockMms(entry.maze());
      if (sprints == Sprints.DIAGONAL) {
        mms.withNewerCommands();
      }
      var backend = new MmsBackend(new MmsLink(replies(mms), commands(mms)), sprints, log::add);

      assertThat(
              Recorder.simulate(new Mouse(strategy.create(layout)), backend, (mouse, move) -> {})
                  .ending())
          .isEqualTo(expected.ending());
      assertThat(mms.moves())
          .as("%s on %s", name, entry)
          .isEqualTo(expected.phases().stream().map(PhaseRun::moves).collect(Collectors.joining()));
      if (sprints == Sprints.SQUARE) {
        assertThat(Score.of(expected, ANY_ROBOT).mms().orElseThrow())
            .as("%s on %s", name, entry)
            .isCloseTo(mms.score(), within(1e-6));
      }
    }
  }

  private static List<Cell> sprintOf(String example) {
    return Strategies.example(example).newSimulator().run(MAZE).timedRun().orElseThrow().cells();
  }

  private static List<Cell> routeIn(MockMms mms) {
    return mms.colours().keySet().stream()
        .filter(cell -> mms.colours().get(cell).equals("G"))
        .toList();
  }

  private int run(CompiledStrategy strategy, Sprints sprints, MockMms mms) {
    return Mms.run(
        strategy::create, sprints, Runs.UNTIL_CANCELLED, replies(mms), commands(mms), log::add);
  }

  private static Reader replies(MockMms mms) {
    return new InputStreamReader(mms.replies(), UTF_8);
  }

  private static Writer commands(MockMms mms) {
    return new OutputStreamWriter(mms.commands(), UTF_8);
  }
}
