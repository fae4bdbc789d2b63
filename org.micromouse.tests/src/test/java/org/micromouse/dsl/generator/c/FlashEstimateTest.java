package org.micromouse.dsl.generator.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.RandomStrategies;

/**
 * Holds the estimate against avr-gcc. With {@code MOUSE_REFRESH=1} in the environment the prices
 * are first fitted again, to other random strategies than those that are checked.
 */
class FlashEstimateTest {
  private static final Path PRICES =
      Project.ROOT.resolve(
          "org.micromouse.dsl/src/main/resources/org/micromouse/dsl/generator/c/flash.txt");
  private static final List<String> SIZES =
      List.of("16 by 16", "16 by 16", "16 by 16", "20 by 17", "32 by 32");
  private static final int EXAMPLE_MARGIN = 10;
  private static final int FITTED_SEEDS = 70;
  private static final int CHECKED_SEEDS =
      Integer.parseInt(System.getenv().getOrDefault("MOUSE_SEEDS", "3"));

  @TempDir static Path folder;
  private static Map<String, Double> prices = FlashEstimate.PRICES;

  /** What the compiler made of some terms. A sample of more weight is fitted more closely. */
  private record Sample(Map<String, Integer> terms, int bytes, double weight) {}

  @BeforeAll
  static void refit() throws IOException, InterruptedException {
    if (System.getenv("MOUSE_REFRESH") == null) {
      return;
    }
    var samples = new ArrayList<Sample>();
    var loops = new ArrayList<Integer>();
    for (var name : Firmware.examples()) {
      var plan = Programs.plan(Project.example(name));
      if (CGenerator.flash(plan, plan.ownStrategies().get(0), GeneratorOptions.DEFAULT)
          .isPresent()) {
        int alone = compiled(plan, false);
        samples.add(new Sample(terms(plan), alone, 4));
        loops.add(compiled(plan, true) - alone);
        System.out.printf(
            "| `%s` | %,d | %,d |%n", name, alone, alone + loops.get(loops.size() - 1));
      }
    }
    for (int seed = 0; seed < FITTED_SEEDS; seed++) {
      var plan = random(-1 - seed);
      samples.add(new Sample(terms(plan), compiled(plan, false), 1));
    }
    prices = fit(samples);
    prices.put(FlashEstimate.LOOP, loops.stream().mapToInt(bytes -> bytes).average().orElseThrow());
    var lines =
        new ArrayList<>(
            List.of("# Bytes of flash for each term. FlashEstimateTest writes this file."));
    prices.forEach((term, price) -> lines.add(term + "=" + Math.round(price * 10) / 10.0));
    Files.writeString(PRICES, String.join("\n", lines) + "\n");
  }

  @Test
  void examplesAreWithinTheMargin() throws IOException, InterruptedException {
    for (var name : List.of("flood", "prover", "flood-completion", "centre")) {
      var plan = Programs.plan(Project.example(name));
      assertClose(
          name, EXAMPLE_MARGIN, compiled(plan, false), FlashEstimate.price(terms(plan), prices));
    }
  }

  @Test
  void theLeastRobotStaysSmall() throws IOException, InterruptedException {
    assertThat(compiled(Programs.plan(Project.example("flood")), false)).isLessThanOrEqualTo(3200);
    assertThat(compiled(Programs.plan(Project.example("prover")), false)).isLessThanOrEqualTo(4200);
  }

  @Test
  void theRollingLoopIsWithinTheMargin() throws IOException, InterruptedException {
    var plan = Programs.plan(Project.example("prover"));
    var terms = terms(plan);
    terms.put(FlashEstimate.LOOP, 1);
    assertClose("prover", EXAMPLE_MARGIN, compiled(plan, true), FlashEstimate.price(terms, prices));
  }

  @Test
  void soIsCodeThatSetsItsMaze() throws IOException, InterruptedException {
    for (var name : List.of("flood", "prover")) {
      var plan = Programs.plan(Project.example(name));
      var options = RuntimeMazeTest.OPTIONS;
      var said = CGenerator.flash(plan, plan.ownStrategies().get(0), options).orElseThrow();
      assertClose(name, EXAMPLE_MARGIN, Chip.flashOf(plan, options, false, folder), said.alone());
      assertClose(name, EXAMPLE_MARGIN, Chip.flashOf(plan, options, true, folder), said.withLoop());
    }
  }

  @Test
  void soAreRandomStrategiesThatWereNotFitted() throws IOException, InterruptedException {
    for (int seed = 0; seed < CHECKED_SEEDS; seed++) {
      var plan = random(seed);
      assertClose(
          "seed " + seed,
          FlashEstimate.MARGIN_PERCENT,
          compiled(plan, false),
          FlashEstimate.price(terms(plan), prices));
    }
  }

  private static void assertClose(String what, int percent, double compiled, double estimate) {
    assertThat(compiled).as(what).isCloseTo(estimate, withinPercentage(percent));
  }

  private static Plan random(int seed) {
    var size = SIZES.get(Math.floorMod(seed, SIZES.size()));
    return Programs.plan(RandomStrategies.program(seed) + "maze { size " + size + " }");
  }

  private static Map<String, Integer> terms(Plan plan) {
    return FlashEstimate.terms(
        CGenerator.module(plan, plan.ownStrategies().get(0), GeneratorOptions.DEFAULT));
  }

  private static int compiled(Plan plan, boolean withLoop)
      throws IOException, InterruptedException {
    return Chip.flashOf(plan, GeneratorOptions.DEFAULT, withLoop, folder);
  }

  /** Least squares of the relative errors, one price at a time, and none below zero. */
  private static Map<String, Double> fit(List<Sample> samples) {
    var fitted = new TreeMap<String, Double>();
    samples.forEach(sample -> sample.terms().keySet().forEach(term -> fitted.put(term, 0.0)));
    for (int round = 0; round < 1000; round++) {
      for (var price : fitted.entrySet()) {
        double slope = 0;
        double curvature = Double.MIN_NORMAL;
        for (var sample : samples) {
          int count = sample.terms().getOrDefault(price.getKey(), 0);
          double weight = sample.weight() * count / sample.bytes() / sample.bytes();
          slope +=
              count == 0
                  ? 0
                  : weight * (sample.bytes() - FlashEstimate.price(sample.terms(), fitted));
          curvature += weight * count;
        }
        price.setValue(Math.max(0, price.getValue() + slope / curvature));
      }
    }
    return fitted;
  }
}
