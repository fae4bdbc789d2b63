package org.micromouse.runtime.engine.phases;

import java.util.Objects;
import org.micromouse.runtime.engine.forecasts.Twin;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.grid.Ways;

/** Lets forecasts drive a second stepper through imagined mazes. */
final class ForecastTwin implements Twin {
  private final Stepper real;
  private final Stepper twin;

  ForecastTwin(Stepper real, Stepper twin) {
    this.real = real;
    this.twin = twin;
  }

  @Override
  public void copyRealMouse() {
    twin.copyFrom(real);
  }

  @Override
  public int intendedWay() {
    return twin.chooser.decide(Objects.requireNonNull(twin.phase()));
  }

  @Override
  public int take(int way) {
    twin.drive(Objects.requireNonNull(twin.phase()), way);
    return cellsOfMove();
  }

  @Override
  public int step(int walls) {
    twin.step(walls, Ways.NONE);
    return cellsOfMove();
  }

  @Override
  public Pose pose() {
    return twin.strategy.state().pose();
  }

  @Override
  public boolean hasFinished() {
    return twin.stopReason() == StopReason.DONE;
  }

  private int cellsOfMove() {
    return twin.move().isEnd ? ENDED : twin.move().cells;
  }
}
