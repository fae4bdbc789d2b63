package org.micromouse.dsl.compiler;

import com.google.common.base.Throwables;
import java.lang.reflect.Constructor;
import org.micromouse.runtime.engine.strategy.Strategy;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.MazeMisfit;
import org.micromouse.runtime.sim.Simulator;

/** A strategy's compiled class. Threads may share it, but each needs its own instances. */
public final class CompiledStrategy {
  private final Constructor<? extends Strategy> constructor;

  CompiledStrategy(Constructor<? extends Strategy> constructor) {
    this.constructor = constructor;
  }

  /**
   * An instance for one mouse.
   *
   * @throws MazeMisfit if what the file declares does not fit the layout
   */
  public Strategy create(Layout layout) {
    try {
      return constructor.newInstance(layout);
    } catch (ReflectiveOperationException e) {
      Throwables.throwIfUnchecked(Throwables.getRootCause(e));
      throw new IllegalStateException(e);
    }
  }

  public Simulator newSimulator() {
    return new Simulator(this::create);
  }
}
