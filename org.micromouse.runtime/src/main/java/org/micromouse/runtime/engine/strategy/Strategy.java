package org.micromouse.runtime.engine.strategy;

import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.MazeMisfit;

/** What a generated strategy extends. An instance serves one mouse. */
public abstract class Strategy {
  /** What the rules read. */
  protected final Situation mouse;

  /** The phases, which the constructor lists. */
  protected final Program program = new Program();

  /** Only a traced build reports to it. */
  protected Tracer tracer = Tracer.NONE;

  private final String name;

  protected Strategy(String name, Layout layout) {
    this.name = name;
    mouse = new Situation(layout);
  }

  public final String name() {
    return name;
  }

  /** The layout given, with whatever the strategy's file declares. */
  public final Layout layout() {
    return mouse.state.grid().layout();
  }

  public final void traceTo(Tracer listener) {
    tracer = listener;
  }

  /** Narrows the ways by the rule of the phase with this number. */
  protected abstract int choose(int phase, int ways);

  /**
   * Whether the condition after {@code until} or {@code when} holds on the line with this number.
   */
  protected abstract boolean holds(int line);

  /** A second instance, to search imagined mazes; null if the strategy makes no forecasts. */
  protected @Nullable Strategy twin() {
    return null;
  }

  /** The layout, if it has the size that the strategy was written for. */
  protected static Layout requireSize(Layout layout, int width, int height) {
    if (layout.width() != width || layout.height() != height) {
      throw new MazeMisfit(
          "the strategy declares a "
              + (width + "x" + height)
              + " maze, but this one is "
              + (layout.width() + "x" + layout.height()));
    }
    return layout;
  }
}
