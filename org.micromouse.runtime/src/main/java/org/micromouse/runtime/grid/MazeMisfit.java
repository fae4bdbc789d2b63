package org.micromouse.runtime.grid;

/** A size, start or goal does not fit a maze. The message is for the user. */
public final class MazeMisfit extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  public MazeMisfit(String message) {
    super(message);
  }
}
