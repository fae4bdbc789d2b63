package org.micromouse.dsl.flight;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.log.LogFormat;

/** The sound lines of one log, which a robot begins each time that it is switched on. */
final class RecordedLog {
  private static final int CHECKSUM_LENGTH = "*00000000".length();

  private final List<String> lines = new ArrayList<>();
  private final List<Integer> places = new ArrayList<>();
  private int checksum;
  private @Nullable String damage;

  /** Adds a line of the right shape if it is the next of this log, and tells whether it is. */
  boolean take(String line, int place) {
    if (!line.startsWith(LogFormat.head(lines.size()))) {
      return false;
    }
    int next = LogFormat.checksum(line.substring(0, line.length() - CHECKSUM_LENGTH), checksum);
    if (!line.endsWith(LogFormat.HEX.toHexDigits(next))) {
      return false;
    }
    lines.add(line);
    places.add(place);
    checksum = next;
    damage = null;
    return true;
  }

  /** Holds until the missing line comes after all. */
  void noteDamage(String words) {
    damage = damage == null ? words : damage;
  }

  Optional<String> damage() {
    return Optional.ofNullable(damage);
  }

  boolean hasOverflowed() {
    return lines.get(lines.size() - 1).contains("!");
  }

  boolean beginsWith(RecordedLog other) {
    return lines.size() >= other.lines.size()
        && lines.get(other.lines.size() - 1).equals(other.lines.get(other.lines.size() - 1));
  }

  int lineCount() {
    return lines.size();
  }

  String digitsOf(int index) {
    String line = lines.get(index);
    return line.substring(LogFormat.head(index).length(), line.length() - CHECKSUM_LENGTH)
        .replace("!", "");
  }

  /** The line of the capture, from 1. */
  int placeOf(int index) {
    return places.get(index);
  }
}
