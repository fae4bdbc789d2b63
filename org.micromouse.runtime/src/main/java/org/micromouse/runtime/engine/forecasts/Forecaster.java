package org.micromouse.runtime.engine.forecasts;

import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.state.MouseState;

/** Makes the forecasts of one mouse. Until it has a twin to play them out, every forecast is 0. */
public final class Forecaster {
  private final MouseState state;
  private @Nullable Rollouts rollouts;

  public Forecaster(MouseState state) {
    this.state = state;
  }

  /** A forecast over at most so many imagined mazes. */
  public Forecast newForecast(int samples) {
    return new Forecast(this, state, samples);
  }

  public void use(Twin twin) {
    rollouts = new Rollouts(state, twin);
  }

  /** Begins a run with the whole budget of work. */
  public void reset(int seed) {
    if (rollouts != null) {
      rollouts.reset(seed);
    }
  }

  /** What this run's forecasts have cost, in counted units of about a nanosecond. */
  public long work() {
    return rollouts == null ? 0 : rollouts.workDone();
  }

  @Nullable Rollouts rollouts() {
    return rollouts;
  }
}
