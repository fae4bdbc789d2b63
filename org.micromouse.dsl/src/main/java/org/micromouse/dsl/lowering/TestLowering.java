package org.micromouse.dsl.lowering;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Fixes;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Spelling;
import org.micromouse.dsl.model.FigureBound;
import org.micromouse.dsl.model.ModelPackage;
import org.micromouse.dsl.model.NameExpression;
import org.micromouse.dsl.model.RuleExpectation;
import org.micromouse.dsl.model.RunExpectation;
import org.micromouse.dsl.model.TestDeclaration;
import org.micromouse.dsl.model.TestExpectation;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Expectation;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.TestPlan;
import org.micromouse.dsl.scoping.FilePaths;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Outcome;
import org.micromouse.runtime.grid.Ways;

/** Lowers {@code test} blocks, once the rules and strategies that they use are lowered. */
final class TestLowering {
  private static final Cell CLEAR_OF_OUTER_WALLS = new Cell(1, 1);
  private static final int FENCE = "```".length();

  private final SymbolTable symbols;
  private final Arena arena;

  TestLowering(SymbolTable symbols, Arena arena) {
    this.symbols = symbols;
    this.arena = arena;
  }

  TestPlan lower(TestDeclaration test) {
    Origin title = Origins.of(test, ModelPackage.Literals.TEST_DECLARATION__TITLE);
    if (test.getExpectations().isEmpty()) {
      symbols.reporter.report(
          Code.EMPTY_BLOCK,
          title,
          "this test expects nothing",
          "add a line such as `rule rightHand offered front, right chooses right`");
    }
    List<Expectation> expectations = new ArrayList<>();
    for (TestExpectation line : test.getExpectations()) {
      if (line instanceof RuleExpectation choice) {
        expectations.add(choice(choice));
      } else {
        result((RunExpectation) line).ifPresent(expectations::add);
      }
    }
    return new TestPlan(test.getTitle(), List.copyOf(expectations), title);
  }

  private Expectation choice(RuleExpectation line) {
    Cell cell =
        Optional.ofNullable(line.getCell())
            .flatMap(
                written ->
                    new CellsLowering(symbols)
                        .plainCell(written, ArenaLowering.bounds(arena.size())))
            .orElse(CLEAR_OF_OUTER_WALLS);
    Heading heading =
        Optional.ofNullable(line.getHeading())
            .flatMap(new WordCheck(symbols)::heading)
            .orElse(Heading.NORTH);
    if (!line.isKeeps() && line.getExpected().size() > 1) {
      symbols.reporter.report(
          Code.WRONG_TYPE,
          line.getExpected().get(1),
          "a rule `chooses` just one way",
          "to name all that it leaves, write `keeps`");
    }
    return new Expectation.Choice(
        new StepLowering(symbols).ruleId(line.getCall()),
        cell,
        heading,
        ways(line.getOffered()),
        line.isKeeps() ? Expectation.Claim.KEEPS : Expectation.Claim.CHOOSES,
        ways(line.getExpected()),
        Origins.of(line));
  }

  private int ways(List<NameExpression> sides) {
    int ways = Ways.NONE;
    for (NameExpression side : sides) {
      ways |=
          new WordCheck(symbols)
              .choice(side, Type.SIDE)
              .map(word -> Direction.valueOf(word.name()).bit())
              .orElse(Ways.NONE);
    }
    return ways;
  }

  private Optional<Expectation> result(RunExpectation line) {
    Expectation.MazeSource maze = maze(line);
    Outcome outcome = outcome(line);
    List<Expectation.Bound> bounds = line.getBounds().stream().map(this::bound).toList();
    return Optional.ofNullable(symbols.strategies.get(line.getStrategy()))
        .map(strategy -> new Expectation.Result(strategy, maze, outcome, bounds, Origins.of(line)));
  }

  private Expectation.MazeSource maze(RunExpectation line) {
    if (line.getPath() == null) {
      Origin origin = Origins.of(line, ModelPackage.Literals.RUN_EXPECTATION__DRAWING);
      return new Expectation.MazeDrawing(
          origin.text().substring(FENCE, origin.length() - FENCE), origin);
    }
    Origin origin = Origins.of(line, ModelPackage.Literals.RUN_EXPECTATION__PATH);
    Optional<Path> path = FilePaths.resolve(origin.file(), line.getPath());
    if (path.isEmpty()) {
      symbols.reporter.report(Code.BAD_MAZE, origin, "no file can have this name", "");
    }
    return new Expectation.MazeFile(path.orElse(origin.file()), origin);
  }

  private Outcome outcome(RunExpectation line) {
    List<String> words = Arrays.stream(Outcome.values()).map(Outcome::word).toList();
    int index = words.indexOf(line.getOutcome());
    if (index < 0) {
      Origin origin = Origins.of(line, ModelPackage.Literals.RUN_EXPECTATION__OUTCOME);
      Optional<String> meant = Spelling.nearest(line.getOutcome(), words);
      symbols.reporter.report(
          Code.UNKNOWN_NAME,
          origin,
          "no run ends as `" + line.getOutcome() + "`" + meant.map(Spelling::didYouMean).orElse(""),
          "use one of " + String.join(", ", words),
          meant.stream().map(word -> Fixes.replace(origin, word)).toArray(Fix[]::new));
    }
    return List.of(Outcome.values()).get(Math.max(0, index));
  }

  private Expectation.Bound bound(FigureBound bound) {
    return new Expectation.Bound(
        bound.isSprint() ? Expectation.Figure.SPRINT_MOVES : Expectation.Figure.SEARCH_MOVES,
        ConditionLowering.relation(bound.getOperator()),
        NumberLowering.plain(symbols, bound.getValue()).orElse(0),
        Origins.of(bound));
  }
}
