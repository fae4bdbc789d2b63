package org.micromouse.testing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.testing.ContestMazes.Entry;

/**
 * The solvable contest mazes in two halves. Collections hold many near-copies, so mazes are first
 * joined into families; in the order of their first names, the families go to each half in turn.
 */
public enum Half {
  TUNING,
  HELD_OUT;

  /** Unrelated mazes agree on about 57% of their inner walls. */
  private static final double TWIN_AGREEMENT = 0.85;

  public List<Entry> of(List<Entry> set) {
    var entries =
        set.stream().filter(Entry::solvable).sorted(Comparator.comparing(Entry::name)).toList();
    int[] family = IntStream.range(0, entries.size()).toArray();
    for (int one = 0; one < family.length; one++) {
      for (int other = 0; other < one; other++) {
        if (areTwins(entries.get(one).maze(), entries.get(other).maze())) {
          join(family, family[one], family[other]);
        }
      }
    }
    var families = IntStream.of(family).distinct().boxed().toList();
    var half = new ArrayList<Entry>();
    for (int i = 0; i < family.length; i++) {
      if ((families.indexOf(family[i]) % 2 == 0) == (this == TUNING)) {
        half.add(entries.get(i));
      }
    }
    return half;
  }

  /** Compares them as they are, and with one mirrored in the diagonal through the start. */
  private static boolean areTwins(Maze one, Maze other) {
    int side = one.layout().width();
    if (other.layout().width() != side) {
      return false;
    }
    int same = 0;
    int mirrored = 0;
    for (int along = 0; along < side; along++) {
      for (int across = 0; across < side - 1; across++) {
        boolean north = one.hasWall(along, across, Heading.NORTH);
        boolean east = one.hasWall(across, along, Heading.EAST);
        boolean otherNorth = other.hasWall(along, across, Heading.NORTH);
        boolean otherEast = other.hasWall(across, along, Heading.EAST);
        same += (north == otherNorth ? 1 : 0) + (east == otherEast ? 1 : 0);
        mirrored += (north == otherEast ? 1 : 0) + (east == otherNorth ? 1 : 0);
      }
    }
    return Math.max(same, mirrored) >= TWIN_AGREEMENT * 2 * side * (side - 1);
  }

  private static void join(int[] family, int one, int other) {
    for (int i = 0; i < family.length; i++) {
      if (family[i] == Math.max(one, other)) {
        family[i] = Math.min(one, other);
      }
    }
  }
}
