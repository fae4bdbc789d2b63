package org.micromouse.dsl.checks.runs;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeRoutes;

/**
 * Tries every maze of a layout that a mouse could tell from the others. A wall is decided only when
 * the mouse comes to it, and those that it never meets stay open, which gives the shortest route
 * that it could have missed.
 */
final class EveryMaze {
  private final Trials trials;
  private final Claim claim;

  /** An inner side, with its western or southern cell. */
  private record Edge(Cell cell, Heading side) {}

  EveryMaze(Trials trials, Claim claim) {
    this.trials = trials;
    this.claim = claim;
  }

  Optional<MazeRun> firstThatBreaks(Layout layout) {
    return firstThatBreaks(Maze.builder(layout).build(), Set.of());
  }

  /** Of the mazes that agree with this one on the decided edges; it has all others open. */
  private Optional<MazeRun> firstThatBreaks(Maze maze, Set<Edge> decided) {
    if (!MazeRoutes.isSolvable(maze)) {
      return Optional.empty();
    }
    MazeRun run = trials.run(maze);
    if (trials.breaks(claim, run)) {
      return Optional.of(run);
    }
    Set<Edge> settled = new HashSet<>(decided);
    for (Edge edge : edgesMet(run)) {
      if (settled.add(edge)) {
        Maze walled = maze.toBuilder().close(edge.cell.x(), edge.cell.y(), edge.side).build();
        Optional<MazeRun> found = firstThatBreaks(walled, settled);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  /** In the order in which the mouse came to them. */
  private static Set<Edge> edgesMet(MazeRun run) {
    Layout layout = run.maze().layout();
    Set<Cell> cells = new LinkedHashSet<>(List.of(layout.start()));
    run.result().phases().forEach(phase -> cells.addAll(phase.cells()));
    Set<Edge> edges = new LinkedHashSet<>();
    for (Cell cell : cells) {
      for (Heading side : Heading.ALL) {
        Cell next = cell.next(side);
        if (layout.contains(next.x(), next.y())) {
          edges.add(
              RandomWalls.OWN_SIDES.contains(side)
                  ? new Edge(cell, side)
                  : new Edge(next, side.opposite()));
        }
      }
    }
    return edges;
  }
}
