package org.micromouse.dsl.generator.java;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.generator.GeneratedFile;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.generator.Identifiers;
import org.micromouse.dsl.generator.Routine;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;

/** Makes a Java class of each strategy. The code is plain enough for Janino to compile. */
public final class JavaGenerator {
  private JavaGenerator() {}

  /** Whether each step reports what it kept. */
  public enum Build {
    PLAIN,
    TRACED,
    /** Plain, for trying rules: no phase is set up, so any number of them fits the constructor. */
    RULES
  }

  /** A class, and what the step numbers of a traced build stand for. */
  public record Source(String className, String text, List<Routine> routines) {}

  /** The files that users ship. */
  public static List<GeneratedFile> files(
      Plan plan, List<StrategyPlan> strategies, GeneratorOptions options) {
    String folder = options.javaPackage().isEmpty() ? "" : options.javaPackage() + ".";
    List<GeneratedFile> files = new ArrayList<>();
    for (StrategyPlan strategy : strategies) {
      String name = Identifiers.fileName(plan, strategy, options, JavaText::className);
      Source source = source(plan, strategy, name, options, Build.PLAIN);
      files.add(new GeneratedFile(folder.replace('.', '/') + name + ".java", source.text()));
    }
    return files;
  }

  /** The same class as {@link #files} gives, for compiling in memory. */
  public static Source source(Plan plan, StrategyPlan strategy, Build build) {
    String name =
        Identifiers.fileName(plan, strategy, GeneratorOptions.DEFAULT, JavaText::className);
    return source(plan, strategy, name, GeneratorOptions.DEFAULT, build);
  }

  private static Source source(
      Plan plan, StrategyPlan strategy, String name, GeneratorOptions options, Build build) {
    JavaNames names = new JavaNames(plan, strategy);
    String text = new JavaClass(plan, strategy, names, build).text(name, options);
    return new Source(name, text, names.routines().all());
  }
}
