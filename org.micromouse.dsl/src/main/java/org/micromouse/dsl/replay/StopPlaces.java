package org.micromouse.dsl.replay;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Node;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.grid.Ways;

/** The pieces of source text on which a breakpoint can stop a run. */
public final class StopPlaces {
  private StopPlaces() {}

  /** Each phase, rule, step, branch and table entry of a plan. */
  public static List<Origin> all(Plan plan) {
    List<Origin> places = new ArrayList<>();
    plan.rules().values().forEach(rule -> places.add(rule.origin()));
    usageOfAll(plan).all(Step.class).forEach(step -> places.add(step.origin()));
    usageOfAll(plan)
        .all(Step.Split.class)
        .forEach(split -> split.branches().forEach(branch -> places.add(branch.origin())));
    plan.strategies().stream()
        .flatMap(strategy -> Line.of(strategy.actions()).stream())
        .filter(Line::isPhase)
        .forEach(line -> places.add(line.action().origin()));
    return places;
  }

  /** The entries of all tables, several of which share a line. */
  public static List<Origin> tableEntries(Plan plan) {
    return usageOfAll(plan).all(Step.Split.class).stream()
        .filter(Step.Split::isTable)
        .flatMap(table -> table.branches().stream())
        .map(Step.Branch::origin)
        .toList();
  }

  /**
   * Those that a step of a run passes: its phase if that begins here, and all that its rule went
   * through if the mouse has a choice or is stuck.
   */
  public static List<Origin> passed(Plan plan, List<Frame> frames, int index) {
    Frame frame = frames.get(index);
    List<Origin> places = new ArrayList<>();
    if (frame.line().isEmpty()) {
      return places;
    }
    Line line = frame.line().get();
    Origin phase = line.action().origin();
    frame
        .decision()
        .filter(decision -> frame.isFork() || decision.kept() == Ways.NONE)
        .ifPresent(decision -> line.rule().ifPresent(rule -> walk(plan, decision, rule, places)));
    // A breakpoint on the phase's line means the phase, not the rule that is named there.
    places.removeIf(place -> place.file().equals(phase.file()) && place.line() == phase.line());
    if (index == 0 || !frames.get(index - 1).line().equals(frame.line())) {
      places.add(phase);
    }
    return places;
  }

  private static void walk(Plan plan, Decision decision, Step step, List<Origin> places) {
    places.add(step.origin());
    if (step instanceof Step.Call call) {
      Rule rule = plan.rule(call.ruleId());
      places.add(rule.origin());
      walk(plan, decision, rule.body(), places);
    } else if (step instanceof Step.Split split) {
      decision.steps().stream()
          .filter(trace -> trace.matched() >= 0 && trace.step().origin().equals(split.origin()))
          .map(StepTrace::matched)
          .distinct()
          .map(split.branches()::get)
          .forEach(
              branch -> {
                places.add(branch.origin());
                walk(plan, decision, branch.body(), places);
              });
    } else {
      step.parts().forEach(part -> walk(plan, decision, part, places));
    }
  }

  private static Usage usageOfAll(Plan plan) {
    List<Node> roots = new ArrayList<>(plan.rules().values());
    plan.strategies().forEach(strategy -> roots.addAll(strategy.actions()));
    return new Usage(plan, roots);
  }
}
