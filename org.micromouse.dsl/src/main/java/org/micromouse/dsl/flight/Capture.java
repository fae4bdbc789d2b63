package org.micromouse.dsl.flight;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.micromouse.runtime.engine.log.LogFormat;

/** Takes flight logs out of all that a serial monitor has saved. */
public final class Capture {
  private static final Pattern MARK = Pattern.compile(LogFormat.MARK + "(\\d{1,3})");
  private static final String DIGITS = "[0-9A-F]";
  private static final Pattern LINE =
      Pattern.compile(
          (LogFormat.MARK + LogFormat.VERSION + " " + DIGITS + "{2} ")
              + (DIGITS + "{1," + LogFormat.DIGITS_IN_LINE + "}!?\\*" + DIGITS + "{8}"));

  /** What can be left of a line after other output has cut into it. */
  private static final Pattern TAIL = Pattern.compile("(?m)[0-9A-F !*]{1,64}$");

  private static final int LONGEST_LINE = 68;

  /** How far from its mark the rest of a line is sought. */
  private static final int REACH = 400;

  /** Several strategies in one firmware each write a log, and their lines can alternate. */
  private static final int MOST_OPEN_LOGS = 8;

  private final List<RecordedLog> logs = new ArrayList<>();
  private final Set<String> seen = new HashSet<>();
  private String previous = "";
  private Optional<String> otherVersion = Optional.empty();
  private Optional<String> damageBeforeLogs = Optional.empty();

  /** Bytes of 0 are noise, or half of each letter of UTF-16. */
  public Capture(String saved) {
    String text = saved.replace("\0", "").replace("\r\n", "\n").replace('\r', '\n');
    Matcher mark = MARK.matcher(text);
    int place = 1;
    int counted = 0;
    while (mark.find()) {
      for (; counted < mark.start(); counted++) {
        place += text.charAt(counted) == '\n' ? 1 : 0;
      }
      if (mark.group(1).startsWith(Integer.toString(LogFormat.VERSION))) {
        read(
            upToNextMark(text.substring(counted, Math.min(text.length(), counted + REACH))), place);
      } else {
        otherVersion = Optional.of(mark.group(1));
      }
    }
  }

  /** What follows another mark is another line's, and must not mend this one. */
  private static String upToNextMark(String fromMark) {
    int next = fromMark.indexOf(LogFormat.MARK, 1);
    return next < 0 ? fromMark : fromMark.substring(0, next);
  }

  List<RecordedLog> logs() {
    return logs;
  }

  /** What is wrong before the first sound log, if anything. */
  Optional<String> damageBeforeLogs() {
    return damageBeforeLogs;
  }

  /** Empty if there is a log to replay. */
  public Optional<String> whyNoLog() {
    if (!logs.isEmpty()) {
      return Optional.empty();
    }
    return damageBeforeLogs
        .or(() -> otherVersion.map(Capture::ofOtherVersion))
        .or(() -> Optional.of("there is no flight log in it, whose lines have " + LogFormat.MARK));
  }

  private static String ofOtherVersion(String version) {
    return ("the log is of version " + version + ", and this release reads version ")
        + (LogFormat.VERSION + ". Use the release that generated the firmware");
  }

  private void read(String fromMark, int place) {
    Matcher whole = LINE.matcher(fromMark);
    boolean isWhole = whole.lookingAt();
    if (isWhole && (whole.group().equals(previous) || take(whole.group(), place))) {
      return;
    }
    if (isWhole && seen.contains(whole.group())) {
      return;
    }
    boolean mayBeFirst = fromMark.startsWith(LogFormat.head(0));
    if ((mayBeFirst || !isDamaged()) && mend(fromMark, place)) {
      return;
    }
    boolean isNext =
        mayBeFirst || (!logs.isEmpty() && fromMark.startsWith(LogFormat.head(last().lineCount())));
    String words =
        isWhole && !isNext
            ? "part of the log is missing before line " + place
            : "line " + place + " is garbled or cut short";
    // A first line that comes again after damage is the next power-up's, though it reads the same.
    previous = "";
    if (!logs.isEmpty()) {
      last().noteDamage(words);
    } else if (damageBeforeLogs.isEmpty()) {
      damageBeforeLogs = Optional.of(words + ", and a log is of no use without its beginning");
    }
  }

  private boolean isDamaged() {
    return logs.isEmpty() ? damageBeforeLogs.isPresent() : last().damage().isPresent();
  }

  private RecordedLog last() {
    return logs.get(logs.size() - 1);
  }

  /** Tries each way to cut one stretch of other output out of a line. Only the checksum decides. */
  private boolean mend(String fromMark, int place) {
    Matcher tails = TAIL.matcher(fromMark);
    Matcher shape = LINE.matcher("");
    while (tails.find()) {
      for (int head = LogFormat.MARK.length(); head < Math.min(LONGEST_LINE, tails.end()); head++) {
        for (int tail = Math.max(head + 1, tails.start()); tail < tails.end(); tail++) {
          String line = fromMark.substring(0, head) + fromMark.substring(tail, tails.end());
          if (shape.reset(line).matches() && take(line, place)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private boolean take(String line, int place) {
    boolean isTaken = extend(line, place) || begin(line, place);
    if (isTaken) {
      seen.add(line);
      previous = line;
    }
    return isTaken;
  }

  private boolean extend(String line, int place) {
    for (int i = logs.size() - 1; i >= Math.max(0, logs.size() - MOST_OPEN_LOGS); i--) {
      RecordedLog log = logs.get(i);
      if (log.take(line, place)) {
        // What looked like a new log was only its first lines, repeated.
        logs.subList(i + 1, logs.size()).removeIf(log::beginsWith);
        return true;
      }
    }
    return false;
  }

  private boolean begin(String line, int place) {
    RecordedLog log = new RecordedLog();
    return log.take(line, place) && logs.add(log);
  }
}
