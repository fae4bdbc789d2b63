package org.micromouse.dsl.cli;

/** Ends a command with a message for the user and no stack trace. */
public final class CommandFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int status;

  public CommandFailure(int status, String message) {
    super(message);
    this.status = status;
  }

  public static CommandFailure badInput(String message) {
    return new CommandFailure(ExitStatus.BAD_INPUT, message);
  }

  public int status() {
    return status;
  }
}
