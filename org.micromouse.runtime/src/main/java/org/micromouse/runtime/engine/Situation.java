package org.micromouse.runtime.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Quadrant;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.Robot;

/**
 * Everything that a rule can read. The methods that make regions, contours and the like are for a
 * strategy's construction; the rest allocate nothing. A way is one bit of {@link Ways}.
 */
public final class Situation {
  final Grid grid;
  final WallMap map;
  final Pose pose;
  final Odometer odometer;
  final Crossroads crossroads;
  final Dice dice = new Dice();

  /** The optimistic contour that tells whether the goal can still be reached. */
  final LayeredContour toGoal;

  /** Null unless the strategy speaks of the quickest route. */
  @Nullable Quickest quickest;

  /** Null unless a mouse makes forecasts here; a twin in an imagined maze makes none. */
  @Nullable Imagination imagination;

  /**
   * The cells sensed in so far. A doubt takes cells out of the map's visited ones, but not these.
   */
  final CellSet sensed;

  private final Region goal;
  private final Region start;
  private final List<Region> regions = new ArrayList<>();
  private final List<Contour> contours = new ArrayList<>();
  private final Map<String, Contour> namedContours = new LinkedHashMap<>();
  private @Nullable Proof proof;
  private @Nullable LayeredContour knownToGoal;

  Situation(Layout layout) {
    grid = new Grid(layout);
    map = new WallMap(grid);
    map.clear();
    sensed = new CellSet(grid);
    pose = new Pose(grid);
    odometer = new Odometer(grid);
    crossroads = new Crossroads(map);
    start = new Region(grid).withCell(layout.start().x(), layout.start().y());
    goal = new Region(grid);
    for (Cell cell : layout.goal()) {
      goal.withCell(cell.x(), cell.y());
    }
    toGoal = new LayeredContour(map, pose, goal, Passages.POSSIBLE);
    toGoal.follow();
    contours.add(toGoal);
  }

  /** A new, empty region. Dead-end completion never seals its cells. */
  public Region region() {
    Region region = new Region(grid);
    regions.add(region);
    return region;
  }

  /** A contour that follows the map. Equal definitions share one. */
  public Contour flood(String name, CellSet target, Passages through, int turnWeight) {
    Contour contour = sharedContour(target, through, turnWeight);
    namedContours.put(name, contour);
    return contour;
  }

  /** Distances to a finished region. */
  public Manhattan manhattan(Region target) {
    return new Manhattan(pose, target);
  }

  /** What is behind {@code proved} and {@code undecided}. */
  public Proof proof() {
    if (proof == null) {
      proof = new Proof(map, toGoal);
    }
    return proof;
  }

  /** What is behind the quickest route, {@code quickestProved} and {@code quickestUndecided}. */
  public Quickest quickest(Robot robot) {
    quickest = new Quickest(map, goal, robot);
    return quickest;
  }

  /** Forecasts over at most so many imagined mazes. They need {@link Strategy#twin}. */
  public Forecast forecast(int samples) {
    return new Forecast(this, samples);
  }

  /** Declares that the strategy reads a counter. */
  public void keep(Counter counter) {
    odometer.keep(counter);
  }

  public Region goal() {
    return goal;
  }

  public Region start() {
    return start;
  }

  public CellSet unvisited() {
    return map.unvisited;
  }

  public int width() {
    return grid.width;
  }

  public int height() {
    return grid.height;
  }

  public int goalX() {
    return goal.minX();
  }

  public int goalY() {
    return goal.minY();
  }

  public int x() {
    return grid.x(pose.cell);
  }

  public int y() {
    return grid.y(pose.cell);
  }

  public int nextX(int way) {
    return grid.x(pose.beyond(way));
  }

  public int nextY(int way) {
    return grid.y(pose.beyond(way));
  }

  public Heading heading() {
    return Heading.of(pose.heading);
  }

  /** The way that leads in a compass direction. */
  public int toward(Heading heading) {
    return pose.ways(heading.bit());
  }

  public Quadrant quadrant() {
    return Quadrant.of(x(), y(), grid.width / 2, grid.height / 2);
  }

  public Quadrant quadrantAround(Region region) {
    return region.quadrantOf(pose.cell);
  }

  public int moves() {
    return odometer.moves;
  }

  public int phaseMoves() {
    return odometer.moves - odometer.movesBeforePhase;
  }

  public int visits() {
    return odometer.visits(pose.cell);
  }

  public int visitsBeyond(int way) {
    return odometer.visits(pose.beyond(way));
  }

  public int driven(int way) {
    return odometer.driven(pose.cell, pose.headingOf(way));
  }

  public boolean isAt(CellSet cells) {
    cells.refresh();
    return cells.contains(pose.cell);
  }

  /** The sides on which the next cell is one of these, open or not. */
  public int waysInto(CellSet cells) {
    cells.refresh();
    return pose.ways(cells.neighboursOf(pose.cell));
  }

  public boolean isExplored() {
    return crossroads.latest() == Grid.NO_CELL;
  }

  /** One of the ways, at random. */
  public int random(int ways) {
    return dice.pick(ways);
  }

  /** Equal at two moments only if nothing that a rule reads, but the pose, changed between them. */
  long state() {
    return map.version + odometer.changes + dice.draws + forecastWork();
  }

  /** Unlike {@link #proof}, this does not follow the map, and so costs a search nothing. */
  OptionalInt provedMoves() {
    if (knownToGoal == null) {
      knownToGoal = new LayeredContour(map, pose, goal, Passages.KNOWN);
    }
    knownToGoal.discard();
    int known = knownToGoal.depthOf(grid.start);
    return known != LayeredContour.NO_DEPTH && known == toGoal.depthOf(grid.start)
        ? OptionalInt.of(known)
        : OptionalInt.empty();
  }

  long forecastWork() {
    return imagination == null ? 0 : imagination.workDone();
  }

  /** Takes on all that a rule can read from a situation of the same strategy and layout. */
  void copyFrom(Situation other) {
    map.copyFrom(other.map);
    pose.cell = other.pose.cell;
    pose.heading = other.pose.heading;
    odometer.copyFrom(other.odometer);
    crossroads.copyOrderFrom(other.crossroads);
    dice.copyFrom(other.dice);
  }

  Map<String, Contour> namedContours() {
    return Collections.unmodifiableMap(namedContours);
  }

  /** The start, the goal and the cells of every region. */
  CellSet neededCells() {
    Region needed = new Region(grid).with(start).with(goal);
    regions.forEach(needed::with);
    return needed;
  }

  /** Forgets the run, and stands at the start. */
  void reset(int seed) {
    map.clear();
    sensed.clear();
    pose.toStart();
    odometer.reset();
    crossroads.forgetOrder();
    dice.seed(seed);
  }

  /** Takes the readings of the left, front and right sensors. */
  void sense(int walls) {
    map.record(pose.cell, pose.compassBits(Ways.ANY & ~Ways.BACK), pose.compassBits(walls));
    if (!map.visited.contains(pose.cell)) {
      map.markVisited(pose.cell);
      sensed.add(pose.cell);
      crossroads.discover(pose.cell);
    }
  }

  private Contour sharedContour(CellSet target, Passages through, int turnWeight) {
    for (Contour contour : contours) {
      if (contour.target == target
          && contour.through == through
          && contour.turnWeight == turnWeight) {
        return contour;
      }
    }
    Contour contour = Contour.of(map, pose, target, through, turnWeight);
    contour.follow();
    contours.add(contour);
    return contour;
  }
}
