package org.micromouse.runtime.engine.strategy;

/** Hears from a traced build of a strategy what each of its steps did. */
public interface Tracer {
  /** For a strategy that nobody watches. */
  Tracer NONE = new Tracer() {};

  /** A {@code lowest} or {@code highest} that has not yet ended found a way's value. */
  default int valued(int way, int value) {
    return value;
  }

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
