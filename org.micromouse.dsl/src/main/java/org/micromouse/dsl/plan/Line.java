package org.micromouse.dsl.plan;

import static java.util.Optional.empty;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A line of a strategy, with the parts that several kinds of action have.
 *
 * @param number from 1 in the order written, blocks and their lines alike
 * @param rule what follows {@code by}
 * @param condition what follows {@code until} or {@code when}
 * @param target what follows {@code to}, in a phase that drives a known route
 */
public record Line(
    int number,
    Action action,
    Optional<Step> rule,
    Optional<Cond> condition,
    Optional<Cells> target,
    boolean isBlock) {
  /** The lines in order, with those inside blocks. */
  public static List<Line> of(List<Action> actions) {
    List<Line> lines = new ArrayList<>();
    addAll(actions, lines);
    return lines;
  }

  /** The actions directly inside this line. */
  public List<Action> body() {
    return action.children(Action.class);
  }

  /** Whether the line is a phase, which moves the mouse. */
  public boolean isPhase() {
    return rule.isPresent() || target.isPresent();
  }

  /** The line as written, in short; a block without its body. */
  public String text() {
    String text = action.origin().brief();
    int body = text.indexOf('{');
    return isBlock && body >= 0 ? text.substring(0, body).strip() : text;
  }

  private static void addAll(List<Action> actions, List<Line> lines) {
    for (Action action : actions) {
      Line line = action.accept(new Maker(lines.size() + 1));
      lines.add(line);
      addAll(line.body(), lines);
    }
  }

  private record Maker(int number) implements Action.Visitor<Line> {
    @Override
    public Line visitSearch(Action.Search search) {
      return byRule(search, search.rule(), search.until());
    }

    @Override
    public Line visitExplore(Action.Explore explore) {
      return byRule(explore, explore.rule(), explore.until());
    }

    @Override
    public Line visitGo(Action.Go go) {
      return toTarget(go, go.target());
    }

    @Override
    public Line visitSprint(Action.Sprint sprint) {
      return toTarget(sprint, sprint.target());
    }

    @Override
    public Line visitCompleteDeadEnds(Action.CompleteDeadEnds complete) {
      return new Line(number, complete, empty(), empty(), empty(), false);
    }

    @Override
    public Line visitRepeat(Action.Repeat repeat) {
      return new Line(number, repeat, empty(), empty(), empty(), true);
    }

    @Override
    public Line visitRepeatUntil(Action.RepeatUntil repeat) {
      return new Line(number, repeat, empty(), Optional.of(repeat.until()), empty(), true);
    }

    @Override
    public Line visitWhen(Action.When when) {
      return new Line(number, when, empty(), Optional.of(when.condition()), empty(), true);
    }

    private Line byRule(Action action, Step rule, Cond until) {
      return new Line(number, action, Optional.of(rule), Optional.of(until), empty(), false);
    }

    private Line toTarget(Action action, Cells target) {
      return new Line(number, action, empty(), empty(), Optional.of(target), false);
    }
  }
}
