package org.micromouse.runtime.backend.serial;

/** The robot cannot be steered any further. The message says why, for the user. */
public final class SerialFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  SerialFailure(String message) {
    super(message);
  }
}
