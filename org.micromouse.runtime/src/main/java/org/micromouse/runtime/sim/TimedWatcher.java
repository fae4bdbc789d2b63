package org.micromouse.runtime.sim;

import java.util.function.BiConsumer;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;

/** A watcher of a simulated run that is told the session's clock before each decision. */
public interface TimedWatcher extends BiConsumer<Mouse, Move> {
  void clockShows(double seconds);
}
