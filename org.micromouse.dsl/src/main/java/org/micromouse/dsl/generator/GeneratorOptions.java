package org.micromouse.dsl.generator;

import java.util.Optional;

/**
 * What to generate beside the strategies themselves.
 *
 * @param main makes each strategy a program of its own
 * @param javaPackage empty for the unnamed package
 */
public record GeneratorOptions(Optional<Main> main, String javaPackage) {
  public static final GeneratorOptions DEFAULT = new GeneratorOptions(Optional.empty(), "");

  /** The programs that can be generated. */
  public enum Main {
    /** An algorithm that the mms simulator starts. */
    MMS
  }
}
