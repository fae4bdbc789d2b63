package org.micromouse.runtime.backend.mms;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The lines to and from mms. */
final class MmsLink {
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  private final BufferedReader replies;
  private final Writer commands;

  /** mms has closed the connection, as it does when a run is cancelled. */
  static final class Closed extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** Whatever is at the other end does not answer as mms does. */
  static final class WrongReply extends RuntimeException {
    private static final long serialVersionUID = 1L;

    WrongReply(String command, String reply) {
      super("`" + reply + "` is not what mms answers to `" + command + "`");
    }
  }

  MmsLink(Reader replies, Writer commands) {
    this.replies = new BufferedReader(replies);
    this.commands = commands;
  }

  /** Sends a command that has no reply. It leaves together with the next question. */
  void tell(String command) {
    try {
      commands.write(command + "\n");
    } catch (IOException gone) {
      throw new Closed();
    }
  }

  /** Whether mms gives the first of two possible replies. */
  boolean ask(String command, String yes, String no) {
    return isFirst(command, ask(command), yes, no);
  }

  /**
   * Whether this version of mms takes a distance after a movement command. One that does refuses a
   * distance of 0, and any other says nothing, so a question that all versions answer follows.
   */
  boolean takesDistance(String movement) {
    tell(movement + " 0");
    String reply = ask("wasReset");
    boolean answered = reply.equals("crash") || reply.equals("ack");
    isFirst("wasReset", answered ? nextReply() : reply, "true", "false");
    return answered;
  }

  /** Asks until the reset button has been pressed, and then has the mouse put at its start. */
  void awaitReset() {
    while (!askWhether("wasReset")) {
      LockSupport.parkNanos(POLL_NANOS);
    }
    act("ackReset");
  }

  private static boolean isFirst(String command, String reply, String yes, String no) {
    if (!reply.equals(yes) && !reply.equals(no)) {
      throw new WrongReply(command, reply);
    }
    return reply.equals(yes);
  }

  boolean askWhether(String command) {
    return ask(command, "true", "false");
  }

  /** Tells whether the command was carried out without a crash. */
  boolean act(String command) {
    return ask(command, "ack", "crash");
  }

  int askNumber(String command) {
    String reply = ask(command);
    try {
      return Integer.parseInt(reply);
    } catch (NumberFormatException other) {
      throw new WrongReply(command, reply);
    }
  }

  private String ask(String command) {
    tell(command);
    return nextReply();
  }

  private String nextReply() {
    try {
      commands.flush();
      String reply = replies.readLine();
      if (reply == null) {
        throw new Closed();
      }
      return reply.strip();
    } catch (IOException gone) {
      throw new Closed();
    }
  }
}
