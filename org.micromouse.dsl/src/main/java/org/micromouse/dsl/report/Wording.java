package org.micromouse.dsl.report;

import com.google.common.base.Joiner;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeSet;
import org.micromouse.runtime.maze.Assumed;

/** Numbers in sentences and tables. */
public final class Wording {
  private Wording() {}

  /** Such as "1 maze" or "2 mazes". */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** With this many digits after the decimal point, in any locale. */
  public static String decimal(double value, int digits) {
    return String.format(Locale.ROOT, "%." + digits + "f", value);
  }

  /** A dash if there is no value. */
  public static String decimal(OptionalDouble value, int digits) {
    return value.isPresent() ? decimal(value.getAsDouble(), digits) : "-";
  }

  /** In how many mazes the start or the goal was only assumed; empty if in none. */
  public static Optional<String> assumptions(Multiset<Assumed> mazes) {
    List<String> sentences = new ArrayList<>();
    mazes.forEachEntry(
        (assumed, count) ->
            assumed
                .inWords()
                .ifPresent(
                    words -> sentences.add("In " + count(count, "maze") + " " + words + ".")));
    return sentences.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", sentences));
  }

  /** Such as "180 mm cells" or "90 and 180 mm cells". */
  public static String cellSizes(Collection<Integer> sizes) {
    return Joiner.on(" and ").join(new TreeSet<>(sizes)) + " mm cells";
  }
}
