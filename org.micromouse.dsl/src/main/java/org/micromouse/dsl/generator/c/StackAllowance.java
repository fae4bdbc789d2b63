package org.micromouse.dsl.generator.c;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.micromouse.dsl.plan.Line;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;

/** How much stack a step can take on an AVR. The tests hold it against what simavr measures. */
final class StackAllowance {
  /** From the step down to a rule, and from that rule down to a flood, with rows of 16 bits. */
  private static final int ENGINE = 92;

  /** A return address and the ways. */
  private static final int EACH_RULE = 3;

  /** One more of the engine's functions between a rule and a flood. */
  private static final int EXTRA_FRAME = 20;

  private StackAllowance() {}

  static int bytesOf(CStrategy strategy, EngineSettings settings) {
    int frames = ENGINE;
    if (strategy.functions().stream()
        .anyMatch(function -> function.kind() == CFunction.Kind.MEASURE)) {
      frames += EXTRA_FRAME;
    }
    if (settings.usesAny(
        Feature.CONTOUR_VALUES,
        Feature.VALUES_AT_CELLS,
        Feature.BOTH,
        Feature.PROVED,
        Feature.UNDECIDED,
        Feature.DEAD_ENDS)) {
      frames += EXTRA_FRAME;
    }
    int width = settings.layout().width();
    // Wider rows no longer fit the registers.
    int halves = width <= Short.SIZE ? 2 : width <= Integer.SIZE ? 3 : 4;
    return frames * halves / 2 + EACH_RULE * deepestRule(strategy);
  }

  /** How deep the steps nest, through the rules that they call. */
  private static int deepestRule(CStrategy strategy) {
    Map<String, Integer> rules = new HashMap<>();
    for (Rule rule : strategy.usage().rules()) {
      int ownCall = rule.body() instanceof Step.Call ? 1 : 0;
      rules.put(rule.id(), ownCall + depth(rule.body(), rules));
    }
    return Line.of(strategy.strategy().actions()).stream()
        .flatMap(line -> line.rule().stream())
        .mapToInt(step -> depth(step, rules))
        .max()
        .orElse(0);
  }

  private static int depth(Step step, Map<String, Integer> rules) {
    return step instanceof Step.Call call
        ? Objects.requireNonNull(rules.get(call.ruleId()))
        : 1 + step.parts().stream().mapToInt(part -> depth(part, rules)).max().orElse(0);
  }
}
