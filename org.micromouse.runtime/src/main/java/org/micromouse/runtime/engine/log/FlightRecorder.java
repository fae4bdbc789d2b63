package org.micromouse.runtime.engine.log;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.state.MouseState;
import org.micromouse.runtime.engine.strategy.StrategyHandle;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Layout;

/** Writes down a mouse's inputs. Until it is started, it only remembers the settings. */
public final class FlightRecorder {
  private final MouseState state;
  private final int fingerprint;
  private final Map<LogEvent, Integer> settings = new EnumMap<>(LogEvent.class);
  private final StringBuilder digits = new StringBuilder();
  private @Nullable Consumer<String> lines;
  private int lineNumber;
  private int checksum;
  private int loggedSeconds;
  private int loggedSwitches;

  public FlightRecorder(StrategyHandle strategy) {
    state = strategy.state();
    fingerprint = strategy.fingerprint();
  }

  /** Begins a log; a {@link #reset} must follow. */
  public void start(Consumer<String> sink) {
    lines = sink;
    lineNumber = 0;
    checksum = 0;
    digits.setLength(0);
  }

  public void reset() {
    if (lines == null) {
      return;
    }
    Layout layout = state.grid().layout();
    Cell start = layout.start();
    digits.append(LogEvent.RESET.code()).append(LogFormat.HEX.toHexDigits(fingerprint));
    numbers(layout.width(), layout.height(), start.x(), start.y(), layout.heading().index());
    goal(layout);
    loggedSeconds = 0;
    loggedSwitches = 0;
    settings.forEach(this::event);
  }

  /** A setting outlasts a reset. */
  public void set(LogEvent setting, int value) {
    settings.put(setting, value);
    event(setting, value);
  }

  public void event(LogEvent event) {
    if (lines != null) {
      digits.append(event.code());
    }
  }

  public void event(LogEvent event, int value) {
    if (lines != null) {
      digits.append(event.code());
      numbers(value);
    }
  }

  public void map(byte[] bytes) {
    if (lines != null) {
      digits.append(LogEvent.MAP.code());
      numbers(bytes.length);
      LogFormat.HEX.formatHex(digits, bytes);
    }
  }

  public void step(int walls, int unread) {
    if (lines == null) {
      return;
    }
    int seconds = state.session().seconds();
    if (seconds != loggedSeconds) {
      event(LogEvent.SECONDS, (seconds - loggedSeconds) & LogFormat.LARGEST_NUMBER);
      loggedSeconds = seconds;
    }
    int switches = state.session().switches() & LogFormat.LARGEST_NUMBER;
    if (switches != loggedSwitches) {
      event(LogEvent.SWITCHES, switches);
      loggedSwitches = switches;
    }
    if (LogFormat.digitOf(unread) != 0) {
      event(LogEvent.UNREAD, LogFormat.digitOf(unread));
    }
    digits.append(LogFormat.digitOf(walls));
  }

  /** Hands over what has been written since the last call, and the cell that it has led to. */
  public void print() {
    Consumer<String> sink = lines;
    if (sink == null || digits.isEmpty()) {
      return;
    }
    Cell cell = state.grid().cell(state.pose().cell());
    digits.append(LogEvent.CELL.code());
    numbers(cell.x(), cell.y());
    for (int from = 0; from < digits.length(); from += LogFormat.DIGITS_IN_LINE) {
      int to = Math.min(digits.length(), from + LogFormat.DIGITS_IN_LINE);
      String text = LogFormat.head(lineNumber++) + digits.substring(from, to);
      checksum = LogFormat.checksum(text, checksum);
      sink.accept(text + "*" + LogFormat.HEX.toHexDigits(checksum));
    }
    digits.setLength(0);
  }

  /** The lengths of the runs of cells outside and inside the goal, in turn. */
  private void goal(Layout layout) {
    Set<Cell> goal = new HashSet<>(layout.goal());
    boolean isInside = false;
    int run = 0;
    for (int cell = 0; cell < layout.width() * layout.height(); cell++, run++) {
      if (goal.contains(new Cell(cell % layout.width(), cell / layout.width())) != isInside) {
        numbers(run);
        isInside = !isInside;
        run = 0;
      }
    }
    numbers(run);
  }

  private void numbers(int... numbers) {
    for (int number : numbers) {
      int rest = Math.max(0, Math.min(number, LogFormat.LARGEST_NUMBER));
      for (; rest >= LogFormat.MORE; rest >>= LogFormat.BITS) {
        digits.append(LogFormat.HEX.toLowHexDigit(LogFormat.MORE | rest));
      }
      digits.append(rest);
    }
  }
}
