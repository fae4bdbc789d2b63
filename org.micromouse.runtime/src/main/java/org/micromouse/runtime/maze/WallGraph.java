package org.micromouse.runtime.maze;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** A maze seen as posts joined by walls. A post is named after the cell to its north-east. */
final class WallGraph {
  /** Says whether a side of a cell is closed. */
  @FunctionalInterface
  interface Walls {
    boolean hasWall(int x, int y, Heading side);
  }

  private final Layout layout;
  private final Walls walls;

  WallGraph(Layout layout, Walls walls) {
    this.layout = layout;
    this.walls = walls;
  }

  boolean isOuter(Cell post) {
    return post.x() % layout.width() == 0 || post.y() % layout.height() == 0;
  }

  /** How many walls meet at a post that is not an outer one. */
  int wallsAt(Cell post) {
    int count = 0;
    for (Heading way : Heading.ALL) {
      count += stands(Edge.fromPost(post, way)) ? 1 : 0;
    }
    return count;
  }

  /** The fewest walls that join an inner post to the outer wall; none if it is on an island. */
  List<Edge> bridgeToOuterWall(Cell from) {
    Map<Cell, Heading> arrival = new HashMap<>();
    Deque<Cell> queue = new ArrayDeque<>(List.of(from));
    while (!queue.isEmpty() && !isOuter(queue.getFirst())) {
      Cell post = queue.removeFirst();
      for (Heading way : Heading.ALL) {
        if (stands(Edge.fromPost(post, way)) && arrival.putIfAbsent(post.next(way), way) == null) {
          queue.addLast(post.next(way));
        }
      }
    }
    List<Edge> bridge = new ArrayList<>();
    for (Cell post = queue.isEmpty() ? from : queue.getFirst(); !post.equals(from); ) {
      Heading back = arrival.getOrDefault(post, Heading.NORTH).opposite();
      bridge.add(Edge.fromPost(post, back));
      post = post.next(back);
    }
    return bridge;
  }

  private boolean stands(Edge edge) {
    return walls.hasWall(edge.cell().x(), edge.cell().y(), edge.side());
  }
}
