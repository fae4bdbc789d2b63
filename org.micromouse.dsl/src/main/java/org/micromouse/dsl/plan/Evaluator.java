package org.micromouse.dsl.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Numbers;

/** The values of constants, and the cells of fixed sets, in one maze. Not thread-safe. */
public final class Evaluator {
  private final Map<String, Constant> constants;
  private final Map<String, RegionPlan> regions;
  private final Layout layout;
  private final Map<String, Integer> values = new HashMap<>();
  private final Map<String, List<Cell>> members = new HashMap<>();
  private final FixedNumbers numbers = new FixedNumbers();
  private final FixedSets sets = new FixedSets();

  public Evaluator(Plan plan, Layout layout) {
    this(plan.constants(), plan.regions(), layout);
  }

  public Evaluator(
      Map<String, Constant> constants, Map<String, RegionPlan> regions, Layout layout) {
    this.constants = constants;
    this.regions = regions;
    this.layout = layout;
  }

  /** The value of a number that reads at most the maze's size and the goal's position. */
  public int value(Num number) {
    return number.accept(numbers);
  }

  public static int apply(Num.Operator operator, int left, int right) {
    return switch (operator) {
      case ADD -> left + right;
      case SUBTRACT -> left - right;
      case MULTIPLY -> left * right;
      case DIVIDE -> Numbers.divide(left, right);
      case REMAINDER -> Numbers.remainder(left, right);
      case MIN -> Math.min(left, right);
      case MAX -> Math.max(left, right);
    };
  }

  public static int apply(Num.Function function, int operand) {
    return switch (function) {
      case NEGATE -> -operand;
      case ABS -> Math.abs(operand);
    };
  }

  /** The cells of a fixed set that lie inside the maze, sorted. */
  public List<Cell> cells(Cells set) {
    return set.accept(sets);
  }

  /** The cells of a rectangle that lie inside the maze. */
  public List<Cell> cells(RegionPlan.Box box) {
    int x0 = value(box.x0());
    int y0 = value(box.y0());
    int x1 = value(box.x1());
    int y1 = value(box.y1());
    Cell low = new Cell(Math.max(Math.min(x0, x1), 0), Math.max(Math.min(y0, y1), 0));
    Cell high =
        new Cell(
            Math.min(Math.max(x0, x1), layout.width() - 1),
            Math.min(Math.max(y0, y1), layout.height() - 1));
    return low.x() > high.x() || low.y() > high.y() ? List.of() : Layout.box(low, high);
  }

  private int constant(String id) {
    Integer value = values.get(id);
    if (value == null) {
      value = value(Objects.requireNonNull(constants.get(id), id).value());
      values.put(id, value);
    }
    return value;
  }

  private List<Cell> region(String id) {
    List<Cell> cells = members.get(id);
    if (cells == null) {
      RegionPlan region = Objects.requireNonNull(regions.get(id), id);
      Set<Cell> union = new TreeSet<>();
      for (RegionPlan.Box box : region.boxes()) {
        union.addAll(cells(box));
      }
      for (Cells included : region.includes()) {
        union.addAll(cells(included));
      }
      cells = List.copyOf(union);
      members.put(id, cells);
    }
    return cells;
  }

  private static IllegalArgumentException notFixed(Node node) {
    return new IllegalArgumentException(node + " changes during a run");
  }

  private final class FixedNumbers implements Num.Visitor<Integer> {
    @Override
    public Integer visitLiteral(Num.Literal literal) {
      return literal.value();
    }

    @Override
    public Integer visitNamed(Num.Named named) {
      return constant(named.constantId());
    }

    @Override
    public Integer visitReading(Num.Reading reading) {
      return switch (reading) {
        case WIDTH -> layout.width();
        case HEIGHT -> layout.height();
        case GOAL_X -> layout.goal().stream().mapToInt(Cell::x).min().orElseThrow();
        case GOAL_Y -> layout.goal().stream().mapToInt(Cell::y).min().orElseThrow();
        case X,
            Y,
            MOVES,
            PHASE_MOVES,
            WAYS,
            TURN,
            DRIVEN,
            NEXT_X,
            NEXT_Y,
            TURN_SUM,
            SECONDS,
            SECONDS_LEFT,
            RUNS_LEFT,
            CRASHES ->
            throw notFixed(reading);
      };
    }

    @Override
    public Integer visitVisits(Num.Visits visits) {
      throw notFixed(visits);
    }

    @Override
    public Integer visitHeight(Num.Height height) {
      throw notFixed(height);
    }

    @Override
    public Integer visitHeightAt(Num.HeightAt height) {
      throw notFixed(height);
    }

    @Override
    public Integer visitManhattan(Num.Manhattan manhattan) {
      throw notFixed(manhattan);
    }

    @Override
    public Integer visitForecast(Num.Forecast forecast) {
      throw notFixed(forecast);
    }

    @Override
    public Integer visitBinary(Num.Binary binary) {
      return apply(binary.operator(), value(binary.left()), value(binary.right()));
    }

    @Override
    public Integer visitUnary(Num.Unary unary) {
      return apply(unary.function(), value(unary.operand()));
    }
  }

  private final class FixedSets implements Cells.Visitor<List<Cell>> {
    @Override
    public List<Cell> visitKept(Cells.Kept kept) {
      return switch (kept) {
        case GOAL -> layout.goal();
        case START -> List.of(layout.start());
        case UNVISITED, UNDECIDED, QUICKEST_UNDECIDED -> throw notFixed(kept);
      };
    }

    @Override
    public List<Cell> visitNamed(Cells.Named named) {
      return region(named.regionId());
    }

    @Override
    public List<Cell> visitBoth(Cells.Both both) {
      return cells(both.one()).stream().filter(Set.copyOf(cells(both.other()))::contains).toList();
    }
  }
}
