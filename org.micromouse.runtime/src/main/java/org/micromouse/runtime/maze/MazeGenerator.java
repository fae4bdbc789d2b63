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
 * reached; the rest yields where a maze is too small for it. A seed gives the same maze everywhere.
 */
public final class MazeGenerator {
  private static final int CELLS_PER_LOOP = 14;
  private static final int LEAST_SIDE_FOR_CENTRE = 3;

  private final Layout layout;
  private final Random random;
  private final Maze.Builder maze;
  private final Posts posts;
  private final List<Gap> gaps;
  private final boolean[] goal;

  /** Union-find over the cells that passages join so far. */
  private final int[] parent;

  private MazeGenerator(Layout layout, long seed) {
    this.layout = layout;
    // Random's first numbers are alike for neighbouring seeds.
    random = new Random(new Random(seed).nextLong());
    maze = Maze.builder(layout);
    posts = new Posts(layout, maze::hasWall);
    gaps = Gap.all(layout);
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
    gaps.forEach(gap -> maze.close(gap.cell().x(), gap.cell().y(), gap.side()));
    Collections.shuffle(gaps, random);
    gaps.stream().filter(gap -> goalSides(gap) == 2).forEach(this::open);
    carve();
    addLoops();
    cutIsland();
    openEntrance();
    // Only a cramped layout still has parts to join.
    gaps.forEach(this::join);
    return maze.build();
  }

  /**
   * Depth first from the start, so that corridors are long, in strokes rather than single steps.
   */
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
      open(Gap.of(cell, way));
      trail.addFirst(cell.next(way));
    }
  }

  private boolean canCarve(Cell cell, Heading way) {
    Cell next = cell.next(way);
    return layout.contains(next.x(), next.y())
        && root(cell) != root(next)
        && !isReserved(Gap.of(cell, way));
  }

  /** Opens walls between cells about as far from the start, so that routes vary but stay long. */
  private void addLoops() {
    int[] distances = distancesFromStart();
    int greatestShortcut = (layout.width() + layout.height()) * 3 / 4;
    gaps.stream()
        .filter(gap -> !isReserved(gap) && isClosed(gap) && leavesNoBarePost(gap))
        .filter(
            gap ->
                Math.abs(distances[index(gap.cell())] - distances[index(gap.beyond())])
                    <= greatestShortcut)
        .limit(parent.length / CELLS_PER_LOOP)
        .forEachOrdered(this::open);
  }

  private void cutIsland() {
    List<Gap> bridge = new ArrayList<>(posts.bridgeToOuterWall(layout.goal().get(0)));
    bridge.removeIf(this::isReserved);
    if (!bridge.isEmpty()) {
      open(bridge.get(random.nextInt(bridge.size())));
    }
  }

  private void openEntrance() {
    int[] distances = distancesFromStart();
    gaps.stream()
        .filter(gap -> goalSides(gap) == 1 && !isStartWall(gap))
        .max(
            Comparator.comparingInt(
                gap -> Math.max(distances[index(gap.cell())], distances[index(gap.beyond())])))
        .ifPresent(this::join);
  }

  private int[] distancesFromStart() {
    return MazeRoutes.distances(maze.build(), List.of(layout.start()));
  }

  private boolean leavesNoBarePost(Gap gap) {
    return gap.posts().stream().allMatch(post -> posts.isOuter(post) || posts.wallsAt(post) > 1);
  }

  private boolean isReserved(Gap gap) {
    return goalSides(gap) > 0 || isStartWall(gap);
  }

  private boolean isStartWall(Gap gap) {
    Cell start = layout.start();
    return (gap.cell().equals(start) || gap.beyond().equals(start))
        && !gap.equals(Gap.of(start, layout.heading()));
  }

  private int goalSides(Gap gap) {
    return (goal[index(gap.cell())] ? 1 : 0) + (goal[index(gap.beyond())] ? 1 : 0);
  }

  private boolean isClosed(Gap gap) {
    return maze.hasWall(gap.cell().x(), gap.cell().y(), gap.side());
  }

  /** Opens the gap if no route joins its two sides yet. */
  private void join(Gap gap) {
    if (root(gap.cell()) != root(gap.beyond())) {
      open(gap);
    }
  }

  private void open(Gap gap) {
    maze.open(gap.cell().x(), gap.cell().y(), gap.side());
    parent[root(gap.cell())] = root(gap.beyond());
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
