package org.micromouse.dsl.services;

import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;

/** A strategy file cannot be read, or has an error that stops the service. */
public final class SourceException extends ServiceException {
  private static final long serialVersionUID = 1L;

  private final transient Diagnostic error;

  SourceException(String message, Diagnostic error) {
    super(message);
    this.error = error;
  }

  /** The first error that stands in the way. */
  public Diagnostic error() {
    return error;
  }

  @Override
  public boolean isBadInput() {
    return error.code() == Code.UNREADABLE;
  }
}
