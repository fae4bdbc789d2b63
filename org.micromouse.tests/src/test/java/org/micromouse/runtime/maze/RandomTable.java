package org.micromouse.runtime.maze;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;

/** A maze as numbers in a random layout, written without the product's help. */
final class RandomTable {
  /** The ways to write it down. */
  static final int FORMS = 16;

  final List<List<Integer>> rows = new ArrayList<>();
  final String order;
  final String size;

  /** Whether the outer wall is left out. */
  final boolean inner;

  private final List<Heading> sides = new ArrayList<>(Heading.ALL);

  RandomTable(Maze maze, Random random) {
    boolean byRows = random.nextBoolean();
    boolean fromNorth = random.nextBoolean();
    boolean fromEast = random.nextInt(4) == 0;
    boolean open = random.nextInt(4) == 0;
    inner = !open && random.nextInt(4) == 0;
    if (random.nextBoolean()) {
      Collections.shuffle(sides, random);
    }
    order = (byRows ? "rows-" : "columns-") + (fromNorth ? "n" : "s") + (fromEast ? "e" : "w");
    int width = maze.layout().width();
    int height = maze.layout().height();
    size = width + "x" + height;
    for (int outer = 0; outer < (byRows ? height : width); outer++) {
      var row = new ArrayList<Integer>();
      for (int along = 0; along < (byRows ? width : height); along++) {
        int x = byRows ? along : outer;
        int y = byRows ? outer : along;
        var cell = new Cell(fromEast ? width - 1 - x : x, fromNorth ? height - 1 - y : y);
        int value = 0;
        for (int bit = 0; bit < 4; bit++) {
          var beyond = cell.next(sides.get(bit));
          boolean wall =
              maze.hasWall(cell.x(), cell.y(), sides.get(bit))
                  && (!inner || maze.layout().contains(beyond.x(), beyond.y()));
          value |= wall == open ? 0 : 1 << bit;
        }
        row.add(value);
      }
      rows.add(row);
    }
  }

  byte[] write(int form) {
    String text =
        switch (form) {
          case 0 -> join(value -> "" + (char) value, "", "");
          case 1 -> join(value -> "" + (char) (value | 0xF0), "", "");
          case 2 -> join(Integer::toString, ",", "\n");
          case 3 ->
              rows.size() + " " + rows.get(0).size() + "\n" + join(Integer::toHexString, " ", "\n");
          case 4 -> join("%02X"::formatted, " ", "\r\n");
          case 5 -> "char m[] = {\n" + join("0x%02x"::formatted, ", ", ",\n") + "\n};";
          case 6 -> "m = [[" + join(Integer::toString, ", ", "],\n  [") + "]]";
          case 7 -> "{\"cells\": \"" + join(Integer::toHexString, "", "") + "\"}";
          case 8 -> "char *m[] = {\"" + join(Integer::toHexString, "", "\", \"") + "\"};";
          case 9 -> join(Integer::toString, "\n", "\n");
          case 10 -> list(0, "%d %d %s", " ");
          case 11 -> list(1, "%d;%d;%s", ";");
          case 12 -> "[" + list(0, "{\"i\": %d, \"j\": %d, \"walls\": [%s]},", ", ") + "]";
          case 13 -> list(0, "%d,%d,%4$d", "");
          case 14 -> list(0, "%3$s", " ");
          default -> "[[" + join(value -> "[" + flags(value, ",") + "]", ",", "],\n[") + "]]";
        };
    return text.getBytes(ISO_8859_1);
  }

  private String join(IntFunction<String> cell, String inRow, String betweenRows) {
    return rows.stream()
        .map(row -> row.stream().map(cell::apply).collect(Collectors.joining(inRow)))
        .collect(Collectors.joining(betweenRows));
  }

  private String list(int origin, String format, String separator) {
    var text = new StringBuilder();
    for (int outer = 0; outer < rows.size(); outer++) {
      for (int along = 0; along < rows.get(outer).size(); along++) {
        int value = rows.get(outer).get(along);
        text.append(
            format.formatted(outer + origin, along + origin, flags(value, separator), value));
        text.append('\n');
      }
    }
    return text.toString();
  }

  private static String flags(int value, String separator) {
    return (value & 1)
        + separator
        + (value >> 1 & 1)
        + separator
        + (value >> 2 & 1)
        + separator
        + (value >> 3);
  }
}
