package org.micromouse.dsl.compiler;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.micromouse.dsl.generator.Routine;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.Watch;
import org.micromouse.dsl.replay.Decision;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.replay.StepTrace;
import org.micromouse.dsl.replay.WatchedValue;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.contours.ContourSnapshot;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.engine.strategy.Tracer;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.sim.TimedWatcher;

/** Collects the frames of a traced run. Frames share a snapshot while the map stays the same. */
final class FrameRecorder implements Tracer, TimedWatcher {
  private final List<Line> lines;
  private final List<Routine> routines;
  private final List<Frame> frames = new ArrayList<>();
  private final List<StepTrace> steps = new ArrayList<>();
  private final Integer[] values = {0, 0, 0, 0};
  private final List<Watch> watches;
  private final BooleanSupplier cancelled;
  private final List<WatchedValue> watched = new ArrayList<>();

  /**
   * One for the mouse's cell, which may be empty, and one for each cell that it looked ahead to.
   */
  private final List<Optional<Decision>> decisions = new ArrayList<>();

  /** The decision in the cell where the last move ends, which the next step need not make again. */
  private Optional<Foreseen> foreseen = Optional.empty();

  private record Foreseen(Cell cell, Optional<Line> line, Decision decision) {}

  private OptionalDouble seconds = OptionalDouble.empty();
  private long mapVersion = -1;

  FrameRecorder(
      List<Line> lines, List<Routine> routines, List<Watch> watches, BooleanSupplier cancelled) {
    this.watches = watches;
    this.cancelled = cancelled;
    this.lines = lines;
    this.routines = routines;
  }

  @Override
  public int valued(int way, int value) {
    values[Ways.side(way).index()] = value;
    return value;
  }

  @Override
  public int kept(int step, int matched, int received, int kept) {
    Routine routine = routines.get(step);
    List<Integer> found = routine.step() instanceof Step.Extreme ? List.of(values) : List.of();
    steps.add(new StepTrace(routine, matched, received, kept, found));
    return kept;
  }

  @Override
  public void watched(int index, int way, int value) {
    watched.add(new WatchedValue(watches.get(index), way, value));
  }

  @Override
  public void clockShows(double now) {
    seconds = OptionalDouble.of(now);
  }

  @Override
  public void accept(Mouse mouse, Move move) {
    if (cancelled.getAsBoolean()) {
      throw new CancellationException();
    }
    boolean sameMap = mouse.map().version() == mapVersion;
    mapVersion = mouse.map().version();
    WallMap map =
        sameMap ? frames.get(frames.size() - 1).map() : mouse.inspector().map().snapshot();
    Map<String, ContourSnapshot> contours =
        sameMap ? frames.get(frames.size() - 1).contours() : contours(mouse, map);
    ContourSnapshot guide = mouse.inspector().guide().snapshot(map);
    Optional<Line> line =
        Optional.ofNullable(mouse.phase()).map(phase -> lines.get(phase.number() - 1));
    Heading heading = move.heading();
    Cell reached = mouse.cell();
    Cell cell =
        new Cell(
            reached.x() - move.cells() * heading.dx(), reached.y() - move.cells() * heading.dy());
    List<Optional<Decision>> made = decisionsOf(move, cell, reached, line);
    for (int i = 0; i < made.size(); i++, cell = cell.next(heading)) {
      Direction turn = i == 0 ? move.turn() : Direction.FRONT;
      frames.add(
          new Frame(
              cell,
              Heading.of(heading.index() - turn.index()),
              turn,
              i + 1 < made.size() ? 1 : move.cells() - i,
              mouse.inspector().asksForUnreadSide(),
              line,
              made.get(i),
              Optional.ofNullable(mouse.ending()),
              map,
              guide,
              contours,
              seconds));
    }
  }

  @Override
  public void looksAhead() {
    endDecision();
  }

  private void endDecision() {
    decisions.add(
        steps.isEmpty()
            ? Optional.empty()
            : Optional.of(new Decision(List.copyOf(steps), List.copyOf(watched))));
    steps.clear();
    watched.clear();
  }

  /** One for each frame of a move. */
  private List<Optional<Decision>> decisionsOf(Move move, Cell from, Cell to, Optional<Line> line) {
    endDecision();
    List<Optional<Decision>> made = new ArrayList<>(decisions);
    decisions.clear();
    if (made.get(0).isEmpty()) {
      made.set(
          0,
          foreseen
              .filter(earlier -> earlier.cell().equals(from) && earlier.line().equals(line))
              .map(Foreseen::decision)
              .filter(
                  decision -> move.cells() > 0 || (move.isEnd() && decision.kept() == Ways.NONE)));
    }
    if (move.cells() > 0) {
      Optional<Decision> last =
          made.size() > move.cells() ? made.remove(move.cells()) : Optional.empty();
      foreseen = last.map(decision -> new Foreseen(to, line, decision));
    }
    return made;
  }

  List<Frame> frames() {
    return Collections.unmodifiableList(frames);
  }

  private static Map<String, ContourSnapshot> contours(Mouse mouse, WallMap map) {
    Map<String, ContourSnapshot> contours = new LinkedHashMap<>();
    mouse
        .inspector()
        .contours()
        .forEach((name, contour) -> contours.put(name, contour.snapshot(map)));
    return Collections.unmodifiableMap(contours);
  }
}
