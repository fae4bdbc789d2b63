package org.micromouse.dsl.generator.c;

/**
 * The RAM that a strategy's C takes on an 8-bit AVR, in bytes.
 *
 * @param data its variables, of which a compiler may find a few bytes needless
 * @param stack an allowance for its deepest call
 */
public record RamUse(int data, int stack) {
  public int total() {
    return data + stack;
  }

  /** Such as {@code 600 bytes of RAM (500 of variables and up to 100 of stack)}. */
  public String inWords() {
    return total() + " bytes of RAM (" + data + " of variables and up to " + stack + " of stack)";
  }
}
