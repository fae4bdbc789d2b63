package org.micromouse.runtime.maze;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/**
 * Makes mazes like those of contests: long straights, staircases and loops, a start with three
 * walls, and a goal with one entrance on an island, which no wall follower finds. Every cell can be
 * reached; a maze that is too small may lack the other features. A seed gives the same maze
 * everywhere.
 */
public final class MazeGenerator {
  private static final int CELLS_PER_LOOP = 14;
  private static final int LEAST_SIDE_FOR_CENTRE = 3;

  private final Layout layout;
  private final Random random;
  private final Maze.Builder maze;
  private final WallGraph posts;
  private final List<Edge> edges;
  private final boolean[] goal;

  /** Union-find over the cells that passages join so far. */
  private final int[] parent;

  private MazeGenerator(Layout layout, long seed) {
    this.layout = layout;
    // Random's first numbers are alike for neighbouring seeds.
    random = new Random(new Random(seed).nextLong());
    maze = Maze.builder(layout);
    posts = new WallGraph(layout, maze::hasWall);
    edges = Edge.all(layout);
    parent = IntStream.range(0, layout.width() * layout.height()).toArray();
    goal = new boolean[parent.length];
    layout.goal().forEach(cell -> goal[index(cell)] = true);
  }

  /**
   * Starts at (0,0). The goal is the centre or, in a maze under three cells wide, the far corner.
   */
  public static Maze generate(int width, int height, long seed) {
    return generate(usualLayout(width, height), seed);
  }

  public static Maze generate(Layout layout, long seed) {
    return new MazeGenerator(layout, seed).generate();
  }

  /** The layout of {@link #generate(int, int, long)}. */
  public static Layout usualLayout(int width, int height) {
    Layout layout = Layout.of(width, height);
    return Math.min(width, height) < LEAST_SIDE_FOR_CENTRE
        ? layout.withGoal(List.of(new Cell(width - 1, height - 1)))
        : layout;
  }

  private Maze generate() {
    edges.forEach(edge -> maze.close(edge.cell().x(), edge.cell().y(), edge.side()));
    Collections.shuffle(edges, random);
    edges.stream().filter(edge -> goalSides(edge) == 2).forEach(this::open);
    carve();
    addLoops();
    cutIsland();
    openEntrance();
    // Only in a very small maze are some cells still cut off.
    edges.forEach(this::join);
    return maze.build();
  }

  /** Depth first from the start, so that corridors are long, and several cells at a time. */
  private void carve() {
    Deque<Cell> trail = new ArrayDeque<>(List.of(layout.start()));
    while (!trail.isEmpty()) {
      Cell cell = trail.getFirst();
      List<Heading> ways = Heading.ALL.stream().filter(way -> canCarve(cell, way)).toList();
      if (ways.isEmpty()) {
        trail.removeFirst();
      } else {
        stroke(trail, ways.get(random.nextInt(ways.size())));
      }
    }
  }

  /** Carves a staircase, a long straight or, most often, a short one. */
  private void stroke(Deque<Cell> trail, Heading heading) {
    int kind = random.nextInt(10);
    Heading other = kind < 2 ? Heading.of(heading.index() + 1 + 2 * random.nextInt(2)) : heading;
    int length = 1 + random.nextInt(kind < 3 ? Math.max(layout.width(), layout.height()) : 2);
    for (int step = 0; step < length; step++) {
      Heading way = step % 2 == 0 ? heading : other;
      Cell cell = trail.getFirst();
      if (!canCarve(cell, way)) {
        return;
      }
      open(Edge.of(cell, way));
      trail.addFirst(cell.next(way));
    }
  }

  private boolean canCarve(Cell cell, Heading way) {
    Cell next = cell.next(way);
    return layout.contains(next.x(), next.y())
        && root(cell) != root(next)
        && !isReserved(Edge.of(cell, way));
  }

  /** Opens walls between cells about as far from the start, so that routes vary but stay long. */
  private void addLoops() {
    int[] distances = distancesFromStart();
    int greatestShortcut = (layout.width() + layout.height()) * 3 / 4;
    edges.stream()
        .filter(edge -> !isReserved(edge) && isClosed(edge) && leavesNoBarePost(edge))
        .filter(
            edge ->
                Math.abs(distances[index(edge.cell())] - distances[index(edge.beyond())])
                    <= greatestShortcut)
        .limit(parent.length / CELLS_PER_LOOP)
        .forEachOrdered(this::open);
  }

  private void cutIsland() {
    List<Edge> bridge = new ArrayList<>(posts.bridgeToOuterWall(layout.goal().get(0)));
    bridge.removeIf(this::isReserved);
    if (!bridge.isEmpty()) {
      open(bridge.get(random.nextInt(bridge.size())));
    }
  }

  private void openEntrance() {
    int[] distances = distancesFromStart();
    edges.stream()
        .filter(edge -> goalSides(edge) == 1 && !isStartWall(edge))
        .max(
            Comparator.comparingInt(
                edge -> Math.max(distances[index(edge.cell())], distances[index(edge.beyond())])))
        .ifPresent(this::join);
  }

  private int[] distancesFromStart() {
    return MazeRoutes.distances(maze.build(), List.of(layout.start()));
  }

  private boolean leavesNoBarePost(Edge edge) {
    return edge.posts().stream().allMatch(post -> posts.isOuter(post) || posts.wallsAt(post) > 1);
  }

  private boolean isReserved(Edge edge) {
    return goalSides(edge) > 0 || isStartWall(edge);
  }

  private boolean isStartWall(Edge edge) {
    Cell start = layout.start();
    return (edge.cell().equals(start) || edge.beyond().equals(start))
        && !edge.equals(Edge.of(start, layout.heading()));
  }

  private int goalSides(Edge edge) {
    return (goal[index(edge.cell())] ? 1 : 0) + (goal[index(edge.beyond())] ? 1 : 0);
  }

  private boolean isClosed(Edge edge) {
    return maze.hasWall(edge.cell().x(), edge.cell().y(), edge.side());
  }

  /** Opens the edge if no route joins its two sides yet. */
  private void join(Edge edge) {
    if (root(edge.cell()) != root(edge.beyond())) {
      open(edge);
    }
  }

  private void open(Edge edge) {
    maze.open(edge.cell().x(), edge.cell().y(), edge.side());
    parent[root(edge.cell())] = root(edge.beyond());
  }

  private int root(Cell cell) {
    int root = index(cell);
    while (parent[root] != root) {
      parent[root] = parent[parent[root]];
      root = parent[root];
    }
    return root;
  }

  private int index(Cell cell) {
    return MazeRoutes.index(layout, cell);
  }
}
