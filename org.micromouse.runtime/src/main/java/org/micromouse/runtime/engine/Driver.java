package org.micromouse.runtime.engine;

import java.util.Objects;
import org.micromouse.runtime.engine.state.Counter;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.motion.TimedRoute;

/** The loop between a mouse and a backend. */
public final class Driver {
  /** How often a phase is taken up again. After that, a crash or a pick-up ends the run. */
  public static final int MAX_RESTARTS = 200;

  private Driver() {}

  /** Drives until the run ends. */
  public static Ending run(Mouse mouse, Backend backend) {
    mouse.setReadingsMayErr(backend.readingsMayErr());
    mouse.setLooksAhead(backend.looksAhead());
    mouse.setCellsToForget(backend.cellsToForget());
    int restarts = 0;
    boolean readsClock = mouse.inspector().reads(Counter.CLOCK);
    boolean readsSwitches = mouse.inspector().reads(Counter.SWITCHES);
    while (true) {
      if (readsClock) {
        mouse.setSeconds(backend.seconds());
      }
      if (readsSwitches) {
        mouse.setSwitches(backend.switches());
      }
      Move move = mouse.step(backend.readWalls(), backend.unreadSides());
      backend.show(mouse, move);
      if (move.isEnd()) {
        break;
      }
      int driven = drive(mouse, move, backend);
      if (driven == move.cells()) {
        continue;
      }
      if (driven == Backend.PICKED_UP) {
        mouse.pickedUp();
      } else {
        mouse.crashed(driven);
      }
      Phase phase = mouse.phase();
      boolean triesAgain = phase == null || phase.ownRobot() == null;
      if ((triesAgain && restarts++ == MAX_RESTARTS) || !backend.awaitRestart()) {
        break;
      }
      mouse.restart();
    }
    return Objects.requireNonNull(mouse.ending());
  }

  private static int drive(Mouse mouse, Move move, Backend backend) {
    Backend.Legs legs = backend.legs();
    TimedRoute route =
        legs == Backend.Legs.QUICKEST_ONLY
            ? move.route()
            : mouse.legs(legs == Backend.Legs.DIAGONAL);
    int driven = route == null ? Backend.DECLINED : backend.driveRoute(move.turn(), route);
    return driven == Backend.DECLINED ? backend.drive(move) : mouse.droveRoute(driven);
  }
}
