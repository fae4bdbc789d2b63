package org.micromouse.dsl.replay;

import com.google.common.collect.Iterables;
import com.google.common.collect.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.sim.ContestRun;
import org.micromouse.runtime.sim.PhaseRun;
import org.micromouse.runtime.sim.RunResult;

/**
 * A whole run, step by step.
 *
 * @param maze with the start and goal that the run used
 * @param frames never empty; unless the run crashed, the last is where it ended
 */
public record Replay(Maze maze, RunResult result, List<Frame> frames) {
  public Frame last() {
    return frames.get(frames.size() - 1);
  }

  /** The numbers of the frames of the timed run; an empty range if there was none. */
  public Range<Integer> timedFrames() {
    Optional<PhaseRun> timed = result.timedRun();
    for (int first = frames.size() - 1; timed.isPresent() && first >= 0; first--) {
      if (beginsSprint(first, timed.get())) {
        int end = first;
        List<Cell> driven = new ArrayList<>(List.of(timed.get().from()));
        while (driven.size() <= timed.get().moves().length() && (end == first || continues(end))) {
          List<Cell> path = frames.get(end++).path();
          driven.addAll(path.subList(1, path.size()));
        }
        if (wasCompleted(end - 1) && driven.equals(timed.get().cells())) {
          return Range.closedOpen(first, end);
        }
      }
    }
    return Range.closedOpen(0, 0);
  }

  /** The numbers of the frames from a run's departure to the goal, or to where it was given up. */
  public Range<Integer> framesOf(ContestRun run) {
    int first = 0;
    for (int i = 0;
        i < frames.size() && frames.get(i).seconds().orElseThrow() <= run.began();
        i++) {
      first = frames.get(i).cell().equals(maze.layout().start()) ? i : first;
    }
    int last = first;
    while (last + 1 < frames.size() && wasCompleted(last) && !endsRun(frames.get(last))) {
      last++;
    }
    return Range.closed(first, last);
  }

  private boolean endsRun(Frame frame) {
    return frame.path().stream()
        .skip(1)
        .anyMatch(
            cell -> cell.equals(maze.layout().start()) || maze.layout().goal().contains(cell));
  }

  private boolean beginsSprint(int index, PhaseRun sprint) {
    Frame frame = frames.get(index);
    return frame.cell().equals(sprint.from())
        && frame.line().filter(line -> line.number() == sprint.phase().number()).isPresent()
        && (index == 0 || !continues(index));
  }

  /** Whether a frame goes on with the phase of the frame before it, with no restart between. */
  private boolean continues(int index) {
    return wasCompleted(index - 1) && frames.get(index).line().equals(frames.get(index - 1).line());
  }

  /**
   * Whether the next frame is where this one's move ends, as it is unless a mishap came between.
   */
  private boolean wasCompleted(int index) {
    return index + 1 < frames.size()
        && frames.get(index + 1).cell().equals(Iterables.getLast(frames.get(index).path()));
  }
}
