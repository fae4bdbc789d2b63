package org.micromouse.dsl.plan;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * An entry of a strategy laid out flat, as an engine steps through it: each line, and after the
 * body of each repeat one more entry for its end.
 *
 * @param position counted from 0
 * @param line for the end of a repeat, that repeat
 * @param partner the position of a repeat's end, or of an end's repeat; for other lines their own
 */
public record Instruction(int position, Line line, int partner) {
  /** The instructions in order. */
  public static List<Instruction> of(List<Action> actions) {
    List<Instruction> all = new ArrayList<>();
    for (Iterator<Line> lines = Line.of(actions).iterator(); lines.hasNext(); ) {
      addNext(lines, all);
    }
    return all;
  }

  public boolean isEndOfRepeat() {
    return partner < position;
  }

  private static void addNext(Iterator<Line> lines, List<Instruction> all) {
    Line line = lines.next();
    int position = all.size();
    all.add(new Instruction(position, line, position));
    for (int left = line.body().size(); left > 0; left--) {
      addNext(lines, all);
    }
    if (line.isRepeat()) {
      int end = all.size();
      all.set(position, new Instruction(position, line, end));
      all.add(new Instruction(end, line, position));
    }
  }
}
