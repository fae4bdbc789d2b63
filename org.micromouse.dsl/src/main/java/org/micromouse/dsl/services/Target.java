package org.micromouse.dsl.services;

import java.util.List;
import org.micromouse.dsl.generator.GeneratedFile;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.generator.c.CGenerator;
import org.micromouse.dsl.generator.java.JavaGenerator;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;

/** The languages that strategies compile to. */
public enum Target {
  JAVA,
  C;

  /**
   * The files for some strategies of a plan.
   *
   * @throws org.micromouse.dsl.generator.GeneratorException if this target cannot express one
   */
  public List<GeneratedFile> generate(
      Plan plan, List<StrategyPlan> strategies, GeneratorOptions options) {
    return switch (this) {
      case JAVA -> JavaGenerator.files(plan, strategies, options);
      case C -> CGenerator.files(plan, strategies, options);
    };
  }
}
