package org.micromouse.dsl.diagnostic;

import java.util.Locale;

/** The stable name of each kind of problem. */
public enum Code {
  // Text, names and types.
  SYNTAX(Severity.ERROR),
  CYCLE(Severity.ERROR),

  // The exact checks.
  NO_WAY(Severity.ERROR),
  UNCOVERED(Severity.ERROR),
  UNREACHABLE(Severity.WARNING),

  // Running.
  FAILS_ON_MAZE(Severity.WARNING);

  private final Severity severity;

  Code(Severity severity) {
    this.severity = severity;
  }

  public Severity severity() {
    return severity;
  }

  /** Such as {@code no-way}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
