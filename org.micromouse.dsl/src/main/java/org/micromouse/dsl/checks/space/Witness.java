package org.micromouse.dsl.checks.space;

import java.util.List;
import java.util.Set;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;

/**
 * A concrete situation, for a message.
 *
 * @param layout a maze's size, start and goal with which it can arise
 * @param size such as {@code 3x5}, or empty for the declared size or else the classic one
 * @param received what the steps before have left of the offered ways
 * @param facts what else must hold, such as "moves is 10"
 * @param runTimeTerms the values, known only in a run, on which the fault depends
 * @param formula holds in this situation alone, though perhaps for other run-time values too
 */
public record Witness(
    Layout layout,
    String size,
    Cell cell,
    Heading heading,
    int offered,
    int received,
    List<String> facts,
    Set<Term> runTimeTerms,
    int formula) {
  private static final int MOST_FACTS = 4;

  /** Such as "at (5,1) heading north with only back open". */
  public String words() {
    String only = offered == Ways.ANY ? "every way" : "only " + list(offered);
    String narrowed = received == offered ? "" : " (earlier steps keep " + list(received) + ")";
    return place() + " with " + only + " open" + narrowed + conditions();
  }

  /** The same without the ways. */
  public String wordsWithoutWays() {
    return place() + conditions();
  }

  /** Only what it says about the maze and the run, if anything, such as " in a maze sized 1x16". */
  public String wordsWithoutMouse() {
    return (size.isEmpty() ? "" : " in a maze sized " + size) + conditions();
  }

  /** Such as "front, right and left". */
  public static String list(int ways) {
    return list(SituationSpace.sides(ways).stream().map(Direction::word).toList());
  }

  public static String list(List<String> words) {
    int last = words.size() - 1;
    return last == 0
        ? words.get(0)
        : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
  }

  private String place() {
    String maze = size.isEmpty() ? "" : " of a maze sized " + size;
    return "at " + cell + maze + " heading " + heading.word();
  }

  private String conditions() {
    if (facts.size() > MOST_FACTS) {
      return ", when " + String.join(", ", facts.subList(0, MOST_FACTS)) + " and so on";
    }
    return facts.isEmpty() ? "" : ", when " + list(facts);
  }
}
