package org.micromouse.dsl.flight;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.compiler.TracedStrategy;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.report.Wording;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.Move;
import org.micromouse.runtime.engine.SavedMap;
import org.micromouse.runtime.engine.log.LogEvent;
import org.micromouse.runtime.engine.log.LogFormat;
import org.micromouse.runtime.grid.Cell;

/** Gives a mouse the inputs of one flight, and keeps what it makes of them. */
final class FlightPlayer {
  /** A day of driving. A flight's frames are all in memory. */
  private static final int MOST_FRAMES = 200_000;

  private final LoadedStrategy strategy;
  private final TracedStrategy.Watched watched;
  private final Mouse mouse;
  private final int line;
  private final List<Frame> frames = new ArrayList<>();
  private final List<Flight.Reading> readings = new ArrayList<>();
  private final List<Flight.Remark> remarks = new ArrayList<>();
  private @Nullable Move move;
  private int unread;
  private int seconds;

  /** So many frames are known to be the robot's, since it was then in the same cell. */
  private int framesChecked;

  FlightPlayer(LoadedStrategy strategy, TracedStrategy.Watched watched, int line) {
    this.strategy = strategy;
    this.watched = watched;
    this.line = line;
    mouse = new Mouse(watched.instance());
    mouse.setSeconds(0);
  }

  void step(int digit) throws LogReader.End {
    if (frames.size() >= MOST_FRAMES) {
      throw new LogReader.End(
          ("the flight from line " + line + " has more than " + MOST_FRAMES + " steps,")
              + " so the replay stops there");
    }
    int walls = LogFormat.sidesOf(digit);
    readings.add(new Flight.Reading(frames.size(), mouse.cell(), mouse.heading(), walls, unread));
    move = mouse.step(walls, unread);
    frames.addAll(watched.frames().apply(mouse, move));
    unread = 0;
  }

  /** Takes the event's numbers from the log. */
  void play(LogEvent event, LogReader log) throws LogReader.End {
    switch (event) {
      case UNREAD -> unread = LogFormat.sidesOf(log.number());
      case SECONDS -> {
        seconds = (seconds + log.number()) & LogFormat.LARGEST_NUMBER;
        mouse.setSeconds(seconds);
      }
      case CELL -> check(new Cell(log.number(), log.number()), log);
      case CRASHED -> {
        mouse.crashed(log.number());
        remark("the robot crashed in " + mouse.cell());
      }
      case PICKED_UP -> {
        mouse.pickedUp();
        remark("the robot was picked up");
      }
      case RESTART -> {
        mouse.restart();
        remark("it is back at the start");
      }
      case RUN_AGAIN -> {
        mouse.runAgain();
        remark("it is back at the start, and begins the strategy again with its map");
      }
      case MAP -> restore(log);
      case SWITCHES -> mouse.setSwitches(log.number());
      case MAY_ERR -> mouse.setReadingsMayErr(log.number() != 0);
      case LOOKS_AHEAD -> mouse.setLooksAhead(log.number() != 0);
      case CELLS_TO_FORGET -> mouse.setCellsToForget(log.number());
      case RUNS_LEFT -> mouse.setRunsLeft(log.number());
      case DROVE_ROUTE -> driveRoute(log.number());
      case RESET -> throw log.senseless();
    }
  }

  /** Empty if it has no step. */
  Optional<Flight> flight() {
    if (frames.isEmpty()) {
      return Optional.empty();
    }
    boolean isCutShort =
        frames.get(frames.size() - 1).ending().isEmpty()
            && remarks.stream().noneMatch(remark -> remark.frame() == frames.size());
    if (isCutShort) {
      remark("the record of this flight ends here, in the middle of a run");
    }
    return Optional.of(new Flight(line, strategy, mouse.layout(), frames, readings, remarks));
  }

  /** A straight at a time, so that each gets a frame. */
  private void driveRoute(int cells) {
    for (int left = cells; move != null && !move.isEnd() && left >= move.cells(); ) {
      Cell end = mouse.cell();
      left -= move.cells();
      mouse.droveRoute(move.cells());
      if (mouse.cell().equals(end)) {
        return;
      }
      frames.addAll(watched.frames().apply(mouse, move));
    }
  }

  private void restore(LogReader log) throws LogReader.End {
    try {
      mouse.restoreMap(log.bytes(log.number()));
    } catch (SavedMap.Refused refused) {
      throw log.senseless();
    }
    remark(
        "it begins with a saved map of "
            + Wording.count(mouse.map().visitedCount(), "visited cell"));
  }

  private void check(Cell logged, LogReader log) throws LogReader.End {
    if (!logged.equals(mouse.cell())) {
      frames.subList(framesChecked, frames.size()).clear();
      readings.removeIf(reading -> reading.frame() >= framesChecked);
      remarks.removeIf(remark -> remark.frame() > framesChecked);
      throw new LogReader.End(
          ("at line " + log.place() + " the robot's mouse was in " + logged)
              + (", but the replay is in " + mouse.cell())
              + ". Was the firmware generated by another release, or its memory overwritten?");
    }
    framesChecked = frames.size();
  }

  private void remark(String text) {
    remarks.add(new Flight.Remark(frames.size(), text));
  }
}
