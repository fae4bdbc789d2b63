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
    Heading heading = move.heading();
    Cell reached = mouse.cell();
    frames.add(
        new Frame(
            new Cell(
                reached.x() - move.cells() * heading.dx(),
                reached.y() - move.cells() * heading.dy()),
            Heading.of(heading.index() - move.turn().index()),
            move.turn(),
            move.cells(),
            Optional.ofNullable(mouse.phase()).map(phase -> lines.get(phase.number() - 1)),
            steps.isEmpty()
                ? Optional.empty()
                : Optional.of(new Decision(List.copyOf(steps), List.copyOf(watched))),
            Optional.ofNullable(mouse.ending()),
            map,
            mouse.inspector().guide().snapshot(map),
            sameMap ? frames.get(frames.size() - 1).contours() : contours(mouse, map),
            seconds));
    steps.clear();
    watched.clear();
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
