package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** What contests ask of a maze. Real mazes break each rule, so a breach is only ever a warning. */
public final class ContestRules {
  /** The ways in which a maze can break the rules. */
  public enum Rule {
    NO_ROUTE,
    OPEN_START,
    GOAL_ENTRANCES,
    WALL_IN_GOAL,
    BARE_POST,
    WALL_FOLLOWER
  }

  /** A broken rule, with the cells to look at. */
  public record Breach(Rule rule, String message, List<Cell> cells) {}

  private static final int CELLS_NAMED = 5;

  private final Maze maze;
  private final Layout layout;
  private final Set<Cell> goal;
  private final List<Breach> breaches = new ArrayList<>();

  private ContestRules(Maze maze) {
    this.maze = maze;
    layout = maze.layout();
    goal = new HashSet<>(layout.goal());
  }

  public static List<Breach> check(Maze maze) {
    ContestRules rules = new ContestRules(maze);
    if (!MazeRoutes.isSolvable(maze)) {
      rules.add(Rule.NO_ROUTE, "no route leads from the start to the goal", rules.layout.goal());
    }
    rules.checkStart();
    rules.checkGoal();
    rules.checkPosts();
    rules.checkWallFollower();
    return List.copyOf(rules.breaches);
  }

  private void checkStart() {
    Cell start = layout.start();
    int walls = Integer.bitCount(maze.walls(start.x(), start.y()));
    if (walls < 3) {
      add(Rule.OPEN_START, "the start has walls on " + walls + " sides, not 3", List.of(start));
    }
  }

  private void checkGoal() {
    List<Cell> entrances = new ArrayList<>();
    List<Cell> walled = new ArrayList<>();
    for (Edge edge : Edge.all(layout)) {
      boolean near = goal.contains(edge.cell());
      boolean far = goal.contains(edge.beyond());
      boolean wall = maze.hasWall(edge.cell().x(), edge.cell().y(), edge.side());
      if (near && far && wall) {
        walled.add(edge.cell());
      } else if (near != far && !wall) {
        entrances.add(near ? edge.cell() : edge.beyond());
      }
    }
    if (entrances.size() > 1) {
      String message = "the goal has " + entrances.size() + " entrances, not 1: into ";
      add(Rule.GOAL_ENTRANCES, message + named(entrances), entrances);
    }
    if (!walled.isEmpty()) {
      add(Rule.WALL_IN_GOAL, "a wall stands inside the goal, at " + named(walled), walled);
    }
  }

  private void checkPosts() {
    WallGraph posts = new WallGraph(layout, maze::hasWall);
    List<Cell> bare = new ArrayList<>();
    for (int y = 1; y < layout.height(); y++) {
      for (int x = 1; x < layout.width(); x++) {
        Cell post = new Cell(x, y);
        if (posts.wallsAt(post) == 0
            && !goal.containsAll(Layout.box(new Cell(x - 1, y - 1), post))) {
          bare.add(post);
        }
      }
    }
    if (!bare.isEmpty()) {
      add(Rule.BARE_POST, "no wall touches the post south-west of " + named(bare), bare);
    }
  }

  private void checkWallFollower() {
    if (followerFindsGoal(1) || followerFindsGoal(-1)) {
      add(Rule.WALL_FOLLOWER, "a mouse that only follows a wall finds the goal", List.of());
    }
  }

  /** The hand is 1 for the right wall and -1 for the left. */
  private boolean followerFindsGoal(int hand) {
    Cell cell = layout.start();
    Heading heading = layout.heading();
    // After a step for each cell and heading, the walk only repeats itself.
    for (int step = 4 * layout.width() * layout.height(); step > 0; step--) {
      if (goal.contains(cell)) {
        return true;
      }
      heading = Heading.of(heading.index() + hand);
      for (int tried = 1; maze.hasWall(cell.x(), cell.y(), heading); tried++) {
        if (tried == 4) {
          return false;
        }
        heading = Heading.of(heading.index() - hand);
      }
      cell = cell.next(heading);
    }
    return false;
  }

  private void add(Rule rule, String message, List<Cell> cells) {
    breaches.add(new Breach(rule, message, List.copyOf(cells)));
  }

  private static String named(List<Cell> cells) {
    List<String> names = cells.stream().distinct().map(Cell::toString).toList();
    List<String> first = names.stream().limit(CELLS_NAMED).toList();
    int more = names.size() - first.size();
    return String.join(", ", first) + (more > 0 ? " and " + more + " more" : "");
  }
}
