package org.micromouse.dsl.replay;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.runtime.engine.Ending;
import org.micromouse.runtime.engine.contours.ContourSnapshot;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Ways;

/**
 * One step of a run: the mouse has sensed in a cell, and makes its next move or ends there.
 *
 * @param heading before the turn
 * @param cells driven after the turn; 0 if the mouse only turns to sense or the run ends
 * @param line of the strategy; empty before its first phase
 * @param decision present if a rule was asked
 * @param guide the contour that best explains the move
 * @param contours the strategy's own, by name
 * @param seconds the session's clock, if the run is simulated
 */
public record Frame(
    Cell cell,
    Heading heading,
    Direction turn,
    int cells,
    boolean asksForUnreadSide,
    Optional<Line> line,
    Optional<Decision> decision,
    Optional<Ending> ending,
    WallMap map,
    ContourSnapshot guide,
    Map<String, ContourSnapshot> contours,
    OptionalDouble seconds) {

  /** The cells of its move, from the one in which it is decided. */
  public List<Cell> path() {
    Heading way = heading.turned(turn);
    return Stream.iterate(cell, from -> from.next(way)).limit(cells + 1L).toList();
  }

  /** The source text to point at: the deciding step, else the phase. */
  public Optional<Origin> origin() {
    return decision
        .flatMap(Decision::decidingStep)
        .map(StepTrace::origin)
        .or(() -> line.map(current -> current.action().origin()));
  }

  /** For each offered way that was not taken, the reason, in tie order. */
  public Map<Direction, String> losers() {
    return decision.map(made -> made.losers(this)).orElse(Map.of());
  }

  /** Whether a rule had several ways ahead to choose from, or turned back although it had one. */
  public boolean isFork() {
    return decision
        .filter(made -> Ways.count(made.offered() & ~Ways.BACK) > (turn == Direction.BACK ? 0 : 1))
        .isPresent();
  }

  /** The number that a contour gives the cell beyond a way, whatever the heading there. */
  int numberBeyond(String contour, Direction way) {
    return numberIn(contour, cell.next(heading.turned(way)));
  }

  int numberIn(String contour, Cell place) {
    return Objects.requireNonNull(contours.get(contour)).flood().valueAt(place.x(), place.y());
  }

  /** What happens in this step and why, in a line. */
  public String explanation() {
    if (ending.isPresent()) {
      return ending.get().outcome().word() + ": " + ending.get().reason();
    }
    if (decision.isPresent()) {
      return turn.word() + ", " + decision.get().whyChosen();
    }
    if (asksForUnreadSide) {
      return "asks again for a side that was not read";
    }
    if (cells == 0) {
      return turn == Direction.FRONT
          ? "finds no way through on its map, doubts that and senses again"
          : "turns " + turn.word() + " on the spot";
    }
    boolean returning = line.isPresent() && line.get().action() instanceof Action.Explore;
    String straight = cells == 1 ? "" : " for " + cells + " cells";
    return turn.word() + straight + (returning ? ", returning to a crossroad" : ", on the route");
  }
}
