package org.micromouse.runtime.backend.mms;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;

/** The lines to and from mms. */
final class MmsLink {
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
    String reply = ask(command);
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
