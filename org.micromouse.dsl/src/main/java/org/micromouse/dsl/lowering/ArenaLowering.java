package org.micromouse.dsl.lowering;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.limits.Limits;
import org.micromouse.dsl.model.Expression;
import org.micromouse.dsl.model.GoalSetting;
import org.micromouse.dsl.model.MazeDeclaration;
import org.micromouse.dsl.model.MazeSetting;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.model.SizeSetting;
import org.micromouse.dsl.model.StartSetting;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** Lowers a file's {@code maze} block. */
final class ArenaLowering {
  private static final Arena.Size LARGEST = new Arena.Size(Layout.MAX_SIDE, Layout.MAX_SIDE);

  private final SymbolTable symbols;

  ArenaLowering(SymbolTable symbols) {
    this.symbols = symbols;
  }

  /** The size of the largest maze that an arena allows. */
  static Arena.Size bounds(Optional<Arena.Size> declared) {
    return declared.orElse(LARGEST);
  }

  Arena lower(MouseFile file) {
    return GivenOnce.of(file.getElements(), MazeDeclaration.class, "`maze` block", symbols.reporter)
        .map(block -> arena(block.getSettings()))
        .orElse(Arena.UNDECLARED);
  }

  private Arena arena(List<MazeSetting> settings) {
    Reporter reporter = symbols.reporter;
    Optional<Arena.Size> size =
        GivenOnce.of(settings, SizeSetting.class, "size", reporter).map(this::size);
    return new Arena(
        size,
        GivenOnce.of(settings, StartSetting.class, "start", reporter)
            .map(start -> start(start, bounds(size))),
        GivenOnce.of(settings, GoalSetting.class, "goal", reporter)
            .map(goal -> goal(goal, bounds(size))));
  }

  private Arena.Size size(SizeSetting size) {
    return new Arena.Size(
        side(size.getWidth(), "a maze's width"), side(size.getHeight(), "a maze's height"));
  }

  private int side(Expression cells, String what) {
    return NumberLowering.plain(symbols, cells, what, 1, Layout.MAX_SIDE).orElse(Layout.MAX_SIDE);
  }

  private Arena.Start start(StartSetting start, Arena.Size size) {
    return new Arena.Start(
        new CellsLowering(symbols).plainCell(start.getCell(), size).orElse(Cell.ORIGIN),
        Optional.ofNullable(start.getHeading())
            .flatMap(new WordCheck(symbols)::heading)
            .orElse(Heading.NORTH));
  }

  private List<Cell> goal(GoalSetting goal, Arena.Size size) {
    Set<Cell> cells = new TreeSet<>();
    for (Expression part : goal.getParts()) {
      cells.addAll(new CellsLowering(symbols).plainCells(part, size));
      if (cells.size() > Limits.GOAL_CELLS) {
        symbols.reporter.report(
            Code.LIMIT,
            part,
            "a goal has at most " + Limits.format(Limits.GOAL_CELLS) + " cells",
            "");
        break;
      }
    }
    return List.copyOf(cells);
  }
}
