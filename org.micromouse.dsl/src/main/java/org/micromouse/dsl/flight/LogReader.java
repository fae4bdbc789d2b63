package org.micromouse.dsl.flight;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.runtime.engine.log.LogEvent;
import org.micromouse.runtime.engine.log.LogFormat;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** Reads the digits of a log as events and numbers. */
final class LogReader {
  /** The log can be read no further. */
  static final class End extends Exception {
    private static final long serialVersionUID = 1L;

    End(String why) {
      super(why);
    }
  }

  private static final int RADIX = 16;

  private final RecordedLog log;
  private int line;
  private String digits;
  private int next;

  LogReader(RecordedLog log) {
    this.log = log;
    digits = log.digitsOf(0);
  }

  boolean hasMore() {
    return next < digits.length() || line + 1 < log.lineCount();
  }

  /** The line of the capture that has the digit last read. */
  int place() {
    return log.placeOf(line);
  }

  int digit() throws End {
    if (!hasMore()) {
      throw new End("the log is cut short after line " + place());
    }
    if (next == digits.length()) {
      digits = log.digitsOf(++line);
      next = 0;
    }
    return Character.digit(digits.charAt(next++), RADIX);
  }

  LogEvent event(int firstDigit) throws End {
    String code = firstDigit == RADIX - 1 ? "F" + hex(digit()) : "" + hex(firstDigit);
    for (LogEvent event : LogEvent.values()) {
      if (event.code().equals(code)) {
        return event;
      }
    }
    throw senseless();
  }

  int number() throws End {
    int number = 0;
    for (int shift = 0; shift < Short.SIZE; shift += LogFormat.BITS) {
      int digit = digit();
      number |= (digit % LogFormat.MORE) << shift;
      if (digit < LogFormat.MORE) {
        return number;
      }
    }
    throw senseless();
  }

  byte[] bytes(int count) throws End {
    byte[] bytes = new byte[count];
    for (int i = 0; i < count; i++) {
      bytes[i] = (byte) (digit() * RADIX + digit());
    }
    return bytes;
  }

  Layout layout() throws End {
    Layout plain = Layout.of(number(), number());
    Layout started = plain.withStart(new Cell(number(), number()), Heading.of(number()));
    List<Cell> goal = new ArrayList<>();
    boolean isInside = false;
    for (int cell = 0; cell < plain.width() * plain.height(); isInside = !isInside) {
      for (int end = cell + number(); cell < end; cell++) {
        if (isInside) {
          goal.add(new Cell(cell % plain.width(), cell / plain.width()));
        }
      }
    }
    return started.withGoal(goal);
  }

  End senseless() {
    return new End("line " + place() + " holds something that this release does not know");
  }

  private static char hex(int digit) {
    return LogFormat.HEX.toLowHexDigit(digit);
  }
}
