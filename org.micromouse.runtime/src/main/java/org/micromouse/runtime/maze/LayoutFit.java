package org.micromouse.runtime.maze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.TableLayout.Meaning;
import org.micromouse.runtime.maze.TableLayout.Order;

/**
 * How well a table suits a layout, which stands for its turned and mirrored ones too.
 *
 * @param conflicts edges on which two cells disagree, and gaps in the outer wall
 */
record LayoutFit(TableLayout layout, int conflicts) {
  private static final int VALUES = 16;

  /** The 48 meanings of four bits in rows of this length. A last row may be cut short. */
  static List<LayoutFit> all(int[] values, int run) {
    int[][][] along = conflicts(values, run, true);
    int[][][] across = conflicts(values, run, false);
    List<LayoutFit> fits = new ArrayList<>();
    int runs = (values.length + run - 1) / run;
    for (int code = 0; code < 2 * 4 * 4 * 4; code++) {
      int north = code & 3;
      int east = code >> 2 & 3;
      int south = code >> 4 & 3;
      int open = code >> 6;
      if (north != east && north != south && east != south) {
        int west = 6 - north - east - south;
        Heading[] sides = new Heading[4];
        sides[north] = Heading.NORTH;
        sides[east] = Heading.EAST;
        sides[south] = Heading.SOUTH;
        sides[west] = Heading.WEST;
        TableLayout layout =
            new TableLayout(
                Order.COLUMNS_SW,
                List.of(sides),
                open == 1 ? Meaning.OPEN : Meaning.WALLS,
                run,
                runs);
        fits.add(new LayoutFit(layout, along[open][north][south] + across[open][east][west]));
      }
    }
    return fits;
  }

  /** The layouts in which neighbours agree and the outer wall is closed. */
  static List<TableLayout> exact(int[] values, int run) {
    if (values.length % run != 0
        || !sharesABit(values, run, 1)
        || !sharesABit(values, values.length, run)) {
      return List.of();
    }
    return all(values, run).stream()
        .filter(fit -> fit.conflicts == 0)
        .map(LayoutFit::layout)
        .toList();
  }

  /** The cells along an outer wall must, which rules out most lengths at once. */
  private static boolean sharesABit(int[] values, int end, int step) {
    int differing = 0;
    for (int i = 0; i < end; i += step) {
      differing |= values[i] ^ values[0];
    }
    return (differing & 15) != 15;
  }

  /**
   * By whether a set bit is open, the bit that faces the next cell, and the one that faces back.
   */
  private static int[][][] conflicts(int[] values, int run, boolean along) {
    int step = along ? 1 : run;
    int[] pairs = new int[VALUES * VALUES];
    int[] firsts = new int[VALUES];
    int[] lasts = new int[VALUES];
    for (int i = 0; i < values.length; i++) {
      int value = values[i] & 15;
      if (along ? i % run == 0 : i < run) {
        firsts[value]++;
      }
      if (i + step >= values.length || (along && i % run == run - 1)) {
        lasts[value]++;
      } else {
        pairs[value * VALUES + (values[i + step] & 15)]++;
      }
    }
    int[][][] conflicts = new int[2][4][4];
    int[] differ = new int[4 * 4];
    for (int pair = 0; pair < pairs.length; pair++) {
      for (int bits = 0; pairs[pair] > 0 && bits < differ.length; bits++) {
        differ[bits] += pairs[pair] * ((pair >> (4 + bits / 4) ^ pair >> bits % 4) & 1);
      }
    }
    for (int bit = 0; bit < 4; bit++) {
      for (int open = 0; open < 2; open++) {
        int openFirst = withBit(firsts, bit, open);
        int openLast = withBit(lasts, bit, open);
        for (int other = 0; other < 4; other++) {
          conflicts[open][other][bit] += openFirst + differ[4 * other + bit];
          conflicts[open][bit][other] += openLast;
        }
      }
    }
    return conflicts;
  }

  private static int withBit(int[] counts, int bit, int state) {
    int sum = 0;
    for (int value = 0; value < VALUES; value++) {
      sum += (value >> bit & 1) == state ? counts[value] : 0;
    }
    return sum;
  }

  /** Whether so few conflicts among such varied numbers can only be a damaged maze. */
  boolean isNear(int[] values) {
    int[] counts = new int[VALUES];
    Arrays.stream(values).forEach(value -> counts[value & 15]++);
    int variety = 0;
    for (int bit = 0; bit < 4; bit++) {
      variety += Math.min(withBit(counts, bit, 0), withBit(counts, bit, 1));
    }
    return values.length >= VALUES
        && Arrays.stream(counts).filter(count -> count > 0).count() > 4
        && conflicts * 4 <= variety;
  }
}
