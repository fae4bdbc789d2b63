package org.micromouse.dsl.services;

import org.micromouse.dsl.generator.GeneratorException;
import org.micromouse.dsl.plan.Origin;

/** The target language cannot express something in a file that has no errors. */
public final class TargetException extends ServiceException {
  private static final long serialVersionUID = 1L;

  private final transient Origin origin;

  TargetException(GeneratorException cause) {
    super(String.valueOf(cause.getMessage()));
    origin = cause.origin();
  }

  public Origin origin() {
    return origin;
  }

  @Override
  public boolean isBadInput() {
    return false;
  }
}
