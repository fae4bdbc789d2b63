package org.micromouse.runtime.engine.forecasts;

import java.util.Arrays;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.grid.Ways;

/**
 * How many more moves the search will take by each way than by the <i>usual</i> way, the one that
 * the strategy would take without forecasts. All ways are played out in the same imagined mazes,
 * and a way is dropped once it is likely to be worse.
 */
public final class Forecast {
  /** One forecast may use the work that the run has left, divided by this. */
  private static final int SHARE_OF_WORK = 12;

  /** A forecast that cannot afford so many mazes would be mostly noise, and is not made. */
  private static final int LEAST_SAMPLES = 16;

  /** The usual way is mostly the best, so a rival needs far more evidence to win than to lose. */
  private static final int SAMPLES_TO_LOSE = 4;

  private static final double STANDARD_ERRORS_TO_LOSE = 1;
  private static final double STANDARD_ERRORS_TO_WIN = 2.5;

  /**
   * Added to the sum of squares, so that a few equal results do not give a standard error of zero.
   * It is about one typical squared difference.
   */
  private static final int PRIOR_SQUARE = 200;

  private final Forecaster forecaster;
  private final MouseState state;
  private final int samples;

  // Indexed by way. A sample is the moves by that way minus the moves by the usual way.
  private final long[] sums = new long[Ways.LEFT + 1];
  private final long[] squares = new long[sums.length];
  private final int[] values = new int[sums.length];

  private long seenMap = -1;
  private int seenMoves;

  Forecast(Forecaster forecaster, MouseState state, int samples) {
    this.forecaster = forecaster;
    this.state = state;
    this.samples = samples;
  }

  /**
   * The forecast for one of the offered ways, in hundredths of a move. It stays the same until the
   * mouse moves.
   */
  public int of(int ways, int way) {
    Rollouts rollouts = forecaster.rollouts();
    if (rollouts == null) {
      return 0;
    }
    if (seenMap != state.map().version() || seenMoves != state.counters().moves()) {
      seenMap = state.map().version();
      seenMoves = state.counters().moves();
      Arrays.fill(sums, 0);
      Arrays.fill(squares, 0);
      Arrays.fill(values, 0);
      if (ways != way && rollouts.isReady()) {
        compareWays(rollouts, ways);
      }
    }
    return values[way];
  }

  private void compareWays(Rollouts rollouts, int ways) {
    long before = rollouts.workLeft();
    long allowance = before / SHARE_OF_WORK;
    int intended = rollouts.begin();
    int usual = intended > 0 ? intended : Ways.first(ways);
    int rivals = ways & ~usual;
    boolean won = false;
    for (int count = 1; count <= samples && rivals != Ways.NONE && !won; count++) {
      rollouts.nextMaze();
      int usualMoves = rollouts.movesAfter(usual);
      long spent = before - rollouts.workLeft();
      if (count == 1 && spent * Ways.count(ways) * Math.min(samples, LEAST_SAMPLES) > allowance) {
        // Too costly now. It gets cheaper as less of the search is left, so wait a while.
        rollouts.restFor(usualMoves / 8);
        return;
      }
      if (spent > allowance) {
        return;
      }
      for (int rest = rivals; rest != 0; rest &= rest - 1) {
        int way = rest & -rest;
        double errors = tally(way, rollouts.movesAfter(way) - usualMoves, count);
        if (count >= SAMPLES_TO_LOSE && errors > STANDARD_ERRORS_TO_LOSE) {
          rivals &= ~way;
        }
        won |= count >= LEAST_SAMPLES && errors < -STANDARD_ERRORS_TO_WIN;
      }
    }
  }

  /** Adds a way's result in one more maze, and gives its mean in standard errors. */
  private double tally(int way, long extraMoves, int count) {
    sums[way] += extraMoves;
    squares[way] += extraMoves * extraMoves;
    values[way] = (int) (100 * sums[way] / count);
    double mean = sums[way] / (double) count;
    return sums[way] / Math.sqrt(squares[way] - mean * sums[way] + PRIOR_SQUARE);
  }
}
