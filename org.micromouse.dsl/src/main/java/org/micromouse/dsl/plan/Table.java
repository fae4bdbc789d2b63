package org.micromouse.dsl.plan;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Quadrant;

/**
 * A split that was written as a table, for looking its entries up.
 *
 * @param axes those that the entries depend on, the rows' first; each as the conditions for all of
 *     its values, of which just one holds
 */
public record Table(Step.Split split, List<List<Cond>> axes) {
  public static Table of(Step.Split table) {
    return new Table(
        table,
        table.conditions().stream()
            .flatMap(entry -> keysOf(entry).stream())
            .map(Table::axisOf)
            .distinct()
            .toList());
  }

  /** The index of the branch that is taken where these conditions hold, one for each axis. */
  public OptionalInt branchAt(List<Cond> keys) {
    List<Step.Branch> branches = split.branches();
    return IntStream.range(0, branches.size())
        .filter(index -> keys.containsAll(keysOf(branches.get(index).condition())))
        .findFirst();
  }

  /** The titles of an entry's row and column; {@code otherwise} is none. */
  private static List<Cond> keysOf(Cond entry) {
    if (entry instanceof Cond.And both) {
      return both.operands();
    }
    return entry instanceof Cond.Always ? List.of() : List.of(entry);
  }

  private static List<Cond> axisOf(Cond key) {
    if (key instanceof Cond.HeadingIs) {
      return Heading.ALL.stream().<Cond>map(Cond.HeadingIs::new).toList();
    } else if (key instanceof Cond.QuadrantIs is) {
      return Arrays.stream(Quadrant.values())
          .<Cond>map(quadrant -> new Cond.QuadrantIs(quadrant, is.around()))
          .toList();
    }
    throw new IllegalArgumentException(key + " is no title of a table");
  }
}
