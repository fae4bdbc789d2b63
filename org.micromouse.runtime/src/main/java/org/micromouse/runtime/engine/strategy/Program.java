package org.micromouse.runtime.engine.strategy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.map.CellSet;
import org.micromouse.runtime.engine.strategy.Phase.Kind;
import org.micromouse.runtime.grid.Crossroad;
import org.micromouse.runtime.motion.Contest;
import org.micromouse.runtime.motion.NamedRobot;

/** The lines of a strategy, in order. Each takes its number and its text. */
public final class Program {
  final List<Phase> lines = new ArrayList<>();
  int seed = 1;
  int fingerprint;
  @Nullable NamedRobot robot;
  @Nullable Contest contest;

  private final Deque<Integer> openBlocks = new ArrayDeque<>();

  Program() {}

  /** Names the strategy's robot and its contest. */
  public void runs(NamedRobot with, Contest in) {
    robot = with;
    contest = in;
  }

  /** What a flight log knows the strategy by. */
  public void fingerprint(int value) {
    fingerprint = value;
  }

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

  public Phase sprintTo(int number, String text, CellSet target) {
    Phase phase = add(Kind.SPRINT, number, text);
    phase.target = target;
    return phase;
  }

  /** For a strategy that has named its robot with {@link Situation#quickest}. */
  public Phase sprintByQuickestRoute(int number, String text, CellSet target) {
    Phase phase = sprintTo(number, text, target);
    phase.byQuickestRoute = true;
    return phase;
  }

  public void completeDeadEnds(int number, String text) {
    add(Kind.COMPLETE_DEAD_ENDS, number, text);
  }

  /** Repeats the lines up to the matching {@link #end}. */
  public void repeat(int number, String text, int times) {
    openBlocks.push(lines.size());
    add(Kind.REPEAT, number, text).times = times;
  }

  /** Repeats the lines up to the matching {@link #end}. */
  public void repeatUntil(int number, String text) {
    openBlocks.push(lines.size());
    add(Kind.REPEAT_UNTIL, number, text);
  }

  /**
   * Runs the lines up to the matching {@link #otherwise} or {@link #end} if its condition holds.
   */
  public void when(int number, String text) {
    openBlocks.push(lines.size());
    add(Kind.WHEN, number, text);
  }

  public void otherwise() {
    close(Kind.OTHERWISE);
    openBlocks.push(lines.size() - 1);
  }

  public void end() {
    Kind open = lines.get(openBlocks.element()).kind();
    close(open == Kind.WHEN || open == Kind.OTHERWISE ? Kind.END_WHEN : Kind.END_REPEAT);
  }

  private void close(Kind kind) {
    int position = openBlocks.pop();
    Phase head = lines.get(position);
    head.otherEnd = lines.size();
    add(kind, head.number(), head.text()).otherEnd = position;
  }

  private Phase add(Kind kind, int number, String text) {
    Phase phase = new Phase(kind, number, text);
    lines.add(phase);
    return phase;
  }
}
