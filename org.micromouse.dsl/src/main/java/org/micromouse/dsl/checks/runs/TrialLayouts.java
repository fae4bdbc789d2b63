package org.micromouse.dsl.checks.runs;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Evaluator;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.RegionPlan;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** The sizes, starts and goals that a file leaves open. */
final class TrialLayouts {
  /** Small enough to try with every set of walls. */
  private static final int[][] TINY = {
    {1, 1}, {1, 2}, {2, 1}, {1, 3}, {2, 2}, {3, 2}, {2, 3}, {3, 3}
  };

  private static final int MOST_TINY_CELLS = 16;
  private static final int MOST_SCATTERED_CELLS = 4;

  private final Plan plan;
  private final Arena arena;
  private final List<RegionPlan> regions;

  /** The regions are those that the strategy names. */
  TrialLayouts(Plan plan, List<RegionPlan> regions) {
    this.plan = plan;
    this.arena = plan.arena();
    this.regions = regions;
  }

  /**
   * Whether a reader would take a failure in it seriously: each rectangle that the strategy names
   * has a cell, and the run does not begin in its goal. Other layouts are tried last.
   */
  boolean isNatural(Layout layout) {
    Evaluator evaluator = new Evaluator(plan, layout);
    return (arena.goal().isPresent() || !layout.goal().contains(layout.start()))
        && regions.stream()
            .flatMap(region -> region.boxes().stream())
            .noneMatch(box -> evaluator.cells(box).isEmpty());
  }

  /** The tiny ones with the usual start and each single cell as the goal, smallest first. */
  List<Layout> tiny() {
    Set<Layout> layouts = new LinkedHashSet<>();
    for (int[] size : TINY) {
      Layout usual = arena.layout(size[0], size[1]);
      if (usual.width() * usual.height() <= MOST_TINY_CELLS) {
        layouts.add(usual);
        if (arena.goal().isEmpty()) {
          cellsOf(usual).forEach(cell -> layouts.add(usual.withGoal(List.of(cell))));
        }
      }
    }
    return List.copyOf(layouts);
  }

  /** The same with every start. */
  Stream<Layout> tinyFromAnywhere() {
    return arena.start().isPresent()
        ? tiny().stream()
        : tiny().stream()
            .flatMap(
                layout -> cellsOf(layout).stream().map(at -> layout.withStart(at, Heading.NORTH)));
  }

  /** As near to a size as the file allows, with the usual start and goal. */
  Layout usual(int width, int height) {
    return arena.layout(width, height);
  }

  /** The usual goal, a cell, a square of four or a few scattered cells, unless one is declared. */
  Layout withAnyGoal(Layout layout, Random random) {
    if (arena.goal().isPresent()) {
      return layout;
    }
    Cell cell = anyCell(layout, random);
    return switch (random.nextInt(4)) {
      case 0 -> layout;
      case 1 -> layout.withGoal(List.of(cell));
      case 2 ->
          layout.withGoal(
              Layout.box(cell, new Cell(Math.max(0, cell.x() - 1), Math.max(0, cell.y() - 1))));
      default ->
          layout.withGoal(
              Stream.generate(() -> anyCell(layout, random))
                  .limit(2 + random.nextInt(MOST_SCATTERED_CELLS - 1))
                  .toList());
    };
  }

  Layout withAnyStart(Layout layout, Random random) {
    return withStart(layout, anyCell(layout, random), Heading.of(random.nextInt(4)));
  }

  /** Unless the file declares one. */
  Layout withStart(Layout layout, Cell cell, Heading heading) {
    return arena.start().isPresent() ? layout : layout.withStart(cell, heading);
  }

  /** Unless the file declares one. */
  Layout withGoal(Layout layout, List<Cell> goal) {
    return arena.goal().isPresent() ? layout : layout.withGoal(goal);
  }

  static List<Cell> cellsOf(Layout layout) {
    return Layout.box(Cell.ORIGIN, new Cell(layout.width() - 1, layout.height() - 1));
  }

  static Cell anyCell(Layout layout, Random random) {
    return new Cell(random.nextInt(layout.width()), random.nextInt(layout.height()));
  }
}
