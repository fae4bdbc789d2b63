package org.micromouse.dsl.generator.c;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.micromouse.dsl.generator.Routine;
import org.micromouse.dsl.plan.Step;

/** How much stack a step can take on an AVR. The tests hold it against what simavr measures. */
final class StackAllowance {
  /** From the step down to a rule, and from that rule down to a flood, with rows of 16 bits. */
  private static final int ENGINE = 92;

  /** A return address and the ways. */
  private static final int EACH_RULE = 3;

  /** Each group of the engine's functions can put one more frame between those. */
  private static final List<List<String>> DETOURS =
      List.of(
          List.of("extreme_ways", "ways_meeting"),
          List.of("survey_of", "follow_proof", "seal_dead_ends"));

  private static final int EACH_DETOUR = 20;

  private StackAllowance() {}

  static int bytesOf(CNames names, Pruner code) {
    long detours = DETOURS.stream().filter(group -> group.stream().anyMatch(code::keeps)).count();
    int frames = ENGINE + EACH_DETOUR * (int) detours;
    int width = names.layout().width();
    // Wider rows no longer fit the registers.
    int halves = width <= Short.SIZE ? 2 : width <= Integer.SIZE ? 3 : 4;
    return frames * halves / 2 + EACH_RULE * deepestRule(names);
  }

  private static int deepestRule(CNames names) {
    Map<String, Integer> depths = new HashMap<>();
    for (Routine routine : names.routines().all()) {
      Step step = routine.step();
      List<Step> called = step instanceof Step.Call ? List.of(step) : step.parts();
      int below =
          called.stream()
              .mapToInt(part -> depths.getOrDefault(names.routines().of(part), 0))
              .max()
              .orElse(0);
      depths.put(routine.name(), below + 1);
    }
    return depths.values().stream().max(Integer::compare).orElse(0);
  }
}
