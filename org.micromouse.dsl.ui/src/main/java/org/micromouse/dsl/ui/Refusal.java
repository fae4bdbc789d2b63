package org.micromouse.dsl.ui;

/** Why a view has nothing to show, in words for the user. */
public final class Refusal extends Exception {
  private static final long serialVersionUID = 1L;

  public Refusal(String message) {
    super(message);
  }
}
