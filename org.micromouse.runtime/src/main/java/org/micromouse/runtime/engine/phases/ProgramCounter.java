package org.micromouse.runtime.engine.phases;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.engine.strategy.Phase.Kind;
import org.micromouse.runtime.engine.strategy.StrategyHandle;
import org.micromouse.runtime.grid.Numbers;

/** Walks a strategy's lines from one driving phase to the next, through blocks. */
final class ProgramCounter {
  private static final int POSE_BITS = 16;

  /** Whether {@code complete dead ends} has been passed. */
  boolean completesDeadEnds;

  private final StrategyHandle strategy;
  private final Pose pose;
  private final Phase[] lines;
  private final Runnable completion;

  /**
   * By line. For a counted repeat, its rounds so far. For a {@code repeat until}, the pose and
   * input version at which its last round began, to detect a loop.
   */
  private final long[] rounds;

  private int next;
  private int linesRun;

  ProgramCounter(StrategyHandle strategy, Runnable completion) {
    this.strategy = strategy;
    this.completion = completion;
    pose = strategy.state().pose();
    lines = strategy.lines();
    rounds = new long[lines.length];
  }

  void reset() {
    next = 0;
    linesRun = 0;
    completesDeadEnds = false;
  }

  /** Copies the position of another counter of the same strategy, and returns its current phase. */
  Phase copyFrom(ProgramCounter other) {
    next = other.next;
    linesRun = other.linesRun;
    completesDeadEnds = other.completesDeadEnds;
    System.arraycopy(other.rounds, 0, rounds, 0, rounds.length);
    return lines[next - 1];
  }

  /** The next driving phase. If there is none, gives the reason to {@code end} and returns null. */
  @Nullable Phase advance(Consumer<StopReason> end) {
    while (next < lines.length) {
      if (++linesRun > Numbers.MAX_MOVES) {
        end.accept(StopReason.PAST_LIMIT);
        return null;
      }
      Phase line = lines[next];
      if (line.kind().drives()) {
        next++;
        return line;
      }
      if (line.kind() == Kind.COMPLETE_DEAD_ENDS) {
        completesDeadEnds = true;
        completion.run();
        next++;
      } else if (line.kind() == Kind.WHEN) {
        next = (strategy.holds(line.number()) ? next : line.otherEnd()) + 1;
      } else if (line.kind() == Kind.OTHERWISE) {
        next = line.otherEnd() + 1;
      } else if (line.kind() == Kind.END_WHEN) {
        next++;
      } else if (!passRepeat(line)) {
        end.accept(StopReason.RECURRED);
        return null;
      }
    }
    end.accept(StopReason.DONE);
    return null;
  }

  /**
   * Enters the next round or leaves the repeat. Returns false if nothing has changed since the last
   * round began, so that it would repeat for ever.
   */
  private boolean passRepeat(Phase line) {
    boolean first = line.kind() != Kind.END_REPEAT;
    int position = first ? next : line.otherEnd();
    Phase head = lines[position];
    if (head.kind() == Kind.REPEAT) {
      rounds[position] = first ? 0 : rounds[position] + 1;
      next = (rounds[position] < head.times() ? position : head.otherEnd()) + 1;
      return true;
    }
    if (strategy.holds(head.number())) {
      next = head.otherEnd() + 1;
      return true;
    }
    next = position + 1;
    long before = rounds[position];
    rounds[position] = strategy.inputVersion() << POSE_BITS | (pose.cell() * 4L + pose.heading());
    return first || rounds[position] != before;
  }
}
