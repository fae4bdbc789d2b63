package org.micromouse.dsl.services;

/** Why a service did not do what was asked. The message is for the user. */
public abstract class ServiceException extends Exception {
  private static final long serialVersionUID = 1L;

  ServiceException(String message) {
    super(message);
  }

  /** True if the request or a file is unusable, and false if a strategy has a mistake. */
  public boolean isBadInput() {
    return true;
  }

  /** The message, which is never null. */
  public String reason() {
    return String.valueOf(getMessage());
  }
}
