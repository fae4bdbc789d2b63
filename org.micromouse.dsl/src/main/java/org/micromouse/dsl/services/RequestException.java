package org.micromouse.dsl.services;

/** The request names something that is not there, or has options that do not go together. */
public final class RequestException extends ServiceException {
  private static final long serialVersionUID = 1L;

  RequestException(String message) {
    super(message);
  }
}
