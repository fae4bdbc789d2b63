package org.micromouse.dsl.generator;

import com.google.common.hash.Hashing;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Definition;
import org.micromouse.dsl.plan.Input;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Reference;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.motion.ContestRule;
import org.micromouse.runtime.motion.Setting;

/**
 * A checksum of what decides a strategy's moves, by which a flight log names it. Comments, layout,
 * names and unused declarations do not count, nor does the maze, which the log holds. Stored logs
 * depend on it, so the names and the order of the parts of the plan's records must stay.
 */
public final class Fingerprint {
  private final Plan plan;
  private final IdentityHashMap<Definition, Integer> numbers = new IdentityHashMap<>();
  private final StringBuilder text = new StringBuilder();

  private Fingerprint(Plan plan) {
    this.plan = plan;
  }

  public static int of(Plan plan, StrategyPlan strategy) {
    Fingerprint print = new Fingerprint(plan);
    Usage usage = new Usage(plan, strategy.actions());
    List<Definition> definitions = usage.all(Definition.class);
    definitions.forEach(definition -> print.numbers.put(definition, print.numbers.size()));
    print.add(strategy.actions());
    print.add(definitions);
    if (!usage.all(Step.Random.class).isEmpty() || !usage.all(Num.Forecast.class).isEmpty()) {
      print.add(strategy.seed());
    }
    if (usage.reads(Input.CLOCK)) {
      print.add(strategy.contest().contest().get(ContestRule.TIME_LIMIT));
    }
    if (usage.reads(Input.RUNS)) {
      print.add(strategy.contest().contest().get(ContestRule.RUNS));
    }
    if (usage.needsRobot()) {
      print.addSpeeds(strategy.robot());
      usage.all(Action.Sprint.class).forEach(sprint -> print.addSpeeds(strategy.robotOf(sprint)));
    }
    return Hashing.crc32().hashString(print.text, StandardCharsets.UTF_8).asInt();
  }

  private void addSpeeds(RobotPlan robot) {
    for (Setting setting : Setting.values()) {
      add(setting == Setting.SKIDS ? 0 : robot.robot().get(setting));
    }
  }

  private void add(Object part) {
    if (part instanceof List<?> list) {
      text.append('[');
      list.forEach(this::add);
      text.append(']');
    } else if (part instanceof Optional<?> optional) {
      optional.ifPresent(this::add);
    } else if (part instanceof RobotPlan) {
      text.append("robot ");
    } else if (part instanceof Enum<?> word) {
      text.append(word.name()).append(' ');
    } else if (part instanceof Integer) {
      text.append(part).append(' ');
    } else if (part instanceof Record node && !(part instanceof Origin)) {
      addRecord(node);
    }
  }

  private void addRecord(Record node) {
    text.append(node.getClass().getSimpleName()).append('(');
    if (node instanceof Reference reference) {
      text.append(numbers.get(reference.definition(plan))).append(' ');
    }
    try {
      for (RecordComponent component : node.getClass().getRecordComponents()) {
        add(component.getAccessor().invoke(node));
      }
    } catch (ReflectiveOperationException impossible) {
      throw new IllegalStateException(impossible);
    }
    text.append(')');
  }
}
