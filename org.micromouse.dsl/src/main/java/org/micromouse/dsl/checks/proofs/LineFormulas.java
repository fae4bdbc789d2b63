package org.micromouse.dsl.checks.proofs;

import static org.micromouse.runtime.motion.Setting.TOP_SPEED;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.space.ConditionFormulas;
import org.micromouse.dsl.checks.space.RunTimeValues;
import org.micromouse.dsl.checks.space.SituationSpace;
import org.micromouse.dsl.checks.space.WayView;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Input;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Node;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Relation;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.motion.ContestRule;
import org.micromouse.runtime.motion.Robot;

/**
 * Says in formulas what some {@link Knowledge} means for the rule and the condition of one line.
 */
final class LineFormulas {
  /**
   * A count of moves that a mouse which goes on for ever has passed. A rule that waits for a
   * greater one is not proved, as it might wait until the limit of steps.
   */
  private static final int MANY_MOVES = 2_000;

  /** The same for the visits to a cell, and the drives through a passage. */
  private static final int MANY_VISITS = 16;

  /** The same for a rule that waits for the clock, which a quick robot hardly moves in a cell. */
  private static final int MOVES_FOR_CLOCK = Numbers.MAX_MOVES / 2;

  final Line line;
  final Usage usage;
  private final SituationSpace base;
  private final Logic logic;
  private final StrategyPlan strategy;
  private final Map<Map<Flood, ContourValues.Reach>, Setting> settings = new HashMap<>();
  private final Map<Knowledge, Moment> moments = new HashMap<>();

  /** The run-time values that one reach of each contour gives, and the situations over them. */
  record Setting(ContourValues values, SituationSpace space) {}

  /**
   * The situations that agree with some knowledge.
   *
   * @param ends where the line's condition holds
   */
  record Moment(Setting setting, int situations, int ends) {}

  LineFormulas(SituationSpace base, StrategyPlan strategy, Line line) {
    this.strategy = strategy;
    this.base = base;
    this.line = line;
    logic = base.logic();
    usage =
        new Usage(
            base.plan(),
            Stream.<Node>concat(line.rule().stream(), line.condition().stream()).toList());
  }

  /** Whether the line's condition can hold, at a time that the formula allows. */
  boolean canEnd(Knowledge known, int time) {
    Moment moment = moment(known);
    return logic.isPossible(logic.and(logic.and(moment.ends, time), moment.situations));
  }

  boolean canGoOn(Knowledge known, int time) {
    return logic.isPossible(logic.and(goingOn(known), time));
  }

  /** The situations in which the line's condition does not hold. */
  int goingOn(Knowledge known) {
    Moment moment = moment(known);
    return logic.andNot(moment.situations, moment.ends);
  }

  Setting setting(Knowledge known) {
    return moment(known).setting;
  }

  /** The mouse has its own cell in some fixed cells. */
  int isAt(Cells cells) {
    return base.positions().isIn(cells, WayView.PLAIN, Place.HERE);
  }

  /** The mouse is at the start and in the goal just where the knowledge says so. */
  int placeOf(Knowledge known) {
    return logic.and(
        iff(isAt(Cells.Kept.START), known.has(Knowledge.AT_START)),
        iff(isAt(Cells.Kept.GOAL), known.has(Knowledge.AT_GOAL)));
  }

  int phaseBegins() {
    return logic.compare(new RunTimeValues(logic.terms()).phaseMoves(), Relation.EQUAL, 0);
  }

  int runIsLong() {
    RunTimeValues values = new RunTimeValues(logic.terms());
    int formula = logic.compare(values.moves(), Relation.AT_LEAST, MANY_MOVES);
    if (usage.reads(Input.CLOCK)) {
      int passed = leastSeconds(MOVES_FOR_CLOCK);
      int left = Math.max(0, strategy.contest().contest().get(ContestRule.TIME_LIMIT) - passed);
      formula = logic.and(formula, logic.compare(values.seconds(), Relation.AT_LEAST, passed));
      formula = logic.and(formula, logic.compare(values.secondsLeft(), Relation.AT_MOST, left));
    }
    return formula;
  }

  /** The most moves for which the line may wait on a count of the whole run. */
  int waitInRun() {
    if (usage.reads(Input.CLOCK)) {
      return MOVES_FOR_CLOCK;
    }
    return usage.has(Num.Reading.MOVES) ? MANY_MOVES : 0;
  }

  /** The most moves for which the line may wait on {@code phaseMoves}, each time that it is run. */
  long waitInPhase(List<Knowledge> all) {
    return usage.has(Num.Reading.PHASE_MOVES)
        ? cap(new RunTimeValues(logic.terms()).phaseMoves(), all)
        : 0;
  }

  /** Whether {@code phaseMoves} ends the phase, wherever the mouse is. */
  boolean isCapped(List<Knowledge> all) {
    return usage.has(Num.Reading.PHASE_MOVES) && waitInPhase(all) <= MANY_MOVES;
  }

  /** The rounds of one move each for which a {@code repeat} may wait. */
  long roundsWaited(List<Knowledge> all) {
    return cap(new RunTimeValues(logic.terms()).moves(), all);
  }

  /** The count at which the line is sure to end, or one more than a proof would wait for. */
  private long cap(Term count, List<Knowledge> all) {
    int goesOn = all.stream().mapToInt(this::goingOn).reduce(Logic.FALSE, logic::or);
    if (logic.isPossible(logic.and(goesOn, logic.compare(count, Relation.AT_LEAST, MANY_MOVES)))) {
      return MANY_MOVES + 1;
    }
    return logic.isPossible(goesOn) ? logic.greatest(count, goesOn) + 1 : 0;
  }

  int noRunIsLeft() {
    return logic.compare(new RunTimeValues(logic.terms()).runsLeft(), Relation.EQUAL, 0);
  }

  /** On a diagonal, at top speed, in the smallest cells, a move is still over 0.7 cells long. */
  private int leastSeconds(int moves) {
    long least = Numbers.MAX_SECONDS;
    for (RobotPlan each : strategy.robots()) {
      Robot robot = each.robot();
      long millimetres = 7L * moves * robot.cellSizeIn(Layout.MAX_SIDE, Layout.MAX_SIDE) / 10;
      least = Math.min(least, millimetres / robot.get(TOP_SPEED));
    }
    return (int) least;
  }

  /** The phase has gone on for long, and the mouse has been in its cell again and again. */
  int isCircling(RunTimeValues values) {
    return logic.and(
        logic.and(runIsLong(), logic.compare(values.phaseMoves(), Relation.AT_LEAST, MANY_MOVES)),
        isMany(values.visits(WayView.PLAIN, Place.HERE)));
  }

  /** The mouse has taken the way on this side again and again. */
  int isWorn(RunTimeValues values, Direction side) {
    WayView view = WayView.of(side);
    return logic.and(isMany(values.visits(view, Place.BEYOND)), isMany(values.driven(view)));
  }

  private int isMany(Term count) {
    return logic.compare(count, Relation.AT_LEAST, MANY_VISITS);
  }

  private Moment moment(Knowledge known) {
    Moment moment = moments.get(known);
    if (moment == null) {
      Map<Flood, ContourValues.Reach> reach = new LinkedHashMap<>();
      usage.contours().forEach(it -> reach.put(it, ContourValues.reachOf(it, known)));
      Setting setting = settings.computeIfAbsent(reach, this::newSetting);
      ConditionFormulas conditions = setting.space.conditions();
      int ends = line.condition().map(conditions::holds).orElse(Logic.FALSE);
      moment = new Moment(setting, situations(known, setting), ends);
      moments.put(known, moment);
    }
    return moment;
  }

  private Setting newSetting(Map<Flood, ContourValues.Reach> reach) {
    ContourValues values = new ContourValues(logic.terms(), reach);
    return new Setting(values, base.with(values));
  }

  private int situations(Knowledge known, Setting setting) {
    int formula = placeOf(known);
    for (Cond.Fact fact : usage.all(Cond.Fact.class)) {
      int holds = base.conditions().holds(fact);
      formula = logic.and(formula, iff(holds, known.has(Knowledge.bitOf(fact))));
    }
    for (Flood contour : usage.contours()) {
      if (contour.target().isFixed()) {
        Term here = setting.values.contourValue(contour, WayView.PLAIN, Place.HERE);
        int isOne = logic.compare(here, Relation.EQUAL, 1);
        formula = logic.and(formula, logic.choose(isAt(contour.target()), isOne, logic.not(isOne)));
      }
    }
    return logic.and(formula, routeLengths(known));
  }

  /** What the map shows of the values of contours that join the start and the goal. */
  private int routeLengths(Knowledge known) {
    RunTimeValues values = new RunTimeValues(logic.terms());
    List<Term> foundLengths = new ArrayList<>();
    List<Term> hopedLengths = new ArrayList<>();
    int formula = Logic.TRUE;
    for (Num.HeightAt height : usage.all(Num.HeightAt.class)) {
      Flood contour = base.plan().contour(height.contourId());
      if (RunTimeValues.joinsStartAndGoal(contour, height.cells())) {
        Term value = values.contourValueAt(contour, height.cells());
        if (contour.through() == Passages.KNOWN) {
          int exists = logic.compare(value, Relation.LESS, Numbers.UNREACHABLE);
          formula = logic.and(formula, iff(exists, known.has(Knowledge.ROUTE_KNOWN)));
        }
        if (contour.turnWeight() == 0) {
          (contour.through() == Passages.KNOWN ? foundLengths : hopedLengths).add(value);
        }
      }
    }
    Relation relation = known.has(Knowledge.PROVED) ? Relation.EQUAL : Relation.GREATER;
    for (Term found : foundLengths) {
      for (Term hoped : hopedLengths) {
        // The solver does not see by itself that a missing route makes the difference large.
        int gap =
            known.has(Knowledge.ROUTE_KNOWN)
                ? 0
                : (int) (Numbers.UNREACHABLE - 1 - hoped.range().high());
        formula =
            logic.and(formula, logic.compare(found, relation, logic.terms().plus(hoped, gap)));
      }
    }
    return formula;
  }

  private int iff(int formula, boolean holds) {
    return holds ? formula : logic.not(formula);
  }
}
