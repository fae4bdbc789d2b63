package org.micromouse.runtime.backend.mms;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.engine.map.WallState;
import org.micromouse.runtime.engine.routes.BestRoute;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.motion.TimedRoute;

/** Shows the mouse's walls, contour numbers and route in mms, sending only what has changed. */
final class MmsDisplay {
  private static final char PLAIN = 0;
  private static final char ROUTE = 'G';
  private static final char VISITED = 'B';
  private static final char SEALED = 'A';

  private final MmsLink mms;
  private final Layout layout;
  private final int[] walls;
  private final int[] numbers;
  private final int[] contour;
  private final char[] colours;
  private final Set<Cell> route = new HashSet<>();
  private boolean racing;

  MmsDisplay(MmsLink mms, Layout layout) {
    this.mms = mms;
    this.layout = layout;
    walls = new int[layout.width() * layout.height()];
    numbers = new int[walls.length];
    contour = new int[walls.length];
    colours = new char[walls.length];
    Arrays.fill(numbers, Numbers.UNREACHABLE);
  }

  void show(Mouse mouse, Move move) {
    findRoute(mouse.inspector().map(), move);
    mouse.inspector().guide().writeValues(contour);
    for (int index = 0; index < walls.length; index++) {
      Cell cell = new Cell(index % layout.width(), index / layout.width());
      showWalls(index, cell, mouse.inspector().map());
      showNumber(index, cell, contour[index]);
      showColour(index, cell, colourOf(cell, mouse.inspector().map()));
    }
  }

  /** The route hoped for while searching, and the route driven in a sprint. */
  private void findRoute(WallMap map, Move move) {
    TimedRoute quickest = move.route();
    if (quickest != null) {
      racing = true;
      route.clear();
      Cell cell = new Cell(quickest.startX(), quickest.startY());
      route.add(cell);
      for (Heading way : quickest.moves()) {
        cell = cell.next(way);
        route.add(cell);
      }
    } else if (move.cells() > 0 && !(racing && move.isSprint())) {
      racing = false;
      route.clear();
      route.addAll(BestRoute.cells(map, move.isSprint() ? Passages.KNOWN : Passages.POSSIBLE));
    }
  }

  private char colourOf(Cell cell, WallMap map) {
    if (route.contains(cell)) {
      return ROUTE;
    }
    if (map.isSealed(cell.x(), cell.y())) {
      return SEALED;
    }
    return map.isVisited(cell.x(), cell.y()) ? VISITED : PLAIN;
  }

  /** mms draws a wall on both of its sides, so each cell answers for its north and east. */
  private void showWalls(int index, Cell cell, WallMap map) {
    for (Heading side : Heading.ALL) {
      boolean own =
          side.dx() + side.dy() > 0 || !layout.contains(cell.x() + side.dx(), cell.y() + side.dy());
      boolean stands = own && map.wallAt(cell.x(), cell.y(), side) == WallState.WALL;
      if (stands != ((walls[index] & side.bit()) != 0)) {
        walls[index] ^= side.bit();
        mms.tell((stands ? "setWall" : "clearWall") + at(cell) + " " + side.word().charAt(0));
      }
    }
  }

  private void showNumber(int index, Cell cell, int number) {
    if (numbers[index] != number) {
      numbers[index] = number;
      mms.tell(
          number == Numbers.UNREACHABLE
              ? "clearText" + at(cell)
              : "setText" + at(cell) + " " + number);
    }
  }

  private void showColour(int index, Cell cell, char colour) {
    if (colours[index] != colour) {
      colours[index] = colour;
      mms.tell(colour == PLAIN ? "clearColor" + at(cell) : "setColor" + at(cell) + " " + colour);
    }
  }

  private static String at(Cell cell) {
    return " " + cell.x() + " " + cell.y();
  }
}
