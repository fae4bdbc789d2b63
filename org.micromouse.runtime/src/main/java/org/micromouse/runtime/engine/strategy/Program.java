package org.micromouse.runtime.engine.strategy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.strategy.Phase.Kind;
import org.micromouse.runtime.grid.Crossroad;

/** The lines of a strategy, in order. Each takes its number and its text. */
public final class Program {
  final List<Phase> lines = new ArrayList<>();
  int seed = 1;
  private final Deque<Integer> openRepeats = new ArrayDeque<>();

  Program() {}

  public void seed(int value) {
    seed = value;
  }

  public Phase search(int number, String text) {
    return add(Kind.SEARCH, number, text);
  }

  public Phase explore(int number, String text, Crossroad returnTo) {
    Phase phase = add(Kind.EXPLORE, number, text);
    phase.returnTo = returnTo;
    return phase;
  }

  public void goTo(int number, String text, CellSet target) {
    add(Kind.GO, number, text).target = target;
  }

  public void sprintTo(int number, String text, CellSet target) {
    add(Kind.SPRINT, number, text).target = target;
  }

  /** For a strategy that has named its robot with {@link Situation#quickest}. */
  public void sprintByQuickestRoute(int number, String text, CellSet target) {
    Phase phase = add(Kind.SPRINT, number, text);
    phase.target = target;
    phase.byQuickestRoute = true;
  }

  public void completeDeadEnds(int number, String text) {
    add(Kind.COMPLETE_DEAD_ENDS, number, text);
  }

  /** Repeats the lines up to the matching {@link #endRepeat}. */
  public void repeat(int number, String text, int times) {
    openRepeats.push(lines.size());
    add(Kind.REPEAT, number, text).times = times;
  }

  /** Repeats the lines up to the matching {@link #endRepeat}. */
  public void repeatUntil(int number, String text) {
    openRepeats.push(lines.size());
    add(Kind.REPEAT_UNTIL, number, text);
  }

  public void endRepeat() {
    int position = openRepeats.pop();
    Phase head = lines.get(position);
    head.otherEnd = lines.size();
    add(Kind.END_REPEAT, head.number(), head.text()).otherEnd = position;
  }

  private Phase add(Kind kind, int number, String text) {
    Phase phase = new Phase(kind, number, text);
    lines.add(phase);
    return phase;
  }
}
