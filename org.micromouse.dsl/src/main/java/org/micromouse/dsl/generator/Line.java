package org.micromouse.dsl.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Step;

/**
 * A line of a strategy with its number: from 1 in the order written, repeats and their lines alike.
 *
 * @param repeatsEnded how many repeats end after this line
 */
public record Line(int number, Action action, int repeatsEnded) {
  /** The lines in order, with those inside repeats. */
  public static List<Line> of(List<Action> actions) {
    List<Line> lines = new ArrayList<>();
    addAll(actions, lines);
    return lines;
  }

  /** What follows {@code by}. */
  public Optional<Step> rule() {
    if (action instanceof Action.Search search) {
      return Optional.of(search.rule());
    }
    return action instanceof Action.Explore explore
        ? Optional.of(explore.rule())
        : Optional.empty();
  }

  /** What follows {@code until}. */
  public Optional<Cond> until() {
    if (action instanceof Action.Search search) {
      return Optional.of(search.until());
    } else if (action instanceof Action.Explore explore) {
      return Optional.of(explore.until());
    }
    return action instanceof Action.RepeatUntil repeat
        ? Optional.of(repeat.until())
        : Optional.empty();
  }

  /** The line as written, in short; a repeat without its body. */
  public String text() {
    String text = Quotes.brief(action.origin());
    int body = text.indexOf('{');
    return isRepeat() && body >= 0 ? text.substring(0, body).strip() : text;
  }

  public boolean isRepeat() {
    return action instanceof Action.Repeat || action instanceof Action.RepeatUntil;
  }

  private static void addAll(List<Action> actions, List<Line> lines) {
    for (Action action : actions) {
      Line line = new Line(lines.size() + 1, action, 0);
      lines.add(line);
      if (line.isRepeat()) {
        addAll(PlanParts.linesIn(action), lines);
        Line last = lines.remove(lines.size() - 1);
        lines.add(new Line(last.number, last.action, last.repeatsEnded + 1));
      }
    }
  }
}
