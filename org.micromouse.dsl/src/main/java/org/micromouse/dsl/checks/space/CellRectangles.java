package org.micromouse.dsl.checks.space;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.logic.Terms;
import org.micromouse.dsl.checks.logic.Variable;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.RegionPlan;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** Takes fixed sets of cells apart into rectangles. */
final class CellRectangles implements Cells.Visitor<CellRectangles.Shape> {
  private final Plan plan;
  private final Terms terms;
  private final Function<Num, Term> corners;
  private final Map<String, Shape> regions = new HashMap<>();
  private final Shape goal;
  private final Shape start;

  CellRectangles(Plan plan, Arena arena, Terms terms, Function<Num, Term> corners) {
    this.plan = plan;
    this.terms = terms;
    this.corners = corners;
    Optional<List<Cell>> goalCells = arena.goal();
    this.goal = goalCells.isPresent() ? cover(goalCells.get()) : new Shape(List.of(), true);
    Optional<Arena.Start> declared = arena.start();
    Term x = terms.variable(Variable.START_X);
    Term y = terms.variable(Variable.START_Y);
    this.start =
        declared.isPresent()
            ? cover(List.of(declared.get().cell()))
            : new Shape(List.of(new Rectangle(x, y, x, y, true)), false);
  }

  Shape of(Cells fixed) {
    return fixed.accept(this);
  }

  @Override
  public Shape visitKept(Cells.Kept kept) {
    return switch (kept) {
      case GOAL -> goal;
      case START -> start;
      case UNVISITED, UNDECIDED, QUICKEST_UNDECIDED ->
          throw new IllegalArgumentException(kept + " changes during a run");
    };
  }

  @Override
  public Shape visitNamed(Cells.Named named) {
    Shape shape = regions.get(named.regionId());
    if (shape == null) {
      shape = of(plan.region(named.regionId()));
      regions.put(named.regionId(), shape);
    }
    return shape;
  }

  @Override
  public Shape visitBoth(Cells.Both both) {
    throw new IllegalArgumentException(
        "the lowering allows " + both + " only where no shape is needed");
  }

  private Shape of(RegionPlan region) {
    // By identity: a region that includes another twice must not double in size.
    Set<Rectangle> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Rectangle> rectangles = new ArrayList<>();
    boolean anyGoal = false;
    for (RegionPlan.Box box : region.boxes()) {
      rectangles.add(
          new Rectangle(
              corners.apply(box.x0()),
              corners.apply(box.y0()),
              corners.apply(box.x1()),
              corners.apply(box.y1()),
              false));
    }
    for (Cells included : region.includes()) {
      Shape part = of(included);
      anyGoal |= part.holdsUndeclaredGoal();
      for (Rectangle rectangle : part.rectangles()) {
        if (seen.add(rectangle)) {
          rectangles.add(rectangle);
        }
      }
    }
    return new Shape(rectangles, anyGoal);
  }

  /** Grows each rectangle east, then north, as far as the cells go. */
  private Shape cover(List<Cell> cells) {
    TreeSet<Cell> left = new TreeSet<>(cells);
    List<Rectangle> rectangles = new ArrayList<>();
    while (!left.isEmpty()) {
      Cell first = left.first();
      Cell last = first;
      while (left.contains(last.next(Heading.EAST))) {
        last = last.next(Heading.EAST);
      }
      while (left.containsAll(
          Layout.box(new Cell(first.x(), last.y() + 1), last.next(Heading.NORTH)))) {
        last = last.next(Heading.NORTH);
      }
      for (Cell covered : Layout.box(first, last)) {
        left.remove(covered);
      }
      rectangles.add(
          new Rectangle(
              terms.constant(first.x()),
              terms.constant(first.y()),
              terms.constant(last.x()),
              terms.constant(last.y()),
              true));
    }
    return new Shape(rectangles, false);
  }

  /**
   * Two opposite corners.
   *
   * @param alwaysInside whether it is part of the start or goal, and so has its corners in order
   *     and in the maze
   */
  record Rectangle(Term x0, Term y0, Term x1, Term y1, boolean alwaysInside) {}

  /** Some rectangles, and perhaps a goal that the file does not declare, which may be any cells. */
  record Shape(List<Rectangle> rectangles, boolean holdsUndeclaredGoal) {}
}
