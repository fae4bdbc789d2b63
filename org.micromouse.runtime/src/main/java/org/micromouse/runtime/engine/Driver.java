package org.micromouse.runtime.engine;

import java.util.Objects;
import org.micromouse.runtime.motion.TimedRoute;

/** The loop between a mouse and a backend. */
public final class Driver {
  /** After this many crashes and pick-ups the next one ends the run. */
  public static final int MAX_RESTARTS = 200;

  private Driver() {}

  /** Drives until the run ends. */
  public static Ending run(Mouse mouse, Backend backend) {
    mouse.setReadingsMayErr(backend.readingsMayErr());
    int restarts = 0;
    while (true) {
      Move move = mouse.step(backend.readWalls());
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
      if (restarts++ == MAX_RESTARTS || !backend.awaitRestart()) {
        break;
      }
      mouse.restart();
    }
    return Objects.requireNonNull(mouse.ending());
  }

  private static int drive(Mouse mouse, Move move, Backend backend) {
    TimedRoute route = move.route();
    int driven = route == null ? Backend.DECLINED : backend.driveRoute(move.turn(), route);
    return driven == Backend.DECLINED ? backend.drive(move) : mouse.droveRoute(driven);
  }
}
