package org.micromouse.dsl.compiler;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.micromouse.dsl.generator.Routine;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.replay.Decision;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.replay.StepTrace;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.contours.ContourSnapshot;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.engine.strategy.Tracer;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Ways;

/** Collects the frames of a traced run. Frames share a snapshot while the map stays the same. */
final class FrameRecorder implements Tracer {
  private final List<Line> lines;
  private final List<Routine> routines;
  private final List<Frame> frames = new ArrayList<>();
  private final List<StepTrace> steps = new ArrayList<>();
  private final Integer[] values = {0, 0, 0, 0};
  private long mapVersion = -1;

  FrameRecorder(List<Line> lines, List<Routine> routines) {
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

  void record(Mouse mouse, Move move) {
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
            steps.isEmpty() ? Optional.empty() : Optional.of(new Decision(List.copyOf(steps))),
            Optional.ofNullable(mouse.ending()),
            map,
            mouse.inspector().guide().snapshot(map),
            sameMap ? frames.get(frames.size() - 1).contours() : contours(mouse, map)));
    steps.clear();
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
