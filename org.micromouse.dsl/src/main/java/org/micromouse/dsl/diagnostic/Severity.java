package org.micromouse.dsl.diagnostic;

import java.util.Locale;

/** An error stops a file from running; a warning does not. */
public enum Severity {
  ERROR,
  WARNING,
  /** Nothing is known to be wrong, but not all is known to be right. */
  NOTE;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
