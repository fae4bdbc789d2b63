package org.micromouse.dsl.ui.maze;

import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;

/**
 * A drag with the wall tool. It follows the pointer from post to post, round corners too. Its first
 * edge changes, and every further edge is made the same.
 */
final class WallDrag {
  /** Within this many cells of a post, a press does not yet say which edge is meant. */
  private static final double AT_POST = 0.25;

  /** More than half a cell, so that an unsteady hand draws nothing. */
  private static final double STRIDE = 0.6;

  private final Maze.Builder maze;
  private final Layout layout;
  private @Nullable Boolean putsUp;

  /** A post is named by the cell to its north-east. */
  private Cell post;

  /** The edge nearest to the press leads this way from the first post. */
  private final Heading nearest;

  WallDrag(Maze before, double x, double y) {
    maze = before.toBuilder();
    layout = before.layout();
    post = new Cell((int) Math.round(x), (int) Math.round(y));
    nearest = toward(x, y);
    if (distance(x, y) > AT_POST) {
      draw(nearest);
    }
  }

  Maze maze() {
    return maze.build();
  }

  void moveTo(double x, double y) {
    while (distance(x, y) > STRIDE) {
      Heading way = toward(x, y);
      draw(way);
      post = post.next(way);
    }
  }

  /** A click near a post counts for the nearest edge. */
  void release() {
    if (putsUp == null) {
      draw(nearest);
    }
  }

  private double distance(double x, double y) {
    return Math.max(Math.abs(x - post.x()), Math.abs(y - post.y()));
  }

  private Heading toward(double x, double y) {
    if (Math.abs(x - post.x()) > Math.abs(y - post.y())) {
      return x > post.x() ? Heading.EAST : Heading.WEST;
    }
    return y > post.y() ? Heading.NORTH : Heading.SOUTH;
  }

  private void draw(Heading way) {
    int x = Math.min(post.x(), post.next(way).x());
    int y = Math.min(post.y(), post.next(way).y());
    Heading side = way.dx() == 0 ? Heading.WEST : Heading.SOUTH;
    if (!layout.contains(x, y) || !layout.contains(x + side.dx(), y + side.dy())) {
      return;
    }
    if (putsUp == null) {
      putsUp = !maze.hasWall(x, y, side);
    }
    if (putsUp) {
      maze.close(x, y, side);
    } else {
      maze.open(x, y, side);
    }
  }
}
