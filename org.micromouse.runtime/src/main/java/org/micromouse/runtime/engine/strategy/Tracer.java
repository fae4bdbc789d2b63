package org.micromouse.runtime.engine.strategy;

/** Is told by a traced build of a strategy what each step of a rule did. */
public interface Tracer {
  /** For a strategy that nobody watches. */
  Tracer NONE = new Tracer() {};

  /** The rule is about to be asked about the next cell of the move, before the robot is there. */
  default void looksAhead() {}

  /** Reports the value that a {@code lowest} or {@code highest} found for a way, and returns it. */
  default int valued(int way, int value) {
    return value;
  }

  /** Reports a value that a debugger shows, of one way or else of the mouse, before a rule runs. */
  default void watched(int index, int way, int value) {}

  /**
   * A step has ended; steps inside it have been reported before it.
   *
   * @param matched the preference or branch that held, counted from 0, or -1
   * @return {@code kept}
   */
  default int kept(int step, int matched, int received, int kept) {
    return kept;
  }
}
