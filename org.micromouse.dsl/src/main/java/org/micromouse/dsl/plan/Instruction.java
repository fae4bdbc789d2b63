package org.micromouse.dsl.plan;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * An entry of a strategy laid out flat, as an engine steps through it: each line, and one more for
 * an {@code otherwise} and for the end of each block.
 *
 * @param position counted from 0
 * @param line for an {@code otherwise} or an end, the line that began the block
 * @param partner the position of the next part of the block, or for its end that of its head; for
 *     other lines their own
 */
public record Instruction(int position, Line line, Part part, int partner) {

  /** Which entry of its line an instruction is. */
  public enum Part {
    HEAD,
    OTHERWISE,
    END
  }

  /** The instructions in order. */
  public static List<Instruction> of(List<Action> actions) {
    List<Instruction> all = new ArrayList<>();
    addNext(actions.size(), Line.of(actions).iterator(), all);
    return all;
  }

  private static void addNext(int count, Iterator<Line> lines, List<Instruction> all) {
    for (int left = count; left > 0; left--) {
      Line line = lines.next();
      int head = all.size();
      if (!line.isBlock()) {
        all.add(new Instruction(head, line, Part.HEAD, head));
        continue;
      }
      int others = line.action() instanceof Action.When when ? when.otherwise().size() : 0;
      addPart(line, Part.HEAD, line.body().size() - others, lines, all);
      if (others > 0) {
        addPart(line, Part.OTHERWISE, others, lines, all);
      }
      all.add(new Instruction(all.size(), line, Part.END, head));
    }
  }

  private static void addPart(
      Line line, Part part, int count, Iterator<Line> lines, List<Instruction> all) {
    int position = all.size();
    all.add(new Instruction(position, line, part, position));
    addNext(count, lines, all);
    all.set(position, new Instruction(position, line, part, all.size()));
  }
}
