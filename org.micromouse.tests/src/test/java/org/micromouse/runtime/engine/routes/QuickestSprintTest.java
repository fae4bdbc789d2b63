package org.micromouse.runtime.engine.routes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.compiler.CompiledStrategy;
import org.micromouse.runtime.engine.Backend;
import org.micromouse.runtime.engine.Driver;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.SavedMap;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.engine.map.WallState;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.motion.MotionModel;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.TimedRoute;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Score;
import org.micromouse.runtime.sim.SimulatedRobot;
import org.micromouse.testing.ContestMazes;
import org.micromouse.testing.Programs;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.Strategies;

class QuickestSprintTest {
  private static final String ODD =
      "robot odd like middling { turn45 = 60 turn90 = 60 turn180 = 2000 }";
  private static final String SHORT_SEARCH = "explore by centreSplit until at goal go to start";
  private static final String QUICKEST = " sprint to goal by quickest route";
  private static final String PROOF =
      "search by lowest toUndecided until quickestProved go to start";

  @Test
  void isNeverSlowerThanTheFewestCellsAndCrossesOnlyKnownPassages() {
    for (String robot : List.of("beginner", "middling", "top", "odd")) {
      assertNeverSlower(robot, RandomMazes.solvable(1, 150, 12));
    }
  }

  @Test
  void isNeverSlowerOnContestMazes() {
    assertNeverSlower(
        "top", ContestMazes.solvable().stream().map(ContestMazes.Entry::maze).toList());
  }

  @Test
  void aProvedRouteIsAsQuickAsAfterExploringEverything() {
    for (String robot : List.of("middling", "odd")) {
      var prover = strategy(robot, PROOF + QUICKEST).newSimulator();
      var explorer =
          strategy(robot, "explore by leftHand until explored go to start" + QUICKEST)
              .newSimulator();
      for (Maze maze : RandomMazes.solvable(2, 150, 10)) {
        var proved = prover.run(maze);

        assertThat(proved.outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(proved.sprint()).isEqualTo(explorer.run(maze).sprint());
      }
    }
  }

  @Test
  void provingEndsWithDeadEndsSealedOrReadingsWrong() {
    var prover = strategy("top", "complete dead ends " + PROOF + QUICKEST).newSimulator();
    int finished = 0;
    for (int seed = 0; seed < 50; seed++) {
      var maze = MazeGenerator.generate(10, 10, seed);
      assertThat(prover.run(maze).outcome()).isEqualTo(Outcome.FINISHED);
      finished += prover.run(maze, new Faults(0.01, 0.002, seed)).ending() == Ending.DONE ? 1 : 0;
    }
    assertThat(finished).isGreaterThanOrEqualTo(49);
  }

  @Test
  void withoutAKnownRouteThereIsNoSprint() {
    var run = strategy("top", QUICKEST).newSimulator().run(MazeGenerator.generate(8, 8, 1));

    assertThat(run.ending()).isEqualTo(Ending.NO_KNOWN_ROUTE);
  }

  @Test
  void aCrashAnywhereOnARouteEndsTheRunThereAndMakesNoWall() {
    var maze = MazeGenerator.generate(Layout.CLASSIC, 5);
    var racer = strategy("top", PROOF + QUICKEST);
    var sprint = racer.newSimulator().run(maze).timedRun().orElseThrow();
    for (int crossed = 0; crossed < sprint.moves().length(); crossed += 3) {
      var mouse = new Mouse(racer.create(maze.layout()));

      var ending =
          Driver.run(
              mouse,
              new CrashingOnRoutes(new SimulatedRobot(maze, maze.layout(), Faults.NONE), crossed));

      Cell cell = sprint.cells().get(crossed);
      assertThat(ending).isEqualTo(Ending.HIT_WALL);
      assertThat(mouse.cell()).isEqualTo(cell);
      assertThat(mouse.map().wallAt(cell.x(), cell.y(), sprint.headingOf(crossed)))
          .isEqualTo(WallState.OPEN);
    }
  }

  @Test
  void aWallSeenAcrossTheRouteIsNotDrivenInto() throws SavedMap.Refused {
    var open = Maze.builder(Layout.of(3, 3).withGoal(List.of(new Cell(1, 1)))).build();
    var mouse =
        new Mouse(
            strategy("top", "explore by leftHand until explored go to start" + QUICKEST)
                .create(open.layout()));
    Driver.run(mouse, new SimulatedRobot(open, open.layout(), Faults.NONE));
    var sprinter = new Mouse(strategy("top", QUICKEST).create(open.layout()));
    var changed = open.toBuilder().close(0, 1, Heading.EAST).build();
    sprinter.restoreMap(mouse.saveMap());

    assertThat(Driver.run(sprinter, new SimulatedRobot(changed, open.layout(), Faults.NONE)))
        .isEqualTo(Ending.DONE);
    assertThat(sprinter.map().wallAt(0, 1, Heading.EAST)).isEqualTo(WallState.WALL);
  }

  private record CrashingOnRoutes(Backend robot, int crossed) implements Backend {
    @Override
    public int readWalls() {
      return robot.readWalls();
    }

    @Override
    public int drive(Move move) {
      return robot.drive(move);
    }

    @Override
    public int driveRoute(Direction turn, TimedRoute route) {
      return crossed;
    }
  }

  private static void assertNeverSlower(String name, List<Maze> mazes) {
    Robot robot = Programs.plan(ODD).robot(name).robot();
    var fewest = strategy(name, SHORT_SEARCH + " sprint to goal").newSimulator();
    var quickest = strategy(name, SHORT_SEARCH + QUICKEST).newSimulator();
    for (Maze maze : mazes) {
      List<WallMap> before = new ArrayList<>();
      RunResult run =
          quickest.run(
              maze,
              Faults.NONE,
              (mouse, move) -> {
                if (move.route() != null) {
                  before.add(mouse.inspector().map().snapshot());
                }
              });

      var sprint = run.timedRun().orElseThrow();
      var cells = sprint.cells();
      for (int move = 0; move < sprint.moves().length(); move++) {
        assertThat(
                before
                    .get(0)
                    .wallAt(cells.get(move).x(), cells.get(move).y(), sprint.headingOf(move)))
            .isEqualTo(WallState.OPEN);
      }
      assertThat(maze.layout().goal()).contains(run.cell());
      assertThat(Score.of(run, robot).sprintSeconds().orElseThrow())
          .isEqualTo(MotionModel.seconds(sprint.route().map(TimedRoute::ticks).orElse(0)))
          .isLessThanOrEqualTo(Score.of(fewest.run(maze), robot).sprintSeconds().orElseThrow());
    }
  }

  private static CompiledStrategy strategy(String robot, String lines) {
    return Strategies.compile(
        ODD
            + " contour toUndecided = flood to quickestUndecided strategy S for "
            + robot
            + " { "
            + lines
            + " }");
  }
}
