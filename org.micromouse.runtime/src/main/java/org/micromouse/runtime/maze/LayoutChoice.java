package org.micromouse.runtime.maze;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.TableLayout.Meaning;

/** Chooses among the layouts that a table fits. */
final class LayoutChoice {
  static final int START = 15 - Heading.NORTH.bit();

  /** Bits in these orders are common, so a start cell is proof enough of them. */
  private static final List<String> COMMON_SIDES = List.of("nesw", "enws", "wsen");

  private LayoutChoice() {}

  /** The layouts that no wall tells from these. */
  static List<TableLayout> alike(List<TableLayout> fits) {
    return fits.stream()
        .flatMap(
            it ->
                it.meaning() == Meaning.OPEN
                    ? Stream.of(it, it.with(Meaning.INNER))
                    : Stream.of(it))
        .flatMap(it -> it.turnedAndMirrored().stream())
        .toList();
  }

  /** With walls and openings swapped, a maze falls into many pieces. */
  static List<TableLayout> connected(NumberTable table, List<TableLayout> layouts) {
    return prefer(
        layouts,
        it -> {
          if (it.meaning() == Meaning.WALLS) {
            return true;
          }
          TableLayout swapped =
              it.with(it.meaning() == Meaning.OPEN ? Meaning.INNER : Meaning.OPEN);
          int rival = pieces(swapped.maze(table.values()));
          // Where both fall apart, it takes a wide margin to rule one out.
          return pieces(it.maze(table.values())) <= rival * rival;
        });
  }

  /** 0 if all cells are joined. Cells with four walls are no pieces, as they fill unused space. */
  private static int pieces(Maze maze) {
    int width = maze.layout().width();
    boolean[] seen = new boolean[width * maze.layout().height()];
    int pieces = 0;
    for (int first = 0; first < seen.length; first++) {
      int size = seen[first] ? 0 : spread(maze, new Cell(first % width, first / width), seen);
      if (size == seen.length) {
        return 0;
      }
      pieces += size > 1 ? 1 : 0;
    }
    return Math.max(1, pieces);
  }

  /** Marks and counts the cells that can be reached from one. */
  private static int spread(Maze maze, Cell from, boolean[] seen) {
    int size = 0;
    Deque<Cell> open = new ArrayDeque<>(List.of(from));
    while (!open.isEmpty()) {
      Cell cell = open.pop();
      int index = cell.y() * maze.layout().width() + cell.x();
      if (maze.layout().contains(cell.x(), cell.y()) && !seen[index]) {
        seen[index] = true;
        size++;
        for (Heading side : Heading.ALL) {
          if (!maze.hasWall(cell.x(), cell.y(), side)) {
            open.push(cell.next(side));
          }
        }
      }
    }
    return size;
  }

  /** The layouts that remain in doubt, each of which gives another maze. */
  static List<TableLayout> likely(NumberTable table, List<TableLayout> fits, TableNotes notes) {
    int[] values = table.values();
    List<TableLayout> stated =
        prefer(
            prefer(connected(table, fits), it -> it.sides().equals(table.sides())), notes::allows);
    List<TableLayout> likely =
        new ArrayList<>(stated.stream().filter(it -> it.startWalls(values) == START).toList());
    if (likely.isEmpty()) {
      likely.addAll(stated);
    } else if (table.hasRecords() && likely.stream().allMatch(it -> it.order().fromEast())) {
      // Hardly anyone counts x from the east, so such a corner is rather no start.
      likely.addAll(0, stated.stream().filter(it -> !it.order().fromEast()).toList());
    } else if (likely.stream().anyMatch(TableLayout::isUsual)) {
      likely.removeIf(it -> !it.isUsual());
    } else if (likely.stream()
        .noneMatch(it -> COMMON_SIDES.contains(it.letters()) && !it.order().fromEast())) {
      // Rare bits are no likelier than the usual ones with a start cell that has a second opening.
      stated.stream()
          .filter(
              it ->
                  it.sides().equals(Heading.ALL)
                      && !it.order().fromEast()
                      && (it.startWalls(values) & Heading.NORTH.bit()) == 0)
          .forEach(likely::add);
    }
    Map<Maze, TableLayout> distinct = new LinkedHashMap<>();
    likely.sort(
        (one, other) ->
            Boolean.compare(other.sides().equals(Heading.ALL), one.sides().equals(Heading.ALL)));
    likely.forEach(layout -> distinct.putIfAbsent(layout.maze(table.values()), layout));
    return List.copyOf(distinct.values());
  }

  static List<TableLayout> prefer(List<TableLayout> layouts, Predicate<TableLayout> wish) {
    List<TableLayout> wished = layouts.stream().filter(wish).toList();
    return wished.isEmpty() ? layouts : wished;
  }

  /** Each as an option that picks it: by its order alone, unless two share that. */
  static String list(NumberTable table, List<TableLayout> layouts) {
    boolean brief = layouts.stream().map(TableLayout::order).distinct().count() == layouts.size();
    return layouts.stream()
        .map(
            it ->
                "--layout "
                    + (brief ? it.order().word() : String.join(",", it.words()))
                    + " ("
                    + it.describe(table)
                    + ")")
        .collect(Collectors.joining(" or "));
  }
}
