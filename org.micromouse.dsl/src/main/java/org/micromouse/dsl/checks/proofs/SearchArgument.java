package org.micromouse.dsl.checks.proofs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.space.SituationSpace;
import org.micromouse.dsl.checks.space.WayView;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Input;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Relation;
import org.micromouse.dsl.plan.Step;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;

/**
 * Shows that a search ends. A maze has only so many walls to find, so a search that went on for
 * ever would in the end learn nothing more, and circle through some set of visited cells. Each
 * argument picks one cell of that circle and shows that the rule would leave the circle there.
 */
final class SearchArgument {
  private static final Reason TIME_RUNS_OUT =
      Reason.of("a count or a clock that only grows ends the phase");

  private static final Reason LEAST_USED =
      new Reason(
          "the mouse cannot circle for ever, since the counts on a circle would grow until a way out"
              + " of it was preferred",
          true);

  private final LineFormulas phase;
  private final Step rule;
  private final Logic logic;
  private final Map<List<Object>, Reason> reasons = new HashMap<>();
  private final Map<List<Object>, List<Detour>> detours = new HashMap<>();

  /** Where the rule may take a fork's detour, of these ways. */
  private record Detour(int situations, int ways) {}

  /** Which cell a fork is: any at all, or one of a circle. */
  private enum Where {
    ANYWHERE,
    ON_CIRCLE
  }

  SearchArgument(LineFormulas phase, Logic logic) {
    this.phase = phase;
    this.logic = logic;
    rule = phase.line.rule().orElseThrow();
  }

  /**
   * Why the search cannot go on for ever once the map no longer changes.
   *
   * @param places the mouse may be in, all with the same map
   */
  Reason whyItEnds(List<Knowledge> places) throws Obstacle {
    LineFormulas.Setting setting = phase.setting(places.get(0));
    int goingOn = goingOn(places);
    boolean isExplored = places.get(0).has(Knowledge.EXPLORED);
    List<Object> key = List.of(setting.values(), goingOn, isExplored);
    Reason reason = reasons.get(key);
    if (reason == null) {
      reason = argue(setting, goingOn, isExplored);
      reasons.put(key, reason);
    }
    return reason;
  }

  /** Whether each move into a visited cell is one along a shortest route that the map hopes for. */
  boolean takesShortestRouteToGoal(List<Knowledge> places) {
    return phase.usage.contours().stream()
        .filter(it -> it.target() == Cells.Kept.GOAL && it.through() == Passages.POSSIBLE)
        .filter(it -> it.turnWeight() == 0)
        .anyMatch(it -> alwaysDescends(phase.setting(places.get(0)), it, goingOn(places)));
  }

  private int goingOn(List<Knowledge> places) {
    return places.stream().mapToInt(phase::goingOn).reduce(Logic.FALSE, logic::or);
  }

  private Reason argue(LineFormulas.Setting setting, int goingOn, boolean isExplored)
      throws Obstacle {
    List<Flood> contours = phase.usage.contours();
    for (Flood contour : contours) {
      if (alwaysDescends(setting, contour, goingOn)) {
        return Reason.of(
            "every move enters a new cell or goes down `%s`, and a maze has only so many walls to find"
                .formatted(contour.name()));
      }
    }
    int circle = logic.and(goingOn, phase.isCircling(setting.values()));
    if (!logic.isPossible(circle)) {
      return TIME_RUNS_OUT;
    }
    // What one contour shows of the circle may settle another, so each is tried twice.
    List<Detour> suspects = List.of();
    for (int i = 0; i < 2 * contours.size(); i++) {
      Flood contour = contours.get(i % contours.size());
      if (hasWayDown(setting, contour, circle)) {
        List<Detour> open = possible(detours(setting, contour, Where.ON_CIRCLE), circle);
        if (open.isEmpty()) {
          return Reason.of(
              ("the mouse cannot circle for ever, since it would leave the circle where `%s` is"
                      + " lowest, and a maze has only so many walls to find")
                  .formatted(contour.name()));
        }
        suspects = suspects.isEmpty() ? open : suspects;
        circle = logic.and(circle, isAboveLowest(setting, contour, open));
      }
    }
    if (leavesByCounts(setting, goingOn, isExplored)) {
      return LEAST_USED;
    }
    throw new Obstacle(
        phase.line.action().origin(),
        "the search ends",
        suspects.stream().findFirst().map(it -> setting.space().witness(it.situations, it.ways)));
  }

  private boolean alwaysDescends(LineFormulas.Setting setting, Flood contour, int situations) {
    return hasWayDown(setting, contour, situations)
        && possible(detours(setting, contour, Where.ANYWHERE), situations).isEmpty();
  }

  private boolean hasWayDown(LineFormulas.Setting setting, Flood contour, int situations) {
    Term here = here(setting, contour);
    int hasNone =
        logic.or(
            logic.compare(here, Relation.EQUAL, 1),
            logic.compare(here, Relation.EQUAL, Numbers.UNREACHABLE));
    return !logic.isPossible(logic.and(situations, hasNone));
  }

  /** The circle's lowest cell must allow a detour, so no cell of the circle lies below those. */
  private int isAboveLowest(LineFormulas.Setting setting, Flood contour, List<Detour> open) {
    Term here = here(setting, contour);
    int anywhere = open.stream().mapToInt(Detour::situations).reduce(Logic.FALSE, logic::or);
    return logic.compare(here, Relation.AT_LEAST, logic.least(here, anywhere));
  }

  /** A circle that lacks a cell within reach has a way out, and that way's counts stand still. */
  private boolean leavesByCounts(LineFormulas.Setting setting, int goingOn, boolean isExplored) {
    boolean lacksCell =
        !isExplored
            || !logic.isPossible(logic.and(goingOn, phase.isAt(Cells.Kept.GOAL)))
            || !logic.isPossible(logic.and(goingOn, phase.isAt(Cells.Kept.START)));
    if (!lacksCell || !(phase.usage.reads(Input.VISITS) || phase.usage.reads(Input.DRIVEN))) {
      return false;
    }
    // A rule that will not turn round for a lower count piles visits up to their cap, even in
    // 16x16.
    int exits = phase.usage.reads(Input.VISITS) ? Ways.ANY : Ways.ANY & ~Ways.BACK;
    for (Direction exit : SituationSpace.sides(exits)) {
      for (Direction detour : SituationSpace.sides(Ways.ANY & ~exit.bit())) {
        Fork fork = Fork.onCounts(setting.values(), exit, detour);
        if (!possible(detours(setting, fork, Where.ON_CIRCLE), goingOn).isEmpty()) {
          return false;
        }
      }
    }
    return true;
  }

  /** Over every pair of sides. The mouse came from a cell of the circle, so no exit lies behind. */
  private List<Detour> detours(LineFormulas.Setting setting, Flood contour, Where where) {
    List<Object> key = List.of(setting.values(), contour, where);
    List<Detour> all = detours.get(key);
    if (all == null) {
      all = new ArrayList<>();
      // With a turn weight the circle is one of cells and headings, and turning round can leave it.
      boolean mayBeBehind = where == Where.ANYWHERE || contour.turnWeight() > 0;
      for (Direction exit : SituationSpace.sides(mayBeBehind ? Ways.ANY : Ways.ANY & ~Ways.BACK)) {
        for (Direction detour : SituationSpace.sides(Ways.ANY & ~exit.bit())) {
          Fork fork =
              Fork.onContour(setting.values(), contour, exit, detour, where == Where.ON_CIRCLE);
          all.addAll(detours(setting, fork, where));
        }
      }
      detours.put(key, all);
    }
    return all;
  }

  private List<Detour> detours(LineFormulas.Setting setting, Fork fork, Where where) {
    SituationSpace space = setting.space().with(fork);
    int needed = fork.exit.bit() | fork.detour.bit();
    int given = space.conditions().isVisited(fork.detour);
    if (where == Where.ON_CIRCLE) {
      needed |= Ways.BACK;
      given = logic.and(given, space.conditions().isVisited(Direction.BACK));
      given = logic.and(given, phase.isCircling(fork));
      given = logic.and(given, phase.isWorn(fork, fork.detour));
      given = logic.and(given, phase.isWorn(fork, Direction.BACK));
    }
    List<Detour> found = new ArrayList<>();
    for (int ways = needed; ways < SituationSpace.SETS; ways = (ways + 1) | needed) {
      int[] keeps = space.effects().keeps(rule, ways);
      int taken = Logic.FALSE;
      for (int kept = ways; kept != Ways.NONE; kept = (kept - 1) & ways) {
        taken = Ways.first(kept) == fork.detour.bit() ? logic.or(taken, keeps[kept]) : taken;
      }
      taken = logic.and(taken, given);
      if (taken != Logic.FALSE) {
        found.add(new Detour(logic.and(taken, space.positions().canOffer(ways)), ways));
      }
    }
    return found;
  }

  private List<Detour> possible(List<Detour> all, int situations) {
    return all.stream()
        .map(it -> new Detour(logic.and(it.situations, situations), it.ways))
        .filter(it -> logic.isPossible(it.situations))
        .toList();
  }

  private static Term here(LineFormulas.Setting setting, Flood contour) {
    return setting.values().contourValue(contour, WayView.PLAIN, Place.HERE);
  }
}
