package org.micromouse.dsl.generator.c;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.motion.LegTimes;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.Turn;

/** The numbers of a {@code robot_times_t}, which {@code route_states.h} describes. */
final class RouteTable {
  private static final List<Turn> TURNS = List.of(Turn.values());
  private static final int COLUMNS = 6;

  /** One less than {@code NO_LAG}. */
  private static final int MOST_LAG_UNITS = 0xfffe;

  /** One less than {@code NOT_LINKED}. */
  private static final int MOST_MOVES = 254;

  private final LegTimes legs;
  private final int cellCount;

  /** Added to every lag, as C takes a lag of 0 for a wall. */
  private final int bias;

  /** How the engine packs the times of all robots of a strategy. */
  record Packing(int lagUnitBits, int leadBits) {
    static Packing of(List<RouteTable> tables) {
      int longest = tables.stream().mapToInt(RouteTable::longestLag).max().orElse(0);
      int unitBits = bitsOf(longest / MOST_LAG_UNITS);
      int widest = tables.stream().mapToInt(RouteTable::widestLead).max().orElse(0);
      return new Packing(unitBits, Math.max(Byte.SIZE, bitsOf(widest + (1 << unitBits))));
    }

    private static int bitsOf(int number) {
      return Integer.SIZE - Integer.numberOfLeadingZeros(number);
    }
  }

  RouteTable(Robot robot, Layout layout) {
    legs = new LegTimes(robot, layout.width(), layout.height());
    cellCount = layout.width() * layout.height();
    bias = 1 - TURNS.stream().flatMapToInt(this::leastLagsAfter).min().orElseThrow();
  }

  int cellSize() {
    return legs.model().cellSize();
  }

  /** A {@code legs_t} for each passage. */
  List<String> rowsAfter(Turn last) {
    List<String> rows = new ArrayList<>();
    for (int passage = 0; passage < legs.passages(last); passage++) {
      Integer[] ticks = {0, 0, 0, 0, 0, 0};
      for (Turn turn : LegTimes.turnsAfter(last)) {
        int index = TURNS.indexOf(turn);
        ticks[index < COLUMNS ? index : index - COLUMNS + 1] = legs.ticks(last, passage, turn);
      }
      int least = legs.leastLag(last, passage) + bias;
      int most = legs.mostLag(last, passage) + bias;
      rows.add("{" + braced(List.of(ticks)) + ", " + least + ", " + most + "}");
    }
    return rows;
  }

  String firstRows(String array) {
    List<String> rows = new ArrayList<>();
    int row = 0;
    for (Turn last : TURNS) {
      rows.add(array + " + " + row);
      row += legs.passages(last);
    }
    return braced(rows);
  }

  String turns() {
    return forEachTurn(legs.model()::turnTicks);
  }

  String leastLags() {
    return forEachTurn(turn -> turn == Turn.SEARCH_90 ? mostLag() : legs.leastLag(turn, 0) + bias);
  }

  String mostLags() {
    return forEachTurn(turn -> turn == Turn.SEARCH_90 ? mostLag() : legs.mostLag(turn, 0) + bias);
  }

  /** For each number of moves, the least time from a state to a stop, whatever the walls. */
  List<Integer> leastRests() {
    int[][] rests = new int[Math.min(cellCount, MOST_MOVES) + 1][TURNS.size()];
    List<Integer> least = new ArrayList<>();
    for (int moves = 0; moves < rests.length; moves++) {
      for (Turn last : TURNS) {
        rests[moves][TURNS.indexOf(last)] = leastRest(last, moves, rests);
      }
      least.add(Arrays.stream(rests[moves]).skip(1).min().orElseThrow());
    }
    return least;
  }

  /** Moves are counted from the cell that passage 0 leads out of. */
  private int leastRest(Turn last, int moves, int[][] rests) {
    int least = moves == 0 ? 0 : Integer.MAX_VALUE;
    for (int passage = 0; passage < legs.passages(last) && moves > 0; passage++) {
      for (Turn turn : LegTimes.turnsAfter(last)) {
        int ticks = legs.ticks(last, passage, turn);
        int toMiddle = turn == Turn.STOP || turn == Turn.SEARCH_90 || turn.endsOnDiagonal() ? 0 : 1;
        int left = Math.max(0, moves - passage - turn.corners() - toMiddle);
        if (ticks > 0 && (turn != Turn.STOP || left == 0)) {
          least = Math.min(least, ticks + rests[left][TURNS.indexOf(turn)]);
        }
      }
    }
    return least;
  }

  int longestRoute() {
    return legs.longestRoute();
  }

  private int longestLag() {
    return longestRoute() + 1 + mostLag();
  }

  private int mostLag() {
    return smoothTurns().mapToInt(turn -> legs.mostLag(turn, 0) + bias).max().orElseThrow();
  }

  private int widestLead() {
    return smoothTurns()
        .mapToInt(turn -> legs.mostLag(turn, 0) - legs.leastLag(turn, 0))
        .max()
        .orElseThrow();
  }

  private IntStream leastLagsAfter(Turn last) {
    return IntStream.range(0, legs.passages(last)).map(passage -> legs.leastLag(last, passage));
  }

  private static Stream<Turn> smoothTurns() {
    return TURNS.stream().filter(turn -> turn != Turn.STOP && turn != Turn.SEARCH_90);
  }

  private static String forEachTurn(ToIntFunction<Turn> number) {
    return braced(TURNS.stream().map(number::applyAsInt).toList());
  }

  private static String braced(List<?> items) {
    return "{" + String.join(", ", items.stream().map(String::valueOf).toList()) + "}";
  }
}
