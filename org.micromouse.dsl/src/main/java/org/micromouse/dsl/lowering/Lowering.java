package org.micromouse.dsl.lowering;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.model.ConstantDeclaration;
import org.micromouse.dsl.model.ContestDeclaration;
import org.micromouse.dsl.model.ContourDeclaration;
import org.micromouse.dsl.model.ContourOption;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.Element;
import org.micromouse.dsl.model.Expression;
import org.micromouse.dsl.model.LetDeclaration;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.model.RegionDeclaration;
import org.micromouse.dsl.model.RobotDeclaration;
import org.micromouse.dsl.model.RuleDeclaration;
import org.micromouse.dsl.model.StrategyDeclaration;
import org.micromouse.dsl.model.TestDeclaration;
import org.micromouse.dsl.model.TurnWeightOption;
import org.micromouse.dsl.model.UnknownWallsOption;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Constant;
import org.micromouse.dsl.plan.Flood;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.scoping.DocComments;
import org.micromouse.dsl.scoping.FileScope;
import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.grid.Passages;

/** Turns a linked file into its plan. */
public final class Lowering {
  private final MouseFile file;
  private final Map<String, Integer> overrides;
  private final SymbolTable symbols;

  /** The overrides replace the values of the constants with those ids. */
  public Lowering(
      MouseFile file, FileScope scope, Map<String, Integer> overrides, Reporter reporter) {
    this.file = file;
    this.overrides = overrides;
    this.symbols = new SymbolTable(file, scope, reporter);
  }

  /** Lowers elements that come after those they use. The plan is sound if nothing is reported. */
  public Plan lower(List<Element> inOrder) {
    for (Declaration declaration : EcoreUtil2.typeSelect(inOrder, Declaration.class)) {
      declare(declaration);
    }
    Arena arena = new ArenaLowering(symbols).lower(file);
    TestLowering tests = new TestLowering(symbols, arena);
    return new Plan(
        Origins.source(file).file(),
        arena,
        Collections.unmodifiableMap(symbols.constants),
        Collections.unmodifiableMap(symbols.regions),
        Collections.unmodifiableMap(symbols.contours),
        Collections.unmodifiableMap(symbols.rules),
        new RobotLowering(symbols).visible(),
        new ContestLowering(symbols).visible(),
        symbols.macros.lets(),
        strategies(),
        EcoreUtil2.typeSelect(file.getElements(), TestDeclaration.class).stream()
            .map(tests::lower)
            .toList());
  }

  private List<StrategyPlan> strategies() {
    Set<StrategyDeclaration> ownFirst =
        new LinkedHashSet<>(EcoreUtil2.typeSelect(file.getElements(), StrategyDeclaration.class));
    ownFirst.addAll(symbols.strategies.keySet());
    return ownFirst.stream().map(symbols.strategies::get).toList();
  }

  private void declare(Declaration declaration) {
    String id = symbols.id(declaration);
    if (declaration instanceof LetDeclaration let) {
      symbols.macros.check(let, () -> checkValue(let.getValue()));
    } else if (declaration instanceof RuleDeclaration rule && Macros.isMacro(rule)) {
      symbols.macros.check(rule, () -> new StepLowering(symbols).lower(rule.getBody()));
    } else if (declaration instanceof RuleDeclaration rule) {
      Step body = new StepLowering(symbols).lower(rule.getBody());
      symbols.rules.put(
          id,
          new Rule(id, rule.getName(), DocComments.of(rule), body, false, Origins.nameOf(rule)));
    } else if (declaration instanceof ConstantDeclaration constant) {
      symbols.constants.put(id, constant(id, constant));
    } else if (declaration instanceof RegionDeclaration region) {
      symbols.regions.put(id, new CellsLowering(symbols).region(region));
    } else if (declaration instanceof ContourDeclaration contour) {
      symbols.contours.put(id, contour(id, contour));
    } else if (declaration instanceof RobotDeclaration robot) {
      symbols.robots.put(robot, new RobotLowering(symbols).lower(robot));
    } else if (declaration instanceof ContestDeclaration contest) {
      symbols.contests.put(contest, new ContestLowering(symbols).lower(contest));
    } else if (declaration instanceof StrategyDeclaration strategy) {
      symbols.strategies.put(strategy, new StrategyLowering(symbols).lower(strategy));
    } else {
      throw unknown(declaration);
    }
  }

  /** For the end of a choice among the model's types, which the compiler cannot check for gaps. */
  static IllegalStateException unknown(EObject part) {
    return new IllegalStateException("the lowering does not know " + part.eClass().getName());
  }

  /** Every word is allowed here; whether it suits a use is checked at that use. */
  private void checkValue(Expression value) {
    Type type = symbols.typeOf(value);
    if (type == Type.NUMBER) {
      new NumberLowering(symbols, Context.EACH_WAY).lower(value);
    } else if (type == Type.AXIS) {
      SplitAxis.of(symbols, value);
    } else if (type != Type.QUADRANT) {
      new ConditionLowering(symbols, Context.EACH_WAY).lower(value);
    }
  }

  private Constant constant(String id, ConstantDeclaration constant) {
    NumberLowering numbers = new NumberLowering(symbols, Context.CONSTANT);
    Num value = numbers.lower(constant.getValue());
    Integer override = overrides.get(id);
    if (override != null) {
      value = new Num.Literal(override);
    } else if (numbers.isFaulty()) {
      symbols.faultyConstants.add(id);
    } else if (numbers.readsLayout()) {
      symbols.layoutConstants.add(id);
    }
    return new Constant(
        id, constant.getName(), DocComments.of(constant), value, Origins.nameOf(constant));
  }

  private Flood contour(String id, ContourDeclaration contour) {
    List<ContourOption> options = contour.getOptions();
    Cells target = new CellsLowering(symbols).lower(contour.getTarget());
    Passages through =
        GivenOnce.of(
                options, UnknownWallsOption.class, "choice for unknown walls", symbols.reporter)
            .filter(UnknownWallsOption::isClosed)
            .map(closed -> Passages.KNOWN)
            .orElse(Passages.POSSIBLE);
    int turnWeight =
        GivenOnce.of(options, TurnWeightOption.class, "turn weight", symbols.reporter)
            .map(
                option ->
                    NumberLowering.plain(
                            symbols,
                            option.getWeight(),
                            "a turn weight",
                            0,
                            Numbers.MAX_TURN_WEIGHT)
                        .orElse(0))
            .orElse(0);
    return new Flood(
        id,
        contour.getName(),
        DocComments.of(contour),
        target,
        through,
        turnWeight,
        Origins.nameOf(contour));
  }
}
