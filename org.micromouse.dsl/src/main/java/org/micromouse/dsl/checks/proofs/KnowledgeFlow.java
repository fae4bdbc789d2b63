package org.micromouse.dsl.checks.proofs;

import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.space.SituationSpace;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Input;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;

/**
 * Carries what the mouse may know from each line of a strategy to the next, and shows on the way
 * that every line ends well.
 */
final class KnowledgeFlow {
  private static final Reason EXPLORE_ENDS =
      Reason.of("`explore` keeps entering new cells, and a maze has only so many");

  private static final Reason ROUTE_IS_KNOWN = Reason.of("the route is known by then");

  private static final Reason ROUNDS_END =
      Reason.of("rounds that found nothing new would make the condition true");

  private static final Reason SESSION_ENDS =
      Reason.of("the rounds use up the runs or the time, or make the condition true");

  private final SituationSpace space;
  private final Logic logic;
  private final StrategyPlan strategy;
  private final boolean sealsDeadEnds;
  private final IdentityHashMap<Action, LineFormulas> formulas = new IdentityHashMap<>();
  private final IdentityHashMap<Action, SearchArgument> searches = new IdentityHashMap<>();
  private final Map<Reason, Set<Integer>> reasons = new LinkedHashMap<>();
  private final List<Knowledge> possible;

  KnowledgeFlow(SituationSpace space, StrategyPlan strategy) {
    this.space = space;
    this.strategy = strategy;
    logic = space.logic();
    List<Line> lines = Line.of(strategy.actions());
    lines.forEach(line -> formulas.put(line.action(), new LineFormulas(space, strategy, line)));
    sealsDeadEnds = lines.stream().anyMatch(it -> it.action() instanceof Action.CompleteDeadEnds);
    LineFormulas any = formulas(lines.get(0).action());
    possible =
        Knowledge.ALL.stream().filter(known -> logic.isPossible(any.placeOf(known))).toList();
  }

  /** All that the mouse may know after the last line. */
  Set<Knowledge> atTheEnd() throws Obstacle {
    if (sealsDeadEnds && new Usage(space.plan(), strategy.actions()).needsRobot()) {
      ProofLimits.requireNoQuickestProof(space.plan(), strategy);
    }
    Set<Knowledge> first =
        select(
            known ->
                known.has(Knowledge.AT_START)
                    && known.has(Knowledge.AT_GOAL) == known.has(Knowledge.BEEN_IN_GOAL)
                    && !known.has(Knowledge.SPRINTED_BEST));
    Set<Knowledge> last = after(strategy.actions(), first, Round.ANY);
    ProofLimits.requireFewPhases(strategy.actions(), 1);
    new StepCount(strategy, space.plan().arena().typical(), this::formulas, possible)
        .requireWithinLimit();
    ProofLimits.requireNoRetries(strategy);
    return last;
  }

  /** Each reason that was used, with the numbers of its lines in the file. */
  Map<Reason, Set<Integer>> reasons() {
    return reasons;
  }

  private Set<Knowledge> after(List<Action> actions, Set<Knowledge> before, Round round)
      throws Obstacle {
    Set<Knowledge> known = before;
    for (Action action : actions) {
      space.budget().spend(possible.size());
      known = action.accept(new Follower(known, round)).get();
    }
    return known;
  }

  /** A phase that searches or explores. The latter also ends when nothing is left to explore. */
  private Set<Knowledge> afterRule(
      Action action, Set<Knowledge> before, Round round, boolean explores) throws Obstacle {
    LineFormulas phase = formulas(action);
    int time = round.time(phase, logic);
    int atOnce = logic.and(time, phase.phaseBegins());
    Predicate<Knowledge> isDone = known -> explores && known.has(Knowledge.EXPLORED);
    Set<Knowledge> after = filter(before, it -> isDone.test(it) || phase.canEnd(it, atOnce));
    Set<Knowledge> setOut = filter(before, it -> !isDone.test(it) && phase.canGoOn(it, atOnce));
    if (round.mayLearn() && !setOut.isEmpty()) {
      Set<Knowledge> asked =
          filter(later(setOut, round), it -> !isDone.test(it) && phase.canGoOn(it, time));
      new WayArgument(phase, logic).check(asked);
      if (explores) {
        note(EXPLORE_ENDS, action);
      } else {
        for (List<Knowledge> places : byMap(asked)) {
          note(search(action).whyItEnds(places), action);
        }
      }
    }
    for (Knowledge first : setOut) {
      Set<Knowledge> ends =
          filter(later(Set.of(first), round), it -> isDone.test(it) || phase.canEnd(it, time));
      if (round.drivesWithoutLearning() && !explores && provesOnArrival(action, first)) {
        ends.removeIf(it -> it.has(Knowledge.AT_GOAL) && !it.has(Knowledge.PROVED));
      }
      after.addAll(ends);
    }
    return after;
  }

  /** A walk from the start down the hoped-for route, with no news on the way, proves that route. */
  private boolean provesOnArrival(Action search, Knowledge first) {
    List<Knowledge> places =
        List.copyOf(
            later(Set.of(first), new Round(Round.Motion.DRIVES_WITHOUT_LEARNING, Round.Runs.ANY)));
    return first.has(Knowledge.AT_START) && search(search).takesShortestRouteToGoal(places);
  }

  /** A {@code go to} or a {@code sprint}. */
  private Set<Knowledge> afterRoute(Action action, Cells target, Set<Knowledge> before, Round round)
      throws Obstacle {
    LineFormulas phase = formulas(action);
    if (round.mayLearn() && !before.isEmpty()) {
      if (!before.stream().allMatch(known -> knowsRoute(phase, known, target))) {
        throw new Obstacle(action.origin(), "a route is known by then");
      }
      note(ROUTE_IS_KNOWN, action);
    }
    if (round.mayLearn() && action instanceof Action.Go && target == Cells.Kept.UNVISITED) {
      // Only the last cell is new, so the mouse cannot pass through the goal on its first visit.
      Set<Knowledge> after = later(filter(before, it -> it.has(Knowledge.BEEN_IN_GOAL)), round);
      after.addAll(
          filter(
              later(before, round),
              it -> it.has(Knowledge.AT_GOAL) || !it.has(Knowledge.BEEN_IN_GOAL)));
      return after;
    }
    if (!target.isFixed()) {
      // The mouse arrives in a cell that is new to it.
      return round.mayLearn() ? later(before, round) : new LinkedHashSet<>();
    }
    int isThere = phase.isAt(target);
    Set<Knowledge> setOut =
        filter(before, it -> logic.isPossible(logic.andNot(phase.placeOf(it), isThere)));
    Set<Knowledge> after = later(setOut, round);
    after.addAll(before);
    return filter(after, it -> logic.isPossible(logic.and(phase.placeOf(it), isThere)));
  }

  private boolean knowsRoute(LineFormulas phase, Knowledge known, Cells target) {
    if (target instanceof Cells.Kept kept) {
      return known.knowsRouteTo(kept);
    } else if (!target.isFixed()) {
      return false;
    }
    return holdsAll(phase, target, Cells.Kept.START)
        || (known.has(Knowledge.ROUTE_KNOWN) && holdsAll(phase, target, Cells.Kept.GOAL));
  }

  private boolean holdsAll(LineFormulas phase, Cells whole, Cells part) {
    return !logic.isPossible(logic.andNot(phase.isAt(part), phase.isAt(whole)));
  }

  private Set<Knowledge> afterSprint(Action.Sprint sprint, Set<Knowledge> before, Round round)
      throws Obstacle {
    LineFormulas phase = formulas(sprint);
    Cells target = sprint.target();
    boolean isToGoal =
        target.isFixed()
            && holdsAll(phase, target, Cells.Kept.GOAL)
            && holdsAll(phase, Cells.Kept.GOAL, target);
    boolean isForProvedRobot =
        strategy.robotOf(sprint).robot().isAsQuickAs(strategy.robot().robot());
    int proofOfQuickest = isForProvedRobot ? Knowledge.QUICKEST_PROVED : Knowledge.EXPLORED;
    Set<Knowledge> after = new LinkedHashSet<>();
    for (Knowledge first : before) {
      if (round.runs() == Round.Runs.NONE_BEGUN
          && first.has(Knowledge.AT_START | Knowledge.AT_GOAL)) {
        continue;
      }
      if (sprint.robot().isPresent() && ProofLimits.canSkid(strategy, sprint)) {
        after.addAll(filter(later(Set.of(first), round), it -> it.has(Knowledge.AT_START)));
      }
      boolean isBest =
          isToGoal
              && switch (sprint.route()) {
                case SHORTEST -> first.has(Knowledge.PROVED);
                case QUICKEST -> first.has(proofOfQuickest) && !sealsDeadEnds;
              };
      for (Knowledge last : afterRoute(sprint, target, Set.of(first), round)) {
        boolean isTimed = first.has(Knowledge.AT_START) && last.has(Knowledge.AT_GOAL);
        // A timed run to the start makes no move, since that lies in the goal.
        boolean wasBest = isBest || (target == Cells.Kept.START && first.has(Knowledge.AT_GOAL));
        after.add(isTimed ? last.with(Knowledge.SPRINTED_BEST, wasBest) : last);
      }
    }
    return after;
  }

  private Set<Knowledge> afterRounds(Action.Repeat repeat, Set<Knowledge> before, Round round)
      throws Obstacle {
    Set<Knowledge> known = before;
    for (int i = 0; i < repeat.times(); i++) {
      Set<Knowledge> next = after(repeat.body(), known, round);
      if (next.equals(known)) {
        break;
      }
      known = next;
    }
    return known;
  }

  private Set<Knowledge> afterRounds(Action.RepeatUntil repeat, Set<Knowledge> before, Round round)
      throws Obstacle {
    LineFormulas line = formulas(repeat);
    Set<Knowledge> tested = new LinkedHashSet<>(before);
    Set<Knowledge> goingOn;
    do {
      goingOn = filter(tested, known -> line.canGoOn(known, Logic.TRUE));
    } while (tested.addAll(after(repeat.body(), goingOn, round)));
    if (round.mayLearn() && !goingOn.isEmpty()) {
      for (Round.Motion motion :
          List.of(Round.Motion.DRIVES_WITHOUT_LEARNING, Round.Motion.STANDS_STILL)) {
        boolean countsRuns =
            line.usage.reads(Input.RUNS) && ProofLimits.canUseAllRuns(strategy, motion);
        for (Round.Runs runs :
            countsRuns
                ? List.of(Round.Runs.ALL_USED, Round.Runs.NONE_BEGUN)
                : List.of(Round.Runs.ANY)) {
          requireEnd(repeat, goingOn, new Round(motion, runs));
        }
      }
      note(
          line.usage.reads(Input.RUNS) || line.usage.reads(Input.CLOCK) ? SESSION_ENDS : ROUNDS_END,
          repeat);
    }
    return filter(tested, known -> line.canEnd(known, Logic.TRUE));
  }

  private Set<Knowledge> afterBranches(Action.When when, Set<Knowledge> before, Round round)
      throws Obstacle {
    LineFormulas line = formulas(when);
    int time = round.time(line, logic);
    Set<Knowledge> after = after(when.body(), filter(before, it -> line.canEnd(it, time)), round);
    after.addAll(after(when.otherwise(), filter(before, it -> line.canGoOn(it, time)), round));
    return after;
  }

  /** Drops what no such round leads to, until nothing is left with which to go on for ever. */
  private void requireEnd(Action.RepeatUntil repeat, Set<Knowledge> first, Round round)
      throws Obstacle {
    int time = round.time(formulas(repeat), logic);
    Set<Knowledge> endless = filter(first, known -> formulas(repeat).canGoOn(known, time));
    while (!endless.isEmpty()) {
      if (!endless.retainAll(after(repeat.body(), endless, round))) {
        throw new Obstacle(repeat.origin(), "the rounds come to an end");
      }
    }
  }

  /** What the mouse may know after some more moves. */
  private Set<Knowledge> later(Set<Knowledge> before, Round round) {
    space.budget().spend(before.size());
    return select(after -> before.stream().anyMatch(known -> round.canLead(known, after)));
  }

  private void note(Reason reason, Action action) {
    reasons.computeIfAbsent(reason, first -> new TreeSet<>()).add(action.origin().line());
  }

  private LineFormulas formulas(Action action) {
    return Objects.requireNonNull(formulas.get(action));
  }

  private SearchArgument search(Action action) {
    return searches.computeIfAbsent(action, first -> new SearchArgument(formulas(action), logic));
  }

  private static Collection<List<Knowledge>> byMap(Set<Knowledge> all) {
    return all.stream()
        .collect(
            Collectors.groupingBy(Knowledge::withoutPlace, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private Set<Knowledge> select(Predicate<Knowledge> test) {
    return filter(possible, test);
  }

  private static Set<Knowledge> filter(Collection<Knowledge> all, Predicate<Knowledge> test) {
    return all.stream().filter(test).collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** The work of following one line; a visitor's own methods cannot throw an obstacle. */
  private interface Following {
    Set<Knowledge> get() throws Obstacle;
  }

  private final class Follower implements Action.Visitor<Following> {
    private final Set<Knowledge> before;
    private final Round round;

    Follower(Set<Knowledge> before, Round round) {
      this.before = before;
      this.round = round;
    }

    @Override
    public Following visitSearch(Action.Search search) {
      return () -> afterRule(search, before, round, false);
    }

    @Override
    public Following visitExplore(Action.Explore explore) {
      return () -> afterRule(explore, before, round, true);
    }

    @Override
    public Following visitGo(Action.Go go) {
      return () -> afterRoute(go, go.target(), before, round);
    }

    @Override
    public Following visitSprint(Action.Sprint sprint) {
      return () -> afterSprint(sprint, before, round);
    }

    /** Sealing can leave nothing to explore. */
    @Override
    public Following visitCompleteDeadEnds(Action.CompleteDeadEnds complete) {
      return () -> select(after -> before.stream().anyMatch(known -> known.canSealInto(after)));
    }

    @Override
    public Following visitRepeat(Action.Repeat repeat) {
      return () -> afterRounds(repeat, before, round);
    }

    @Override
    public Following visitRepeatUntil(Action.RepeatUntil repeat) {
      return () -> afterRounds(repeat, before, round);
    }

    @Override
    public Following visitWhen(Action.When when) {
      return () -> afterBranches(when, before, round);
    }
  }
}
