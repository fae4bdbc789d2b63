package org.micromouse.runtime.engine.strategy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.contours.Contour;
import org.micromouse.runtime.engine.contours.Manhattan;
import org.micromouse.runtime.engine.forecasts.Forecast;
import org.micromouse.runtime.engine.forecasts.Forecaster;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.Intersection;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.Region;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.engine.routes.Proof;
import org.micromouse.runtime.engine.routes.QuickestProof;
import org.micromouse.runtime.engine.state.Counter;
import org.micromouse.runtime.engine.state.Counters;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.engine.state.Session;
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
  final MouseState state;
  final Forecaster forecaster;

  /** Null unless the strategy uses the quickest route. */
  @Nullable QuickestProof quickest;

  private final Grid grid;
  private final WallMap map;
  private final Pose pose;
  private final Counters counters;
  private final Session session;
  private final Region goal;
  private final Region start;
  private final List<Region> regions = new ArrayList<>();
  private final List<Contour> contours = new ArrayList<>();
  private final Map<String, Contour> namedContours = new LinkedHashMap<>();
  private @Nullable Proof proof;

  Situation(Layout layout) {
    state = new MouseState(layout);
    forecaster = new Forecaster(state);
    grid = state.grid();
    map = state.map();
    pose = state.pose();
    counters = state.counters();
    session = state.session();
    goal = state.goal();
    start = new Region(grid).withCell(layout.start().x(), layout.start().y());
    contours.add(state.toGoal());
  }

  /** A new, empty region. Dead-end completion never seals its cells. */
  public Region region() {
    Region region = new Region(grid);
    regions.add(region);
    return region;
  }

  /** The cells that are in two sets. */
  public CellSet both(CellSet one, CellSet other) {
    return new Intersection(one, other);
  }

  /** A contour that follows the map. Equal definitions share one. */
  public Contour flood(String name, CellSet target, Passages through, int turnWeight) {
    Contour contour = sharedContour(target, through, turnWeight);
    namedContours.put(name, contour);
    return contour;
  }

  /** Distances to a region, which must have all its cells by now. */
  public Manhattan manhattan(Region target) {
    return new Manhattan(pose, target);
  }

  /** The proof that {@code proved} and {@code undecided} read. */
  public Proof proof() {
    if (proof == null) {
      proof = new Proof(map, state.toGoal());
    }
    return proof;
  }

  /**
   * Names the robot, and gives the proof that {@code quickestProved} and {@code quickestUndecided}
   * read.
   */
  public QuickestProof quickest(Robot robot) {
    quickest = new QuickestProof(map, goal, robot);
    return quickest;
  }

  /** Forecasts over at most so many imagined mazes. They need {@link Strategy#twin}. */
  public Forecast forecast(int samples) {
    return forecaster.newForecast(samples);
  }

  /** Declares that the strategy reads a counter. */
  public void keep(Counter counter) {
    counters.keep(counter);
  }

  public Region goal() {
    return goal;
  }

  public Region start() {
    return start;
  }

  public CellSet unvisited() {
    return map.unvisited();
  }

  public int width() {
    return grid.width();
  }

  public int height() {
    return grid.height();
  }

  public int goalX() {
    return goal.minX();
  }

  public int goalY() {
    return goal.minY();
  }

  public int x() {
    return grid.x(pose.cell());
  }

  public int y() {
    return grid.y(pose.cell());
  }

  public int nextX(int way) {
    return grid.x(pose.beyond(way));
  }

  public int nextY(int way) {
    return grid.y(pose.beyond(way));
  }

  public Heading heading() {
    return Heading.of(pose.heading());
  }

  /** The way that leads in a compass direction. */
  public int toward(Heading heading) {
    return pose.ways(heading.bit());
  }

  public Quadrant quadrant() {
    return Quadrant.of(x(), y(), grid.width() / 2, grid.height() / 2);
  }

  public Quadrant quadrantAround(Region region) {
    return region.quadrantOf(pose.cell());
  }

  public int moves() {
    return counters.moves();
  }

  public int phaseMoves() {
    return counters.phaseMoves();
  }

  public int turnSum() {
    return counters.turnSum();
  }

  public int seconds() {
    return session.seconds();
  }

  public int secondsLeft() {
    return session.secondsLeft();
  }

  public int runsLeft() {
    return session.runsLeft();
  }

  public int crashes() {
    return session.crashes();
  }

  public boolean isSwitchOn(int number) {
    return session.isOn(number);
  }

  public int visits() {
    return counters.visits(pose.cell());
  }

  public int visitsBeyond(int way) {
    return counters.visits(pose.beyond(way));
  }

  public int driven(int way) {
    return counters.driven(pose.cell(), pose.headingOf(way));
  }

  public boolean isAt(CellSet cells) {
    return pose.isIn(cells);
  }

  /** The sides on which the next cell is one of these, open or not. */
  public int waysInto(CellSet cells) {
    cells.refresh();
    return pose.ways(cells.neighboursOf(pose.cell()));
  }

  public boolean isExplored() {
    return !state.crossroads().anyLeft(pose.cell());
  }

  /** One of the ways, at random. */
  public int random(int ways) {
    return state.random().pick(ways);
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

  private Contour sharedContour(CellSet target, Passages through, int turnWeight) {
    for (Contour contour : contours) {
      if (contour.isDefinedBy(target, through, turnWeight)) {
        return contour;
      }
    }
    Contour contour = Contour.following(map, pose, target, through, turnWeight);
    contours.add(contour);
    return contour;
  }
}
