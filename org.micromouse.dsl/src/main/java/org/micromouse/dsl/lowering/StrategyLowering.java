package org.micromouse.dsl.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.limits.Limits;
import org.micromouse.dsl.model.BudgetStatement;
import org.micromouse.dsl.model.CompleteStatement;
import org.micromouse.dsl.model.ExploreStatement;
import org.micromouse.dsl.model.Expression;
import org.micromouse.dsl.model.GoStatement;
import org.micromouse.dsl.model.OtherwiseBlock;
import org.micromouse.dsl.model.RepeatStatement;
import org.micromouse.dsl.model.RuleStep;
import org.micromouse.dsl.model.SearchStatement;
import org.micromouse.dsl.model.SeedStatement;
import org.micromouse.dsl.model.SprintStatement;
import org.micromouse.dsl.model.Statement;
import org.micromouse.dsl.model.StrategyDeclaration;
import org.micromouse.dsl.model.WhenStatement;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.ContestPlan;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.scoping.DocComments;
import org.micromouse.runtime.grid.Crossroad;
import org.micromouse.runtime.motion.Robot;
import org.micromouse.runtime.motion.Setting;

/** Lowers a strategy and its lines. */
final class StrategyLowering {
  private final SymbolTable symbols;
  private final Reporter reporter;

  StrategyLowering(SymbolTable symbols) {
    this.symbols = symbols;
    this.reporter = symbols.reporter;
  }

  StrategyPlan lower(StrategyDeclaration strategy) {
    Origin name = Origins.nameOf(strategy);
    int seed =
        GivenOnce.of(strategy.getStatements(), SeedStatement.class, "seed", reporter)
            .map(line -> NumberLowering.plain(symbols, line.getValue()).orElse(0))
            .orElse(StrategyPlan.DEFAULT_SEED);
    Optional<StrategyPlan.RamBudget> budget =
        GivenOnce.of(strategy.getStatements(), BudgetStatement.class, "RAM budget", reporter)
            .map(this::budget);
    List<Action> actions =
        block(
            strategy, strategy.getStatements(), "the strategy `" + strategy.getName() + "`", name);
    RobotPlan robot = new RobotLowering(symbols).orDefault(strategy.getRobot());
    ContestPlan rules = new ContestLowering(symbols).orDefault(strategy.getContest());
    ContestPlan contest =
        new ContestPlan(rules.name(), rules.contest(), strategy.getContest() == null);
    StrategyPlan plan =
        new StrategyPlan(
            strategy.getName(),
            DocComments.of(strategy),
            seed,
            robot,
            false,
            contest,
            budget,
            actions,
            name);
    Line.of(actions).forEach(line -> checkCellSize(line, plan));
    return plan;
  }

  private void checkCellSize(Line line, StrategyPlan strategy) {
    if (line.action() instanceof Action.Sprint sprint && sprint.robot().isPresent()) {
      RobotPlan own = sprint.robot().get();
      int size = own.robot().get(Setting.CELL_SIZE);
      if (size != Robot.CELLS_OF_THE_MAZE
          && size != strategy.robot().robot().get(Setting.CELL_SIZE)) {
        reporter.report(
            Code.BAD_ROBOT,
            sprint.origin(),
            "`"
                + own.name()
                + "` is for cells of "
                + size
                + " mm, but the strategy's robot `"
                + strategy.robot().name()
                + "` is not",
            "a sprint is in the same maze as the rest, so give the `cellSize` in the strategy's robot or contest");
      }
    }
  }

  private StrategyPlan.RamBudget budget(BudgetStatement line) {
    OptionalInt bytes =
        NumberLowering.plain(symbols, line.getBytes(), "a RAM budget", 1, Integer.MAX_VALUE);
    return new StrategyPlan.RamBudget(bytes.orElse(1), Origins.of(line));
  }

  private List<Action> block(
      EObject owner, List<Statement> statements, String what, Origin origin) {
    List<Action> actions = new ArrayList<>();
    for (Statement statement : statements) {
      if (!(statement instanceof SeedStatement || statement instanceof BudgetStatement)) {
        actions.add(action(statement));
      } else if (!(statement.eContainer() instanceof StrategyDeclaration)) {
        reporter.report(
            Code.MISPLACED,
            statement,
            (statement instanceof SeedStatement ? "a seed" : "a RAM budget")
                + " holds for the whole run, so it cannot stand in a `"
                + (statement.eContainer() instanceof RepeatStatement ? "repeat" : "when")
                + "`",
            "move it to the top of the strategy");
      }
    }
    boolean mustMove = !(owner instanceof WhenStatement || owner instanceof OtherwiseBlock);
    if (mustMove
        ? Line.of(actions).stream()
            .noneMatch(
                line ->
                    line.isPhase() || (line.isBlock() && !(line.action() instanceof Action.When)))
        : statements.isEmpty()) {
      reporter.report(
          Code.EMPTY_BLOCK,
          origin,
          what + " has no line that moves the mouse",
          "add one, such as `explore by rightHand until at goal`");
    }
    return List.copyOf(actions);
  }

  private Action action(Statement statement) {
    Origin origin = Origins.of(statement);
    if (statement instanceof SearchStatement search) {
      return new Action.Search(rule(search.getRule()), until(search.getUntil()), origin);
    } else if (statement instanceof ExploreStatement explore) {
      Crossroad returnTo = explore.isNearest() ? Crossroad.NEAREST : Crossroad.LATEST;
      return new Action.Explore(
          rule(explore.getRule()), until(explore.getUntil()), returnTo, origin);
    } else if (statement instanceof GoStatement go) {
      return new Action.Go(new CellsLowering(symbols).lower(go.getTarget()), origin);
    } else if (statement instanceof SprintStatement sprint) {
      Action.Best route = sprint.isQuickest() ? Action.Best.QUICKEST : Action.Best.SHORTEST;
      Optional<RobotPlan> robot =
          Optional.ofNullable(sprint.getRobot()).map(new RobotLowering(symbols)::of);
      return new Action.Sprint(
          new CellsLowering(symbols).lower(sprint.getTarget()), route, robot, origin);
    } else if (statement instanceof WhenStatement when) {
      return when(when, origin);
    } else if (statement instanceof RepeatStatement repeat) {
      return repeat(repeat, origin);
    } else if (statement instanceof CompleteStatement) {
      return new Action.CompleteDeadEnds(origin);
    }
    throw Lowering.unknown(statement);
  }

  private Action when(WhenStatement when, Origin origin) {
    OtherwiseBlock other = when.getOtherwise();
    return new Action.When(
        until(when.getCondition()),
        block(when, when.getStatements(), "this `when`", origin),
        other == null
            ? List.of()
            : block(other, other.getStatements(), "this `otherwise`", Origins.of(other)),
        origin);
  }

  private Action repeat(RepeatStatement repeat, Origin origin) {
    List<Action> body = block(repeat, repeat.getStatements(), "this `repeat`", origin);
    if (repeat.getUntil() != null) {
      return new Action.RepeatUntil(until(repeat.getUntil()), body, origin);
    }
    OptionalInt times =
        NumberLowering.plain(symbols, repeat.getCount(), "a repeat count", 1, Limits.REPEATS);
    return new Action.Repeat(times.orElse(1), body, origin);
  }

  private Step rule(RuleStep step) {
    return new StepLowering(symbols).lower(step);
  }

  private Cond until(Expression condition) {
    return new ConditionLowering(symbols, Context.UNTIL).lower(condition);
  }
}
