package org.micromouse.dsl.checks.proofs;

import java.util.List;
import java.util.function.Function;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Input;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.motion.ContestRule;

/** Adds up the moves and the lines that a strategy's counts ask for, since each has a limit. */
final class StepCount {
  private final StrategyPlan strategy;
  private final Function<Action, LineFormulas> formulas;
  private final List<Knowledge> possible;
  private final int cells;
  private long moves;
  private long lines;

  /** A count of the whole run, such as the clock, is waited for only once. */
  private long longestWait;

  /**
   * How often a line is run.
   *
   * @param counted by the numbers of rounds and of runs alone
   * @param driving with the rounds that each find something new
   * @param all with the rounds that wait for a count of the whole run
   */
  private record Times(long counted, long driving, long all) {}

  StepCount(
      StrategyPlan strategy,
      Layout expected,
      Function<Action, LineFormulas> formulas,
      List<Knowledge> possible) {
    this.strategy = strategy;
    this.formulas = formulas;
    this.possible = possible;
    cells = expected.width() * expected.height();
  }

  void requireWithinLimit() throws Obstacle {
    add(strategy.actions(), new Times(1, 1, 1));
  }

  private void add(List<Action> actions, Times times) throws Obstacle {
    for (Action action : actions) {
      LineFormulas line = formulas.apply(action);
      lines += times.all;
      if (action instanceof Action.When when) {
        addLongerBranch(when, times);
      } else if (action instanceof Action.Repeat repeat) {
        int n = repeat.times();
        addRounds(repeat.body(), new Times(n * times.counted, n * times.driving, n * times.all));
      } else if (action instanceof Action.RepeatUntil repeat) {
        longestWait = Math.max(longestWait, line.waitInRun());
        addRounds(repeat.body(), rounds(line, times));
      } else if (action instanceof Action.Search) {
        longestWait = Math.max(longestWait, line.waitInRun());
        moves += Math.max(times.driving * line.waitInPhase(possible), routes(line, times));
      } else if (line.line.isPhase()) {
        moves += times.counted * cells;
      }
      if (moves + longestWait >= Numbers.MAX_MOVES || lines > Numbers.MAX_MOVES) {
        throw new Obstacle(
            action.origin(), "the moves and lines so far add up to less than the limit of steps");
      }
    }
  }

  private long routes(LineFormulas search, Times times) {
    return search.isCapped(possible) ? 0 : times.counted * cells;
  }

  private void addRounds(List<Action> body, Times times) throws Obstacle {
    lines += times.all;
    add(body, times);
  }

  private void addLongerBranch(Action.When when, Times times) throws Obstacle {
    lines += times.all;
    long movesBefore = moves;
    long linesBefore = lines;
    add(when.body(), times);
    long movesAfter = moves;
    long linesAfter = lines;
    moves = movesBefore;
    lines = linesBefore;
    add(when.otherwise(), times);
    moves = Math.max(moves, movesAfter);
    lines = Math.max(lines, linesAfter);
  }

  /** Runs, cells and moves are used up only once, so these rounds add to those around them. */
  private Times rounds(LineFormulas repeat, Times outer) {
    int runs =
        repeat.usage.reads(Input.RUNS) ? strategy.contest().contest().get(ContestRule.RUNS) : 0;
    boolean endsByRuns = runs > 0 && endsOnce(repeat, repeat.noRunIsLeft());
    boolean waits = repeat.waitInRun() > 0;
    int learning = endsByRuns || (waits && endsOnce(repeat, repeat.runIsLong())) ? 0 : cells;
    long waiting = waits && !endsByRuns ? repeat.roundsWaited(possible) : 0;
    return new Times(
        outer.counted + runs,
        outer.driving + runs + learning,
        outer.all + runs + learning + waiting);
  }

  private boolean endsOnce(LineFormulas repeat, int time) {
    return possible.stream().noneMatch(known -> repeat.canGoOn(known, time));
  }
}
