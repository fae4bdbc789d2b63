package org.micromouse.dsl.generator.c;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.generator.GeneratedFile;
import org.micromouse.dsl.generator.GeneratorException;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.generator.Identifiers;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;

/**
 * Makes a header and a source file of each strategy, and the engine's header that they share. They
 * need nothing but a C99 compiler.
 */
public final class CGenerator {
  private CGenerator() {}

  /**
   * The files that users ship.
   *
   * @throws GeneratorException if C cannot express a strategy
   */
  public static List<GeneratedFile> files(
      Plan plan, List<StrategyPlan> strategies, GeneratorOptions options) {
    List<GeneratedFile> files = new ArrayList<>();
    for (StrategyPlan strategy : strategies) {
      CModule module = module(plan, strategy, options);
      String name = module.getName();
      files.add(new GeneratedFile(name + ".h", module.header()));
      files.add(new GeneratedFile(name + ".c", module.source()));
    }
    if (!files.isEmpty()) {
      files.add(CEngine.file());
    }
    return files;
  }

  /**
   * The RAM that a strategy's C needs.
   *
   * @throws GeneratorException if C cannot express the strategy
   */
  public static RamUse ramUse(Plan plan, StrategyPlan strategy, GeneratorOptions options) {
    return module(plan, strategy, options).ramUse();
  }

  /**
   * The flash that a strategy's C takes on an ATmega328P, unless it needs a 32-bit chip.
   *
   * @throws GeneratorException if C cannot express the strategy
   */
  public static Optional<FlashEstimate> flash(
      Plan plan, StrategyPlan strategy, GeneratorOptions options) {
    return FlashEstimate.of(module(plan, strategy, options));
  }

  static CModule module(Plan plan, StrategyPlan strategy, GeneratorOptions options) {
    String name = Identifiers.fileName(plan, strategy, options, CText::moduleName);
    return new CModule(plan, strategy, name, options);
  }
}
