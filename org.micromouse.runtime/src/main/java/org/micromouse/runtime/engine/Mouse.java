package org.micromouse.runtime.engine;

import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.log.FlightRecorder;
import org.micromouse.runtime.engine.log.LogEvent;
import org.micromouse.runtime.engine.map.MapView;
import org.micromouse.runtime.engine.map.Pose;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.engine.phases.Inspector;
import org.micromouse.runtime.engine.phases.Stepper;
import org.micromouse.runtime.engine.phases.StopReason;
import org.micromouse.runtime.engine.state.Counter;
import org.micromouse.runtime.engine.strategy.Phase;
import org.micromouse.runtime.engine.strategy.Strategy;
import org.micromouse.runtime.engine.strategy.StrategyHandle;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.motion.TimedRoute;

/**
 * Runs a strategy: it takes wall readings and gives moves. A robot may call {@link #step} with the
 * readings of the cell that it is about to enter, while it is still moving. Not thread-safe.
 */
public final class Mouse {
  private final Stepper stepper;
  private final Inspector inspector;
  private final WallMap map;
  private final Pose pose;
  private final Move move;
  private final FlightRecorder log;
  private final boolean readsClock;
  private int secondsGiven = Backend.OWN_CLOCK;
  private boolean hasStarted;
  private long nanosAtStart;

  /** A mouse at its start that knows only the outer walls. */
  public Mouse(Strategy strategy) {
    StrategyHandle handle = new StrategyHandle(strategy);
    stepper = new Stepper(handle);
    inspector = new Inspector(stepper);
    map = handle.state().map();
    pose = handle.state().pose();
    move = new Move(stepper.move());
    log = new FlightRecorder(handle);
    readsClock = inspector.reads(Counter.CLOCK);
  }

  /**
   * Takes the readings in the cell that the last move led to, and gives the next move.
   *
   * @param walls those of {@link Ways#LEFT}, {@link Ways#FRONT} and {@link Ways#RIGHT} with a wall
   */
  public Move step(int walls) {
    return step(walls, Ways.NONE);
  }

  /**
   * A step in which some sides were not read; the map keeps what it has for them. If one of them is
   * unknown the mouse asks once more, with a move of no cells, and then goes by what it knows.
   */
  public Move step(int walls, int unread) {
    if (readsClock) {
      nanosAtStart = hasStarted ? nanosAtStart : System.nanoTime();
      hasStarted = true;
      int own = (int) TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - nanosAtStart);
      stepper.session().setSeconds(secondsGiven == Backend.OWN_CLOCK ? own : secondsGiven);
    }
    if (!move.isEnd()) {
      log.step(walls, unread);
    }
    stepper.step(walls, unread & Ways.ANY & ~Ways.BACK);
    log.print();
    return move;
  }

  /**
   * Tells the whole seconds since the contest session began, for the next steps. A mouse that is
   * never told counts real time from its first step.
   */
  public void setSeconds(int seconds) {
    secondsGiven = seconds;
  }

  /** Tells which switches are on, for the next steps. The lowest bit is switch 1. */
  public void setSwitches(int bits) {
    stepper.session().setSwitches(bits);
  }

  /** Sets the runs that the contest has left, as after a power cut. */
  public void setRunsLeft(int runs) {
    stepper.session().setRunsLeft(runs);
    log.event(LogEvent.RUNS_LEFT, runs);
  }

  /**
   * Makes the moves of a search run on through known cells, and tell their {@link Move#nextTurn}.
   * With true readings the mouse passes the same cells either way.
   */
  public void setLooksAhead(boolean looksAhead) {
    stepper.setLooksAhead(looksAhead);
    log.set(LogEvent.LOOKS_AHEAD, looksAhead ? 1 : 0);
  }

  /** After each crash, forget the walls that were learnt in the last so many steps, up to 8. */
  public void setCellsToForget(int cells) {
    stepper.setCellsToForget(cells);
    log.set(LogEvent.CELLS_TO_FORGET, cells);
  }

  /**
   * The sprint that the last move belongs to, as motion commands with smooth turns. A robot may
   * drive them after the move's turn, and then tell {@link #droveRoute}.
   *
   * @return null if the move must be driven as it is
   */
  public @Nullable TimedRoute legs(boolean diagonals) {
    return stepper.legs(diagonals);
  }

  /**
   * Reports that the robot drove so many cells of the {@link #legs} or the {@link Move#route}. The
   * move becomes the straight on which it stopped.
   *
   * @return the cells driven of that straight; if they are too few, tell {@link #crashed}
   */
  public int droveRoute(int cells) {
    log.event(LogEvent.DROVE_ROUTE, cells);
    return stepper.droveRoute(cells);
  }

  /**
   * Reports that the last move hit something after so many whole cells. The run ends there. It may
   * have been a skid, so the map stays as it is until the mouse has read that cell again.
   */
  public void crashed(int cellsDriven) {
    stepper.crashed(cellsDriven);
    log.event(LogEvent.CRASHED, cellsDriven);
    log.print();
  }

  /** Reports that the mouse was picked up during the last move. The run ends there. */
  public void pickedUp() {
    stepper.pickedUp();
    log.event(LogEvent.PICKED_UP);
    log.print();
  }

  /**
   * The mouse is back at its start, with all that it knew. It takes up its current phase again, or
   * its next line if that phase was a sprint with a robot of its own.
   */
  public void restart() {
    stepper.restart();
    log.event(LogEvent.RESTART);
  }

  /** The mouse is back at its start: it begins its first phase again, and keeps its map. */
  public void runAgain() {
    stepper.runAgain();
    log.event(LogEvent.RUN_AGAIN);
  }

  /** Forgets everything, for another maze of the same layout. */
  public void reset() {
    stepper.reset();
    log.reset();
    hasStarted = false;
  }

  /**
   * Resets the mouse, and from then on hands over its inputs as the lines of a flight log, for
   * {@code mouse replay}. A step then allocates.
   */
  public void record(Consumer<String> lines) {
    log.start(lines);
    reset();
  }

  /**
   * Says whether readings may be wrong. If so, a goal that seems walled off makes the mouse doubt
   * its map before giving up.
   */
  public void setReadingsMayErr(boolean mayErr) {
    stepper.setReadingsMayErr(mayErr);
    log.set(LogEvent.MAY_ERR, mayErr ? 1 : 0);
  }

  /** The map as versioned, checksummed bytes, the same as the C engine's. */
  public byte[] saveMap() {
    return SavedMap.write(map);
  }

  /**
   * Begins a new run with a saved map. The maze may have changed since, so its walls can be
   * doubted.
   *
   * @throws SavedMap.Refused if the bytes are damaged or of another maze size; nothing changes then
   */
  public void restoreMap(byte[] bytes) throws SavedMap.Refused {
    stepper.restoreMap(SavedMap.read(bytes, map.grid()));
    log.reset();
    log.map(bytes);
    hasStarted = false;
  }

  /** Whether readings have shown that a restored map was another maze's. */
  public boolean hasDiscardedMap() {
    return stepper.hasDiscardedMap();
  }

  public Layout layout() {
    return map.layout();
  }

  /** What the mouse knows; it changes with each step. */
  public MapView map() {
    return map;
  }

  /** Where the last move leads, or where the run ended. */
  public Cell cell() {
    return map.grid().cell(pose.cell());
  }

  public Heading heading() {
    return Heading.of(pose.heading());
  }

  /** Null before the first phase. */
  public @Nullable Phase phase() {
    return stepper.phase();
  }

  /** Null while the run goes on. */
  public @Nullable Ending ending() {
    StopReason reason = stepper.stopReason();
    return reason == null ? null : Ending.of(reason, stepper.hasReachedGoal());
  }

  /** For displays and simulators: the contours, proofs and counts behind the moves. */
  public Inspector inspector() {
    return inspector;
  }
}
