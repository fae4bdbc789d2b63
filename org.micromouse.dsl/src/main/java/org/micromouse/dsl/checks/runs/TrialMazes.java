package org.micromouse.dsl.checks.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.micromouse.dsl.plan.Evaluator;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.RegionPlan;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.maze.MazeRoutes;

/** The fixed, seeded mazes on which a strategy is tried, and which mazes are fair to it. */
final class TrialMazes {
  /** Small and awkward: corridors, odd and even sides, no room to turn. */
  private static final int[][] SMALL = {
    {1, 2}, {2, 1}, {2, 2}, {1, 4}, {3, 2}, {2, 3}, {3, 3}, {4, 3}, {3, 4}, {4, 4}, {5, 4}, {5, 5},
    {7, 3}, {6, 6}
  };

  private static final int[] CONTEST_SIDES = {8, 8, 9, 16, 16, 16, 16, 32};
  private static final int GOALS_PER_SIZE = 3;
  private static final double[] WALL_DENSITIES = {0, 0.2, 0.4};

  private final Plan plan;
  private final List<RegionPlan> regions;

  /** The regions are those that the strategy names. */
  TrialMazes(Plan plan, List<RegionPlan> regions) {
    this.plan = plan;
    this.regions = regions;
  }

  /** From the smallest up; each is made only when its turn comes, and may turn out unfair. */
  List<Supplier<Maze>> all() {
    List<Supplier<Maze>> mazes = new ArrayList<>();
    Random goals = new Random(1);
    for (int[] size : SMALL) {
      Layout usual = plan.arena().layout(size[0], size[1]);
      for (int i = 0; i < GOALS_PER_SIZE; i++) {
        Cell cell = new Cell(goals.nextInt(usual.width()), goals.nextInt(usual.height()));
        boolean keepsGoal = i == 0 || plan.arena().goal().isPresent();
        addAwkward(keepsGoal ? usual : usual.withGoal(List.of(cell)), mazes);
      }
    }
    for (int side : CONTEST_SIDES) {
      addContestLike(plan.arena().layout(side, side), mazes);
    }
    if (mazes.isEmpty()) {
      addContestLike(plan.arena().layout(Layout.MAX_SIDE, Layout.MAX_SIDE), mazes);
    }
    return mazes;
  }

  /** The goal can be reached, and so can a cell of each rectangle that the strategy names. */
  boolean isFair(Maze maze) {
    Layout layout = maze.layout();
    int[] distances = MazeRoutes.distances(maze, List.of(layout.start()));
    Predicate<Cell> isReached =
        cell -> distances[cell.y() * layout.width() + cell.x()] != MazeRoutes.NONE;
    Evaluator evaluator = new Evaluator(plan, layout);
    return fits(layout)
        && layout.goal().stream().anyMatch(isReached)
        && regions.stream()
            .flatMap(region -> region.boxes().stream())
            .allMatch(box -> evaluator.cells(box).stream().anyMatch(isReached));
  }

  /** Each rectangle that the strategy names has a cell, and the run does not begin at its goal. */
  private boolean fits(Layout layout) {
    Evaluator evaluator = new Evaluator(plan, layout);
    return (plan.arena().goal().isPresent() || !layout.goal().contains(layout.start()))
        && regions.stream()
            .flatMap(region -> region.boxes().stream())
            .noneMatch(box -> evaluator.cells(box).isEmpty());
  }

  private void addAwkward(Layout layout, List<Supplier<Maze>> mazes) {
    if (fits(layout)) {
      for (double density : WALL_DENSITIES) {
        long seed = mazes.size();
        mazes.add(() -> scattered(layout, density, seed));
      }
    }
    addContestLike(layout, mazes);
  }

  private void addContestLike(Layout layout, List<Supplier<Maze>> mazes) {
    long seed = mazes.size();
    if (fits(layout)) {
      mazes.add(() -> MazeGenerator.generate(layout, seed));
    }
  }

  private static Maze scattered(Layout layout, double density, long seed) {
    // Random's first numbers are alike for neighbouring seeds.
    Random random = new Random(new Random(seed).nextLong());
    Maze.Builder maze = Maze.builder(layout);
    for (int y = 0; y < layout.height(); y++) {
      for (int x = 0; x < layout.width(); x++) {
        for (Heading side : Shrinker.OWN_SIDES) {
          if (random.nextDouble() < density) {
            maze.close(x, y, side);
          }
        }
      }
    }
    return maze.build();
  }
}
