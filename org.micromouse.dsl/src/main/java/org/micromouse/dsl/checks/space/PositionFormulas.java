package org.micromouse.dsl.checks.space;

import static org.micromouse.dsl.plan.Num.Operator.ADD;
import static org.micromouse.dsl.plan.Num.Operator.MAX;
import static org.micromouse.dsl.plan.Num.Operator.MIN;
import static org.micromouse.dsl.plan.Num.Operator.MULTIPLY;

import java.util.IdentityHashMap;
import java.util.Optional;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Range;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.logic.Terms;
import org.micromouse.dsl.checks.logic.Variable;
import org.micromouse.dsl.checks.space.CellRectangles.Rectangle;
import org.micromouse.dsl.checks.space.CellRectangles.Shape;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Relation;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Quadrant;

/** Where the mouse is in relation to the outer walls and to fixed sets of cells. */
public final class PositionFormulas {
  private static final Range DISTANCES = new Range(0, 2L * (Layout.MAX_SIDE - 1));

  private final Logic logic;
  private final Terms terms;
  private final CellRectangles shapes;
  private final Term x;
  private final Term y;
  private final Term width;
  private final Term height;
  private final IdentityHashMap<Shape, Term[][]> distances = new IdentityHashMap<>();
  private final int[] headings = new int[4];
  private final int[] inside = new int[4];

  PositionFormulas(Logic logic, CellRectangles shapes) {
    this.logic = logic;
    this.terms = logic.terms();
    this.shapes = shapes;
    this.x = terms.variable(Variable.X);
    this.y = terms.variable(Variable.Y);
    this.width = terms.variable(Variable.WIDTH);
    this.height = terms.variable(Variable.HEIGHT);
    int[] room = {
      logic.compare(terms.plus(y, 1), Relation.LESS, height),
      logic.compare(terms.plus(x, 1), Relation.LESS, width),
      logic.compare(y, Relation.GREATER, 0),
      logic.compare(x, Relation.GREATER, 0)
    };
    for (Heading heading : Heading.ALL) {
      int faces = logic.compare(terms.variable(Variable.HEADING), Relation.EQUAL, heading.index());
      headings[heading.index()] = faces;
      for (Direction side : Direction.TIE_ORDER) {
        inside[side.index()] =
            logic.choose(faces, room[heading.turned(side).index()], inside[side.index()]);
      }
    }
  }

  public int headingIs(Heading heading) {
    return headings[heading.index()];
  }

  /** No outer wall stands in any of these ways. */
  public int canOffer(int ways) {
    int formula = Logic.TRUE;
    for (Direction side : SituationSpace.sides(ways)) {
      formula = logic.and(formula, inside[side.index()]);
    }
    return formula;
  }

  /** The maze has a cell with these coordinates. */
  public int hasCell(Term cellX, Term cellY) {
    return logic.and(isBelow(cellX, width), isBelow(cellY, height));
  }

  public int isIn(Cells fixed, WayView view, Place place) {
    if (fixed instanceof Cells.Both both) {
      return logic.and(isIn(both.one(), view, place), isIn(both.other(), view, place));
    }
    Shape shape = shapes.of(fixed);
    Term cellX = terms.plus(x, view.dx(place));
    Term cellY = terms.plus(y, view.dy(place));
    int formula =
        shape.holdsUndeclaredGoal()
            ? logic.compare(distanceToAnyGoal(view, place), Relation.EQUAL, 0)
            : Logic.FALSE;
    for (Rectangle part : shape.rectangles()) {
      int across = isBetween(cellX, part.x0(), part.x1());
      formula = logic.or(formula, logic.and(across, isBetween(cellY, part.y0(), part.y1())));
    }
    return formula;
  }

  public Term distance(Cells fixed, WayView view, Place place) {
    Shape shape = shapes.of(fixed);
    Term[][] known = distances.computeIfAbsent(shape, any -> new Term[3][3]);
    int dx = view.dx(place);
    int dy = view.dy(place);
    if (known[dx + 1][dy + 1] == null) {
      known[dx + 1][dy + 1] = distance(shape, terms.plus(x, dx), terms.plus(y, dy));
    }
    return shape.holdsUndeclaredGoal()
        ? terms.apply(MIN, distanceToAnyGoal(view, place), known[dx + 1][dy + 1])
        : known[dx + 1][dy + 1];
  }

  private Term distance(Shape shape, Term cellX, Term cellY) {
    Term nearest = terms.constant(Numbers.UNREACHABLE);
    for (Rectangle part : shape.rectangles()) {
      Term across = columns(part).distance(cellX, terms);
      Term up = rows(part).distance(cellY, terms);
      Term distance = terms.apply(ADD, terms.apply(ADD, across, up), hugeIfOutside(part));
      nearest = terms.apply(MIN, nearest, distance);
    }
    return nearest;
  }

  /** The box that holds a fixed set. */
  Bounds bounds(Cells fixed) {
    Shape shape = shapes.of(fixed);
    Term far = terms.constant(Layout.MAX_SIDE);
    Extent none = new Extent(far, terms.constant(-1));
    Extent across = none;
    Extent up = none;
    if (shape.holdsUndeclaredGoal()) {
      across = extent(Variable.GOAL_LEAST_X, Variable.GOAL_GREATEST_X);
      up = extent(Variable.GOAL_LEAST_Y, Variable.GOAL_GREATEST_Y);
    }
    for (Rectangle part : shape.rectangles()) {
      across = across.hull(columns(part).shrunk(hugeIfOutside(part), terms), terms);
      up = up.hull(rows(part).shrunk(hugeIfOutside(part), terms), terms);
    }
    return new Bounds(across, up);
  }

  /** Quadrants around no cells at all meet at the maze's middle. */
  public int quadrantIs(Quadrant quadrant, Optional<Cells> around) {
    Term zero = terms.constant(0);
    Extent columns = new Extent(zero, terms.plus(width, -1));
    int ofMaze =
        quadrantIs(quadrant, new Bounds(columns, new Extent(zero, terms.plus(height, -1))));
    if (around.isEmpty()) {
      return ofMaze;
    }
    Bounds bounds = bounds(around.get());
    boolean isNeverEmpty = around.get() == Cells.Kept.GOAL || around.get() == Cells.Kept.START;
    int isEmpty =
        isNeverEmpty
            ? Logic.FALSE
            : logic.compare(bounds.columns.least(), Relation.GREATER, bounds.columns.greatest());
    return logic.choose(isEmpty, ofMaze, quadrantIs(quadrant, bounds));
  }

  private int quadrantIs(Quadrant quadrant, Bounds bounds) {
    boolean west = quadrant == Quadrant.SOUTHWEST || quadrant == Quadrant.NORTHWEST;
    boolean south = quadrant == Quadrant.SOUTHWEST || quadrant == Quadrant.SOUTHEAST;
    return logic.and(
        logic.compare(x, west ? Relation.LESS : Relation.AT_LEAST, bounds.columns.middle(terms)),
        logic.compare(y, south ? Relation.LESS : Relation.AT_LEAST, bounds.rows.middle(terms)));
  }

  private int isBelow(Term coordinate, Term size) {
    return logic.and(
        logic.compare(coordinate, Relation.AT_LEAST, 0),
        logic.compare(coordinate, Relation.LESS, size));
  }

  private int isBetween(Term coordinate, Term one, Term other) {
    return logic.and(
        logic.compare(coordinate, Relation.AT_LEAST, terms.apply(MIN, one, other)),
        logic.compare(coordinate, Relation.AT_MOST, terms.apply(MAX, one, other)));
  }

  private Term distanceToAnyGoal(WayView view, Place place) {
    return view.unknown("manhattan(goal)", place, DISTANCES, terms);
  }

  private Term hugeIfOutside(Rectangle part) {
    if (part.alwaysInside()) {
      return terms.constant(0);
    }
    Term empty = terms.apply(MAX, columns(part).emptiness(terms), rows(part).emptiness(terms));
    return terms.apply(MULTIPLY, empty, terms.constant(Numbers.UNREACHABLE));
  }

  private Extent columns(Rectangle part) {
    return part.alwaysInside()
        ? new Extent(part.x0(), part.x1())
        : Extent.between(part.x0(), part.x1(), width, terms);
  }

  private Extent rows(Rectangle part) {
    return part.alwaysInside()
        ? new Extent(part.y0(), part.y1())
        : Extent.between(part.y0(), part.y1(), height, terms);
  }

  private Extent extent(Variable least, Variable greatest) {
    return new Extent(terms.variable(least), terms.variable(greatest));
  }

  record Bounds(Extent columns, Extent rows) {}
}
