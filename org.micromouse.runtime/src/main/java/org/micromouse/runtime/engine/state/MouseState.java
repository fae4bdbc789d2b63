package org.micromouse.runtime.engine.state;

import org.micromouse.runtime.engine.contours.LayeredContour;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Crossroads;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.Region;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;

/** Everything that changes during a run and that a rule can read. */
public final class MouseState {
  private final Grid grid;
  private final WallMap map;
  private final Pose pose;
  private final Counters counters;
  private final Session session = new Session();
  private final Crossroads crossroads;
  private final SeededRandom random = new SeededRandom();
  private final Region goal;
  private final LayeredContour toGoal;

  /** The cells read so far. A doubt takes cells out of the map's visited ones, but not these. */
  private final CellSet sensed;

  /** A mouse at its start that knows only the outer walls. */
  public MouseState(Layout layout) {
    grid = new Grid(layout);
    map = new WallMap(grid);
    map.clear();
    sensed = new CellSet(grid);
    pose = new Pose(grid);
    counters = new Counters(grid);
    crossroads = new Crossroads(map);
    goal = new Region(grid);
    for (Cell cell : layout.goal()) {
      goal.withCell(cell.x(), cell.y());
    }
    toGoal = new LayeredContour(map, pose, goal, Passages.POSSIBLE);
    toGoal.follow();
  }

  public Grid grid() {
    return grid;
  }

  public WallMap map() {
    return map;
  }

  public Pose pose() {
    return pose;
  }

  public Counters counters() {
    return counters;
  }

  public Session session() {
    return session;
  }

  public Crossroads crossroads() {
    return crossroads;
  }

  public SeededRandom random() {
    return random;
  }

  public Region goal() {
    return goal;
  }

  /** The contour to the goal with unknown walls open. It tells whether the goal can be reached. */
  public LayeredContour toGoal() {
    return toGoal;
  }

  /** In how many cells the mouse has read the walls, whether or not a restored map had them. */
  public int cellsSensed() {
    return sensed.size();
  }

  /** Grows whenever anything here changes, apart from the pose. Loops are detected by it. */
  public long version() {
    int runsLeft = counters.keeps(Counter.RUNS) ? session.runsLeft() : 0;
    return map.version() + counters.changes() + random.draws() - runsLeft;
  }

  /** Takes the readings of the left, front and right sensors. */
  public void sense(int walls) {
    sense(walls, Ways.NONE);
  }

  /** The same without some sensors. The cell counts as visited once those sides are known. */
  public void sense(int walls, int unread) {
    int cell = pose.cell();
    int sensors = pose.compassBits(Ways.ANY & ~Ways.BACK);
    int read = sensors & ~pose.compassBits(unread);
    map.record(cell, read, pose.compassBits(walls));
    if (!map.visited().contains(cell)) {
      if ((map.unknownSides(cell) & sensors) != 0) {
        return;
      }
      map.markVisited(cell);
      crossroads.discover(cell);
    } else if (read == 0) {
      return;
    }
    sensed.add(cell);
  }

  /** Forgets the run, and stands at the start. */
  public void reset(int seed) {
    map.clear();
    sensed.clear();
    pose.toStart();
    counters.reset();
    session.reset();
    crossroads.forgetOrder();
    random.seed(seed);
  }

  /** Copies all that a rule can read from a mouse of the same strategy and layout. */
  public void copyFrom(MouseState other) {
    map.copyFrom(other.map);
    pose.place(other.pose.cell(), other.pose.heading());
    counters.copyFrom(other.counters);
    session.copyFrom(other.session);
    crossroads.copyOrderFrom(other.crossroads);
    random.copyFrom(other.random);
  }
}
