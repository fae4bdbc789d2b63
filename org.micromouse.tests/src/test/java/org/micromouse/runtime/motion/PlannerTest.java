package org.micromouse.runtime.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.sim.MazePassages;

class PlannerTest {
  private static final Robot RACER =
      new Robot(180, 700, 2000, 3000, 500, 800, 700, 600, 600, 600, 0);

  @Test
  void equalsTheBruteForceOptimumForAnyRobot() {
    var random = new Random(6);
    var turnsUsed = EnumSet.noneOf(Turn.class);
    for (int round = 0; round < 600; round++) {
      var maze = randomMaze(random);
      var robot = round % 3 == 0 ? RACER : randomRobot(random);
      var oracle = new MotionOracle(robot);
      var route = plan(maze, robot);
      if (route == null) {
        assertThat(oracle.quickest(maze, 13)).isInfinite();
        continue;
      }
      var walk = drive(maze, route);
      var rounding = within(0.0001 * (route.legCount() + 2));
      assertThat(MotionModel.seconds(route.ticks()))
          .as("round %d: %s, %s", round, robot, route)
          .isCloseTo(oracle.seconds(walk), rounding)
          .isCloseTo(oracle.quickest(maze, Math.max(10, walk.size())), rounding);
      assertThat(sumOfLegs(route, robot)).isEqualTo(route.ticks());
      for (int leg = 0; leg < route.legCount(); leg++) {
        turnsUsed.add(route.turn(leg));
      }
    }
    assertThat(turnsUsed).containsExactly(Turn.values());
  }

  @Test
  void drivesAStaircaseAsADiagonal() {
    var route = plan(corridor("NNENENEE"), RACER);

    assertThat(route)
        .hasToString("straight 2, IN_45 right, diagonal 3, OUT_45 right, straight 2, STOP");
    assertThat(route.points())
        .containsExactly(
            new TimedRoute.Point(0.5, 0.5),
            new TimedRoute.Point(0.5, 2),
            new TimedRoute.Point(3, 4.5),
            new TimedRoute.Point(4.5, 4.5));
  }

  @Test
  void settlesATieNorthFirst() {
    var open = Maze.builder(Layout.of(2, 2).withGoal(List.of(new Cell(1, 1)))).build();

    assertThat(drive(open, plan(open, RACER))).containsExactly(Heading.NORTH, Heading.EAST);
  }

  @Test
  void theSlowestRobotOnTheLongestRouteDoesNotOverflow() {
    var snake = ("N".repeat(63) + "E" + "S".repeat(63) + "E").repeat(32).substring(0, 4095);
    var maze = corridor(snake);
    var route = plan(maze, new Robot(500, 50, 50, 250, 50, 50, 50, 50, 50, 50, 0));

    assertThat(drive(maze, route)).hasSize(4095);
    double cells = 4095 - 126 * (1 - 0.707);
    assertThat(MotionModel.seconds(route.ticks())).isCloseTo(cells * 10, within(1.0));
  }

  @Test
  void aPlannerCanBeUsedAgain() {
    var random = new Random(7);
    var planner = new Planner(4, 4, RACER);
    var route = planner.newRoute();
    for (int round = 0; round < 100; round++) {
      var maze = randomMaze(random, 4, 4);
      var start = maze.layout().start();
      boolean found = planner.plan(new MazePassages(maze), start.x(), start.y(), route);

      assertThat(String.valueOf(found ? route : null)).isEqualTo(String.valueOf(plan(maze, RACER)));
    }
  }

  @Test
  void aPlannerCanChangeItsRobot() {
    var random = new Random(9);
    var robots = List.of(RACER, randomRobot(random), randomRobot(random));
    var planner = new Planner(6, 6, RACER);
    var route = planner.newRoute();
    for (int round = 0; round < 20; round++) {
      var maze = randomMaze(random, 6, 6);
      var start = maze.layout().start();
      for (var robot : robots) {
        planner.setRobot(robot);
        boolean found = planner.plan(new MazePassages(maze), start.x(), start.y(), route);

        assertThat(String.valueOf(found ? route : null))
            .isEqualTo(String.valueOf(plan(maze, robot)));
      }
    }
  }

  @Test
  void estimatesFromBeforeWallsRoseGiveTheRouteOfANewPlanner() {
    var random = new Random(8);
    for (int round = 0; round < 20; round++) {
      var robot = randomRobot(random);
      var planner = new Planner(7, 6, robot);
      var route = planner.newRoute();
      var walls = Maze.builder(Layout.of(7, 6).withGoal(List.of(new Cell(6, 4))));
      for (int wall = 0; wall < 40; wall++) {
        var maze = walls.close(random.nextInt(7), random.nextInt(6), Heading.of(wall % 2)).build();
        boolean found = planner.plan(new MazePassages(maze), 0, 0, route);

        assertThat(String.valueOf(found ? route : null))
            .isEqualTo(String.valueOf(plan(maze, robot)));
      }
    }
  }

  private static TimedRoute plan(Maze maze, Robot robot) {
    var layout = maze.layout();
    var planner = new Planner(layout.width(), layout.height(), robot);
    var route = planner.newRoute();
    boolean found =
        planner.plan(new MazePassages(maze), layout.start().x(), layout.start().y(), route);
    return found ? route.copy() : null;
  }

  /** The route's moves, which must touch no wall and end in the goal. */
  private static List<Heading> drive(Maze maze, TimedRoute route) {
    var moves = route.moves();
    var cell = maze.layout().start();
    for (Heading way : moves) {
      assertThat(maze.hasWall(cell.x(), cell.y(), way)).isFalse();
      cell = cell.next(way);
    }
    assertThat(maze.layout().goal()).contains(cell);
    return moves;
  }

  private static long sumOfLegs(TimedRoute route, Robot robot) {
    return new RouteTimetable(route, new MotionModel(robot, 16, 16)).ticks();
  }

  private static Maze corridor(String moves) {
    var builder = Maze.builder(Layout.of(64, 64));
    for (Cell cell : Layout.box(Cell.ORIGIN, new Cell(63, 63))) {
      builder.close(cell.x(), cell.y(), Heading.NORTH).close(cell.x(), cell.y(), Heading.EAST);
    }
    var cell = Cell.ORIGIN;
    for (char letter : moves.toCharArray()) {
      var way = Heading.of("NESW".indexOf(letter));
      builder.open(cell.x(), cell.y(), way);
      cell = cell.next(way);
    }
    return builder.build().withLayout(Layout.of(64, 64).withGoal(List.of(cell)));
  }

  private static Maze randomMaze(Random random) {
    return randomMaze(random, 1 + random.nextInt(5), 2 + random.nextInt(3));
  }

  private static Maze randomMaze(Random random, int width, int height) {
    var cells = Layout.box(Cell.ORIGIN, new Cell(width - 1, height - 1));
    var some = random.ints(3, 0, cells.size()).mapToObj(cells::get).toList();
    var goal = some.subList(1, 2 + random.nextInt(2));
    var builder = Maze.builder(new Layout(width, height, some.get(0), Heading.NORTH, goal));
    for (Cell cell : cells) {
      for (Heading side : List.of(Heading.NORTH, Heading.EAST)) {
        if (random.nextInt(10) < 3) {
          builder.close(cell.x(), cell.y(), side);
        }
      }
    }
    return builder.build();
  }

  private static Robot randomRobot(Random random) {
    return Robot.of(
        setting ->
            switch (setting) {
              case CELL_SIZE -> random.nextBoolean() ? 90 : 180;
              case SKIDS -> 0;
              case ACCELERATION -> random.nextInt(1000, 25_000);
              case TOP_SPEED -> random.nextInt(500, 5000);
              default -> random.nextInt(100, 2200);
            });
  }
}
