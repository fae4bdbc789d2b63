package org.micromouse.runtime.backend.serial;

import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Numbered commands and their answers. A command is sent again, under the same number, until it is
 * answered. The robot carries out each number once, so a lost line never repeats a move.
 */
final class Conversation {
  private static final long RESEND_NANOS = Duration.ofMillis(250).toNanos();

  private final SerialLine line;
  private int number;

  Conversation(SerialLine line) {
    this.line = line;
  }

  /** The robot's answer, which must have the given shape. */
  Matcher ask(String command, Pattern shape, Duration patience) {
    String answer = await(new Packet(number, command), patience);
    number = (number + 1) % Packet.NUMBERS;
    if (answer.equals("RESET")) {
      throw new SerialFailure("the robot has restarted and lost its place. Is its battery low?");
    }
    Matcher parts = shape.matcher(answer);
    if (!parts.matches()) {
      throw unexpected(command, answer);
    }
    return parts;
  }

  static SerialFailure unexpected(String command, String answer) {
    return new SerialFailure(
        "the robot answered `"
            + answer
            + "` to `"
            + command
            + "`, which the protocol does not allow");
  }

  private String await(Packet command, Duration patience) {
    long began = System.nanoTime();
    long bytesBefore = line.bytesRead();
    long nextSending = 0;
    for (long waited = 0; waited < patience.toNanos(); waited = System.nanoTime() - began) {
      if (waited >= nextSending) {
        line.write(command.line());
        nextSending = waited + RESEND_NANOS;
      }
      // A line that echoes would otherwise hand us our own command as the answer.
      Optional<Packet> answer =
          line.poll()
              .flatMap(Packet::in)
              .filter(heard -> heard.number() == number && !heard.equals(command));
      if (answer.isPresent()) {
        return answer.get().body();
      }
    }
    String silence =
        "no answer to `" + command.body() + "` in " + patience.toMillis() / 1000.0 + " s";
    throw new SerialFailure(
        line.bytesRead() == bytesBefore
            ? silence + ". Is the robot switched on and connected?"
            : silence + ", only garbled or other text. Are the baud rate and the sketch right?");
  }
}
