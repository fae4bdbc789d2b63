package org.micromouse.dsl.generator;

import java.util.Optional;

/**
 * What to generate beside the strategies themselves.
 *
 * @param main makes each strategy a program of its own
 * @param javaPackage empty for the unnamed package
 * @param name what the strategy is called in code; empty for its own name
 * @param hasRuntimeMaze whether a robot can give C a smaller size and another goal
 */
public record GeneratorOptions(
    Optional<Main> main, String javaPackage, String name, boolean hasRuntimeMaze) {
  public static final GeneratorOptions DEFAULT = new GeneratorOptions(Optional.empty(), "");

  public GeneratorOptions(Optional<Main> main, String javaPackage) {
    this(main, javaPackage, "", false);
  }

  /** The programs that can be generated. */
  public enum Main {
    /** An algorithm that the mms simulator starts. */
    MMS
  }
}
