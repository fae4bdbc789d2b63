package org.micromouse.dsl.generator.java;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Instruction;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Step;

/** The call by which a strategy's constructor adds one line to its program. */
record JavaPhase(Line line, JavaNames names, JavaValues values) implements Action.Visitor<String> {
  String code(Instruction.Part part) {
    return switch (part) {
      case HEAD ->
          line.action().accept(this)
              + "; "
              + JavaText.comment(line.action().origin().fileAndLine());
      case OTHERWISE -> "otherwise();";
      case END -> "end();";
    };
  }

  @Override
  public String visitSearch(Action.Search search) {
    return call("search") + showing(search.rule());
  }

  @Override
  public String visitExplore(Action.Explore explore) {
    return call("explore", "Crossroad." + explore.returnTo().name()) + showing(explore.rule());
  }

  @Override
  public String visitGo(Action.Go go) {
    return call("goTo", values.cells(go.target()));
  }

  @Override
  public String visitSprint(Action.Sprint sprint) {
    String method =
        switch (sprint.route()) {
          case SHORTEST -> "sprintTo";
          case QUICKEST -> "sprintByQuickestRoute";
        };
    String robot = sprint.robot().isEmpty() ? "" : ".forRobot(" + names.robotOf(sprint) + ")";
    return call(method, values.cells(sprint.target())) + robot;
  }

  @Override
  public String visitCompleteDeadEnds(Action.CompleteDeadEnds complete) {
    return call("completeDeadEnds");
  }

  @Override
  public String visitRepeat(Action.Repeat repeat) {
    return call("repeat", Integer.toString(repeat.times()));
  }

  @Override
  public String visitRepeatUntil(Action.RepeatUntil repeat) {
    return call("repeatUntil");
  }

  @Override
  public String visitWhen(Action.When when) {
    return call("when");
  }

  private String call(String method, String... arguments) {
    List<String> all =
        new ArrayList<>(List.of(Integer.toString(line.number()), JavaText.literal(line.text())));
    all.addAll(List.of(arguments));
    return method + "(" + String.join(", ", all) + ")";
  }

  private String showing(Step rule) {
    return names
        .usage()
        .firstContourOf(rule)
        .map(contour -> ".showing(" + names.contour(contour.id()) + ")")
        .orElse("");
  }
}
