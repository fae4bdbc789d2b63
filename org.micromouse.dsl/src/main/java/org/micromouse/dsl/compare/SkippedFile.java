package org.micromouse.dsl.compare;

import java.nio.file.Path;

/** A file, or one value of its sweep, that cannot take part. */
public record SkippedFile(String name, Path file, Cause cause, String reason) {
  /** What is wrong with it. */
  public enum Cause {
    UNREADABLE,
    ERRORS,
    NO_STRATEGY
  }
}
