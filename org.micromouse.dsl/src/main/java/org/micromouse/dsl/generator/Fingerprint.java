package org.micromouse.dsl.generator;

import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Definition;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Place;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Reference;
import org.micromouse.dsl.plan.RegionPlan;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.grid.Crossroad;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.motion.ContestRule;
import org.micromouse.runtime.motion.Setting;

/**
 * A checksum of what decides a strategy's moves, by which a flight log names it. It is made of the
 * language's own words, as docs/flight-logs.md lays down, and of no name in this code. Stored logs
 * depend on each word here: add words for new parts of the language, but change none.
 */
public final class Fingerprint
    implements Action.Visitor<Integer>,
        Step.Visitor<Integer>,
        Cond.Visitor<Integer>,
        Num.Visitor<Integer>,
        Cells.Visitor<Integer> {
  private static final List<Setting> SPEEDS =
      List.of(
          Setting.CELL_SIZE,
          Setting.SEARCH_SPEED,
          Setting.TOP_SPEED,
          Setting.ACCELERATION,
          Setting.SEARCH_TURN,
          Setting.TURN_45,
          Setting.TURN_90,
          Setting.TURN_135,
          Setting.TURN_180,
          Setting.DIAGONAL_90);

  private final Plan plan;
  private final StrategyPlan strategy;
  private final IdentityHashMap<Definition, Integer> named = new IdentityHashMap<>();

  private Fingerprint(Plan plan, StrategyPlan strategy) {
    this.plan = plan;
    this.strategy = strategy;
    Usage usage = new Usage(plan, strategy.actions());
    usage.constants().forEach(constant -> named.put(constant, constant.value().accept(this)));
    usage.regions().forEach(region -> named.put(region, region(region)));
    usage.contours().forEach(contour -> named.put(contour, contour(contour)));
    usage.rules().forEach(rule -> named.put(rule, rule.body().accept(this)));
  }

  public static int of(Plan plan, StrategyPlan strategy) {
    return new Fingerprint(plan, strategy).lines(strategy.actions());
  }

  private static int part(String word, int... inside) {
    StringBuilder text = new StringBuilder(word);
    for (int number : inside) {
      text.append(' ').append(number);
    }
    return Hashing.crc32().hashString(text, StandardCharsets.UTF_8).asInt();
  }

  private static int part(String word, Stream<Integer> inside) {
    return part(word, inside.mapToInt(Integer::intValue).toArray());
  }

  /** A word that is about the cell beyond a way has {@code next} before it. */
  private static String at(Place place, String word) {
    return place == Place.BEYOND ? "next " + word : word;
  }

  private int named(Reference name) {
    return Objects.requireNonNull(named.get(name.definition(plan)));
  }

  private int lines(List<Action> lines) {
    return part("lines", lines.stream().map(line -> line.accept(this)));
  }

  private int region(RegionPlan region) {
    Stream<Integer> boxes =
        region.boxes().stream()
            .map(box -> part("to", box.coordinates().stream().map(number -> number.accept(this))));
    return part(
        "region",
        Stream.concat(boxes, region.includes().stream().map(cells -> cells.accept(this))));
  }

  private int contour(Flood contour) {
    String word = contour.through() == Passages.POSSIBLE ? "flood" : "flood closed";
    return part(word, contour.target().accept(this), contour.turnWeight());
  }

  private static int speeds(RobotPlan robot) {
    return part("robot", SPEEDS.stream().map(robot.robot()::get));
  }

  private int limit(ContestRule rule) {
    return strategy.contest().contest().get(rule);
  }

  @Override
  public Integer visitSearch(Action.Search search) {
    return part("search", search.rule().accept(this), search.until().accept(this));
  }

  @Override
  public Integer visitExplore(Action.Explore explore) {
    String word = explore.returnTo() == Crossroad.NEAREST ? "explore nearest" : "explore";
    return part(word, explore.rule().accept(this), explore.until().accept(this));
  }

  @Override
  public Integer visitGo(Action.Go go) {
    return part("go", go.target().accept(this));
  }

  @Override
  public Integer visitSprint(Action.Sprint sprint) {
    String word = sprint.robot().isPresent() ? "sprint for" : "sprint";
    int target = sprint.target().accept(this);
    return switch (sprint.route()) {
      case SHORTEST -> part(word, target);
      case QUICKEST -> part(word + " quickest", target, speeds(strategy.robotOf(sprint)));
    };
  }

  @Override
  public Integer visitCompleteDeadEnds(Action.CompleteDeadEnds line) {
    return part("complete dead ends");
  }

  @Override
  public Integer visitRepeat(Action.Repeat repeat) {
    return part("repeat", repeat.times(), lines(repeat.body()));
  }

  @Override
  public Integer visitRepeatUntil(Action.RepeatUntil repeat) {
    return part("repeat until", repeat.until().accept(this), lines(repeat.body()));
  }

  @Override
  public Integer visitWhen(Action.When when) {
    return part("when", when.condition().accept(this), lines(when.body()), lines(when.otherwise()));
  }

  @Override
  public Integer visitPrefer(Step.Prefer prefer) {
    return part("prefer", prefer.conditions().stream().map(each -> each.accept(this)));
  }

  @Override
  public Integer visitExtreme(Step.Extreme extreme) {
    return part(extreme.isLowest() ? "lowest" : "highest", extreme.value().accept(this));
  }

  @Override
  public Integer visitRandom(Step.Random random) {
    return part("random", strategy.seed());
  }

  @Override
  public Integer visitChain(Step.Chain chain) {
    return part("then", chain.steps().stream().map(step -> step.accept(this)));
  }

  @Override
  public Integer visitSplit(Step.Split split) {
    return part(
        "split",
        split.branches().stream()
            .flatMap(
                branch -> Stream.of(branch.condition().accept(this), branch.body().accept(this))));
  }

  @Override
  public Integer visitCall(Step.Call call) {
    return named(call);
  }

  @Override
  public Integer visitAlways(Cond.Always always) {
    return part("any");
  }

  @Override
  public Integer visitSide(Cond.Side side) {
    return part(side.direction().word());
  }

  @Override
  public Integer visitToward(Cond.Toward toward) {
    return part(toward.heading().word());
  }

  @Override
  public Integer visitHeadingIs(Cond.HeadingIs is) {
    return part("heading " + is.heading().word());
  }

  @Override
  public Integer visitQuadrantIs(Cond.QuadrantIs is) {
    return part(
        "quadrant " + is.quadrant().word(), is.around().stream().map(cells -> cells.accept(this)));
  }

  @Override
  public Integer visitIn(Cond.In in) {
    return part(at(in.place(), "in"), in.cells().accept(this));
  }

  @Override
  public Integer visitCompare(Cond.Compare compare) {
    return part(
        compare.relation().symbol(), compare.left().accept(this), compare.right().accept(this));
  }

  @Override
  public Integer visitAnd(Cond.And and) {
    return part("and", and.operands().stream().map(each -> each.accept(this)));
  }

  @Override
  public Integer visitOr(Cond.Or or) {
    return part("or", or.operands().stream().map(each -> each.accept(this)));
  }

  @Override
  public Integer visitNot(Cond.Not not) {
    return part("not", not.operand().accept(this));
  }

  @Override
  public Integer visitOffers(Cond.Offers offers) {
    return part("offers", offers.operand().accept(this));
  }

  @Override
  public Integer visitSwitch(Cond.Switch on) {
    return part("switch", on.number());
  }

  @Override
  public Integer visitFact(Cond.Fact fact) {
    return switch (fact) {
      case EXPLORED -> part("explored");
      case PROVED -> part("proved");
      case QUICKEST_PROVED -> part("quickestProved", speeds(strategy.robot()));
    };
  }

  @Override
  public Integer visitLiteral(Num.Literal literal) {
    return part("number", literal.value());
  }

  @Override
  public Integer visitNamed(Num.Named constant) {
    return named(constant);
  }

  @Override
  public Integer visitNamed(Cells.Named region) {
    return named(region);
  }

  @Override
  public Integer visitReading(Num.Reading reading) {
    return switch (reading) {
      case WIDTH -> part("width");
      case HEIGHT -> part("height");
      case GOAL_X -> part("goalX");
      case GOAL_Y -> part("goalY");
      case X -> part("x");
      case Y -> part("y");
      case MOVES -> part("moves");
      case PHASE_MOVES -> part("phaseMoves");
      case TURN_SUM -> part("turnSum");
      case SECONDS -> part("seconds");
      case SECONDS_LEFT -> part("secondsLeft", limit(ContestRule.TIME_LIMIT));
      case RUNS_LEFT -> part("runsLeft", limit(ContestRule.RUNS));
      case CRASHES -> part("crashes");
      case WAYS -> part("ways");
      case TURN -> part("turn");
      case DRIVEN -> part("driven");
      case NEXT_X -> part("nextX");
      case NEXT_Y -> part("nextY");
    };
  }

  @Override
  public Integer visitVisits(Num.Visits visits) {
    return part(at(visits.place(), "visits"));
  }

  @Override
  public Integer visitHeight(Num.Height height) {
    return part(at(height.place(), "contour"), named(height));
  }

  @Override
  public Integer visitHeightAt(Num.HeightAt height) {
    return part("contour", named(height), height.cells().accept(this));
  }

  @Override
  public Integer visitManhattan(Num.Manhattan manhattan) {
    return part(at(manhattan.place(), "manhattan"), manhattan.target().accept(this));
  }

  @Override
  public Integer visitForecast(Num.Forecast forecast) {
    return part("forecast", forecast.samples(), strategy.seed());
  }

  @Override
  public Integer visitBinary(Num.Binary binary) {
    String word =
        switch (binary.operator()) {
          case ADD -> "+";
          case SUBTRACT -> "-";
          case MULTIPLY -> "*";
          case DIVIDE -> "/";
          case REMAINDER -> "%";
          case MIN -> "min";
          case MAX -> "max";
        };
    return part(word, binary.left().accept(this), binary.right().accept(this));
  }

  @Override
  public Integer visitUnary(Num.Unary unary) {
    String word =
        switch (unary.function()) {
          case NEGATE -> "-";
          case ABS -> "abs";
        };
    return part(word, unary.operand().accept(this));
  }

  @Override
  public Integer visitKept(Cells.Kept kept) {
    return switch (kept) {
      case GOAL -> part("goal");
      case START -> part("start");
      case UNVISITED -> part("unvisited");
      case UNDECIDED -> part("undecided");
      case QUICKEST_UNDECIDED -> part("quickestUndecided", speeds(strategy.robot()));
    };
  }

  @Override
  public Integer visitBoth(Cells.Both both) {
    return part("and", both.one().accept(this), both.other().accept(this));
  }
}
