package org.micromouse.dsl.generator;

import org.micromouse.dsl.plan.Origin;

/** A target cannot express something in a sound file. */
public final class GeneratorException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Origin origin;

  public GeneratorException(Origin origin, String message) {
    super(message);
    this.origin = origin;
  }

  public Origin origin() {
    return origin;
  }
}
