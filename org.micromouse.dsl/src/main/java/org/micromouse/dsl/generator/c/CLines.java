package org.micromouse.dsl.generator.c;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Instruction;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.StrategyPlan;

/**
 * Prints a strategy's lines as the cases of one function. So are an otherwise and the end of a
 * block.
 */
final class CLines {
  private final CStrategy strategy;
  private final CFunction function;
  private final List<Instruction> instructions;
  private final Map<Cond, String> conditions = new HashMap<>();
  private final List<String> counters = new ArrayList<>();
  private final List<String> rounds = new ArrayList<>();

  CLines(CStrategy strategy) {
    this.strategy = strategy;
    StrategyPlan plan = strategy.strategy();
    instructions = Instruction.of(plan.actions());
    String comment =
        CText.quote(plan.doc(), plan.origin(), "strategy " + plan.name())
            + "\n"
            + CText.comment("Runs one line, and tells whether that has begun a phase.");
    function = new CFunction(CFunction.Kind.LINES, "run_line", plan.origin(), comment);
    function.add("switch (line) {");
    instructions.forEach(this::addCase);
    function.add("}");
    function.add("return false;");
    strategy.define(function);
  }

  int count() {
    return instructions.size();
  }

  /** The names of the variables that count the rounds of {@code repeat N times}. */
  List<String> counters() {
    return Collections.unmodifiableList(counters);
  }

  /** The names of the variables that note how each round of {@code repeat until} began. */
  List<String> rounds() {
    return Collections.unmodifiableList(rounds);
  }

  private void addCase(Instruction instruction) {
    Line line = instruction.line();
    String comment =
        switch (instruction.part()) {
          case HEAD -> source(line);
          case OTHERWISE -> "otherwise";
          case END -> "the end of " + line.text();
        };
    function.add("  case " + caseOf(instruction.position()) + ": " + CText.comment(comment));
    for (String statement : line.action().accept(new Statements(instruction))) {
      function.add("    " + statement);
    }
  }

  private static String source(Line line) {
    return line.action().origin().fileAndLine() + ": " + line.text();
  }

  private static int caseOf(int position) {
    return position + 1;
  }

  /**
   * The function for the condition after {@code until} or {@code when}. Lines with the same one
   * share it.
   */
  private String until(Cond condition, Line line) {
    if (condition instanceof Cond.Fact fact) {
      return new CConditions(strategy, function).functionOf(fact);
    }
    return conditions.computeIfAbsent(
        condition,
        key -> {
          String wanted =
              key instanceof Cond.In in && in.cells() instanceof Cells.Kept kept
                  ? "at_" + CText.word(kept)
                  : "condition_" + line.number();
          String comment = wanted.startsWith("at_") ? "" : CText.comment(source(line));
          CFunction test =
              new CFunction(
                  CFunction.Kind.CONDITION, strategy.newName(wanted), function.position(), comment);
          test.add("return " + new CConditions(strategy, test).test(key) + ";");
          return strategy.define(test);
        });
  }

  /** The statements of a line, or of the end of a repeat. */
  private final class Statements implements Action.Visitor<List<String>> {
    private final Line line;
    private final int number;
    private final Instruction.Part part;
    private final boolean isEnd;

    /** Jumps past the next part of a block, or from the end of a repeat back into its body. */
    private final String goPastPartner;

    Statements(Instruction instruction) {
      line = instruction.line();
      number = line.number();
      part = instruction.part();
      isEnd = part == Instruction.Part.END;
      goPastPartner = "go_to_line(" + (caseOf(instruction.partner()) + 1) + ");";
    }

    @Override
    public List<String> visitSearch(Action.Search search) {
      String name = strategy.needing(Feature.SEARCH, "begin_search");
      return begin(name, rule(search.rule()), until(search.until(), line));
    }

    @Override
    public List<String> visitExplore(Action.Explore explore) {
      String crossroads =
          switch (explore.returnTo()) {
            case LATEST -> strategy.needing(Feature.EXPLORE_LATEST, "latest_crossroad");
            case NEAREST -> strategy.needing(Feature.EXPLORE_NEAREST, "crossroad_cells");
          };
      return begin("begin_explore", rule(explore.rule()), until(explore.until(), line), crossroads);
    }

    @Override
    public List<String> visitGo(Action.Go go) {
      return begin("begin_go", function.use(strategy.cells(go.target())));
    }

    @Override
    public List<String> visitSprint(Action.Sprint sprint) {
      String target = function.use(strategy.cells(sprint.target()));
      RobotPlan robot = strategy.strategy().robotOf(sprint);
      String begins =
          switch (sprint.route()) {
            case SHORTEST -> call("begin_sprint", target);
            case QUICKEST ->
                call(
                    strategy.needing(Feature.QUICKEST_SPRINT, "begin_quickest_sprint"),
                    target,
                    "&" + strategy.times(robot));
          };
      int robotNumber = strategy.strategy().robots().indexOf(robot);
      String own =
          sprint.robot().isEmpty()
              ? ""
              : strategy.needing(Feature.SPRINT_ROBOTS, " && use_robot(" + robotNumber + ")");
      return List.of("return " + begins + own + ";");
    }

    @Override
    public List<String> visitCompleteDeadEnds(Action.CompleteDeadEnds complete) {
      return List.of(strategy.needing(Feature.DEAD_ENDS, "complete_dead_ends();"), "break;");
    }

    @Override
    public List<String> visitRepeat(Action.Repeat repeat) {
      String counter = "round_" + number;
      if (isEnd) {
        return List.of(
            "if (++" + counter + " < " + repeat.times() + ") " + goPastPartner, "break;");
      }
      counters.add(strategy.needing(Feature.REPEAT, counter));
      return List.of(counter + " = 0;", "break;");
    }

    @Override
    public List<String> visitRepeatUntil(Action.RepeatUntil repeat) {
      String round = "round_" + number;
      String holds = until(repeat.until(), line) + "()";
      if (isEnd) {
        return List.of(
            "if (!" + holds + ") {",
            "  " + goPastPartner,
            "  if (note_round(&" + round + ")) end_run(MOUSE_RECURRED);",
            "}",
            "break;");
      }
      rounds.add(strategy.needing(Feature.REPEAT, strategy.needing(Feature.REPEAT_UNTIL, round)));
      return List.of(
          "if (" + holds + ") {",
          "  " + goPastPartner,
          "} else {",
          "  note_round(&" + round + ");",
          "}",
          "break;");
    }

    @Override
    public List<String> visitWhen(Action.When when) {
      return switch (part) {
        case HEAD ->
            List.of("if (!" + until(when.condition(), line) + "()) " + goPastPartner, "break;");
        case OTHERWISE -> List.of(goPastPartner, "break;");
        case END -> List.of("break;");
      };
    }

    private String rule(Step step) {
      return CRules.functionFor(strategy, step, function, "rule_of_phase" + number);
    }

    private List<String> begin(String name, String... arguments) {
      return List.of("return " + call(name, arguments) + ";");
    }

    private String call(String name, String... arguments) {
      return name + "(" + number + ", " + String.join(", ", arguments) + ")";
    }
  }
}
