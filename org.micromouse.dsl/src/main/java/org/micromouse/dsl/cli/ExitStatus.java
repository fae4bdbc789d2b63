package org.micromouse.dsl.cli;

/** What {@code mouse} tells the shell. Of several, the greatest wins. */
public final class ExitStatus {
  /** All went well, warnings included. */
  public static final int OK = 0;

  /** A check, a test or a run failed. */
  public static final int FAILED = 1;

  /** A wrong call or unreadable input. */
  public static final int BAD_INPUT = 2;

  private ExitStatus() {}
}
