package org.micromouse.dsl.diagnostic;

import java.util.Locale;

/** The stable name of each kind of problem. */
public enum Code {
  // Text, names and types.
  UNREADABLE(Severity.ERROR),
  SYNTAX(Severity.ERROR),
  FULL_WIDTH(Severity.ERROR),
  LIMIT(Severity.ERROR),
  MISSING_IMPORT(Severity.ERROR),
  UNKNOWN_NAME(Severity.ERROR),
  AMBIGUOUS_NAME(Severity.ERROR),
  DUPLICATE(Severity.ERROR),
  CYCLE(Severity.ERROR),
  UNUSED(Severity.WARNING),
  WRONG_TYPE(Severity.ERROR),
  MISPLACED(Severity.ERROR),
  BAD_NUMBER(Severity.ERROR),
  BAD_TABLE(Severity.ERROR),
  CONFLICTING_ENTRY(Severity.ERROR),
  DUPLICATE_ENTRY(Severity.WARNING),
  EMPTY_BLOCK(Severity.ERROR),
  BAD_MAZE(Severity.ERROR),
  BAD_ROBOT(Severity.ERROR),
  BAD_CONTEST(Severity.ERROR),

  // The exact checks.
  NO_WAY(Severity.ERROR),
  UNCOVERED(Severity.ERROR),
  UNREACHABLE(Severity.WARNING),
  SAME_FOR_EVERY_WAY(Severity.WARNING),
  OVERFLOW(Severity.WARNING),
  DIVISION_BY_ZERO(Severity.WARNING),
  OUTSIDE_MAZE(Severity.WARNING),
  NO_KNOWN_ROUTE(Severity.WARNING),
  EMPTY_SPRINT(Severity.WARNING),
  OVER_BUDGET(Severity.ERROR),
  TOO_COMPLEX(Severity.WARNING),

  // Whether a strategy solves every maze.
  FAILS_ON_MAZE(Severity.WARNING),
  UNDECIDED(Severity.NOTE);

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
