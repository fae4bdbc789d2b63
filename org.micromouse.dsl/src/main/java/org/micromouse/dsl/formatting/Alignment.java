package org.micromouse.dsl.formatting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.model.ContestDeclaration;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.model.OtherwiseBlock;
import org.micromouse.dsl.model.RepeatStatement;
import org.micromouse.dsl.model.RobotDeclaration;
import org.micromouse.dsl.model.SplitStep;
import org.micromouse.dsl.model.StrategyDeclaration;
import org.micromouse.dsl.model.TableRow;
import org.micromouse.dsl.model.TableStep;
import org.micromouse.dsl.model.WhenStatement;

/** Lines up matching tokens of neighbouring lines, such as their {@code =}, in columns. */
final class Alignment {
  /** Padding wider than this hides more than it shows, so a new column begins. */
  private static final int MOST_PADDING = 40;

  /** A phase reads as a sentence, and a wide gap would break it up. */
  private static final int MOST_PADDING_IN_PHASE = 8;

  private static final int UNSETTLED = -1;

  private final SpacedTokens pieces;

  /** The columns of the pieces aligned so far. Each line is settled from left to right. */
  private final int[] settled;

  private Alignment(SpacedTokens pieces) {
    this.pieces = pieces;
    settled = new int[pieces.size()];
    Arrays.fill(settled, UNSETTLED);
  }

  static void apply(SpacedTokens pieces, MouseFile file) {
    Alignment alignment = new Alignment(pieces);
    alignment.neighbours(file.getElements(), "=", MOST_PADDING);
    file.eAllContents().forEachRemaining(alignment::block);
    alignment.trailingComments();
  }

  private void block(EObject part) {
    if (part instanceof TableStep table) {
      table(table);
    } else if (part instanceof SplitStep split) {
      neighbours(split.getBranches(), "->", MOST_PADDING);
    } else if (part instanceof RobotDeclaration robot) {
      neighbours(robot.getSettings(), "=", MOST_PADDING);
    } else if (part instanceof ContestDeclaration contest) {
      neighbours(contest.getSettings(), "=", MOST_PADDING);
    } else if (part instanceof WhenStatement when) {
      neighbours(when.getStatements(), "until", MOST_PADDING_IN_PHASE);
      branches(when);
    } else if (part instanceof OtherwiseBlock other) {
      neighbours(other.getStatements(), "until", MOST_PADDING_IN_PHASE);
    } else if (part instanceof StrategyDeclaration strategy) {
      neighbours(strategy.getStatements(), "until", MOST_PADDING_IN_PHASE);
    } else if (part instanceof RepeatStatement repeat) {
      neighbours(repeat.getStatements(), "until", MOST_PADDING_IN_PHASE);
    }
  }

  /** Aligns a token in each run of items with no blank line. Only branches may be of many lines. */
  private void neighbours(List<? extends EObject> items, String token, int mostPadding) {
    List<Integer> run = new ArrayList<>();
    for (EObject item : items) {
      int first = pieces.first(item);
      boolean takesPart =
          token.equals("->")
              || (pieces.onOneLine(first, pieces.last(item))
                  && !(item instanceof WhenStatement
                      || item instanceof RobotDeclaration
                      || item instanceof ContestDeclaration));
      int index = takesPart ? pieces.onFirstLine(item, token) : -1;
      if (index < 0 || followsBlankLine(first)) {
        alignWithin(run, mostPadding);
        run.clear();
      }
      if (index >= 0) {
        run.add(index);
      }
    }
    alignWithin(run, mostPadding);
  }

  /** Aligns the braces of a {@code when} and its {@code otherwise}s, if each has just one line. */
  private void branches(WhenStatement head) {
    if (head.eContainer() instanceof OtherwiseBlock outer
        && pieces.last(outer) == pieces.last(head)) {
      return;
    }
    List<Integer> braces = new ArrayList<>();
    for (int index = pieces.first(head), last = pieces.last(head); index < last; index++) {
      if (pieces.get(index).is("{")) {
        if (!pieces.continuesLine(index + 1) || pieces.get(index + 1).isComment()) {
          return;
        }
        braces.add(index);
      }
    }
    alignWithin(braces, MOST_PADDING);
  }

  private boolean followsBlankLine(int first) {
    int index = first;
    while (index > 0 && pieces.get(index).breaks < 2 && pieces.get(index - 1).isComment()) {
      index--;
    }
    return pieces.get(index).breaks > 1;
  }

  private void table(TableStep table) {
    List<List<Integer>> columns = new ArrayList<>();
    if (!table.getColumns().isEmpty()) {
      addCells(columns, pieces.first(table.getColumns().get(0)), table.getColumns());
    }
    List<Integer> arrows = new ArrayList<>();
    for (TableRow row : table.getRows()) {
      int arrow = pieces.onFirstLine(row, "->");
      if (arrow >= 0) {
        arrows.add(arrow);
        addCells(columns, arrow, row.getEntries());
      }
    }
    align(arrows);
    columns.forEach(this::align);
  }

  /** Adds the cells that stand on the same line as the piece at {@code start}. */
  private void addCells(List<List<Integer>> columns, int start, List<? extends EObject> cells) {
    int previous = start;
    for (int column = 0; column < cells.size(); column++) {
      int index = pieces.first(cells.get(column));
      if (!pieces.onOneLine(previous, index)) {
        return;
      }
      if (column == columns.size()) {
        columns.add(new ArrayList<>());
      }
      columns.get(column).add(index);
      previous = index;
    }
  }

  private void trailingComments() {
    List<Integer> run = new ArrayList<>();
    for (int index = 0; index < pieces.size(); index++) {
      boolean endsLine = index + 1 == pieces.size() || !pieces.continuesLine(index + 1);
      boolean trails = endsLine && pieces.get(index).isComment() && pieces.continuesLine(index);
      if (pieces.get(index).breaks > 1 || (endsLine && !trails)) {
        alignWithin(run, MOST_PADDING);
        run.clear();
      }
      if (trails) {
        run.add(index);
      }
    }
    alignWithin(run, MOST_PADDING);
  }

  private void alignWithin(List<Integer> run, int mostPadding) {
    int start = 0;
    int least = Integer.MAX_VALUE;
    int greatest = 0;
    for (int end = 0; end < run.size(); end++) {
      int column = column(run.get(end));
      least = Math.min(least, column);
      greatest = Math.max(greatest, column);
      if (greatest - least > mostPadding) {
        align(run.subList(start, end));
        start = end;
        least = column;
        greatest = column;
      }
    }
    align(run.subList(start, run.size()));
  }

  private void align(List<Integer> indices) {
    int target = indices.stream().mapToInt(this::column).max().orElse(0);
    for (int index : indices) {
      pieces.get(index).spaces += target - column(index);
      settled[index] = target;
    }
  }

  private int column(int index) {
    int column = 0;
    int at = index;
    for (; settled[at] == UNSETTLED; at--) {
      column += pieces.get(at).spaces;
      if (at > 0 && pieces.get(at).breaks == 0) {
        column += pieces.get(at - 1).width();
      }
      if (!pieces.continuesLine(at)) {
        return column;
      }
    }
    return column + settled[at];
  }
}
