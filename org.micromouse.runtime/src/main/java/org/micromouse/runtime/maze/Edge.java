package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** The place of a wall between two cells, always named as a cell's north or east side. */
record Edge(Cell cell, Heading side) {
  static Edge of(Cell cell, Heading side) {
    boolean named = side == Heading.NORTH || side == Heading.EAST;
    return named ? new Edge(cell, side) : new Edge(cell.next(side), side.opposite());
  }

  /** The edge that runs from a {@link WallGraph post} to the next one. */
  static Edge fromPost(Cell post, Heading way) {
    return switch (way) {
      case NORTH -> of(post, Heading.WEST);
      case EAST -> of(post, Heading.SOUTH);
      case SOUTH -> of(post.next(way), Heading.WEST);
      case WEST -> of(post.next(way), Heading.SOUTH);
    };
  }

  static List<Edge> all(Layout layout) {
    List<Edge> edges = new ArrayList<>();
    for (int y = 0; y < layout.height(); y++) {
      for (int x = 0; x < layout.width(); x++) {
        if (y + 1 < layout.height()) {
          edges.add(new Edge(new Cell(x, y), Heading.NORTH));
        }
        if (x + 1 < layout.width()) {
          edges.add(new Edge(new Cell(x, y), Heading.EAST));
        }
      }
    }
    return edges;
  }

  Cell beyond() {
    return cell.next(side);
  }

  /** The posts at its two ends. */
  List<Cell> posts() {
    return List.of(beyond(), new Cell(cell.x() + 1, cell.y() + 1));
  }
}
