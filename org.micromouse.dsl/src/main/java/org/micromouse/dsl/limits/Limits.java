package org.micromouse.dsl.limits;

import java.util.Locale;

/** How large a file may be. Each limit is far above what people write; the manual lists them. */
public final class Limits {
  public static final int FILE_BYTES = 1_000_000;

  /** Words, numbers and signs in a file with its imports. */
  public static final int TOKENS = 200_000;

  /** Files imported, directly or not. */
  public static final int IMPORTS = 200;

  /** Open brackets, braces and prefixes such as {@code not}. */
  public static final int NESTING = 40;

  /** Signs of arithmetic, {@code and} and {@code or} in one expression. */
  public static final int OPERATORS = 100;

  /** Steps, conditions and numbers in one declaration, whose code must fit a Java method. */
  public static final int PARTS = 3_000;

  /** Steps that one decision can go through, with those of the rules that it uses. */
  public static final int WORK = 10_000;

  /** Parts within parts, followed through the names that they use. */
  public static final int DEPTH = 2_000;

  /** The same for a constant, which the Java compilers follow to find its value. */
  public static final int CONSTANT_DEPTH = 200;

  /** Parts of one use of a {@code let} or a parameter, once it is written out. */
  public static final int WRITTEN_OUT_PARTS = 200;

  /** The same for all such uses in a file, with those of rules that have parameters. */
  public static final int ALL_WRITTEN_OUT_PARTS = 2_000;

  public static final int NAME_LENGTH = 80;

  public static final int PREFERENCES = 100;

  /** Lines in a strategy. With the next two, this keeps its constructor within Java's 64 KB. */
  public static final int LINES = 300;

  public static final int CONTOURS = 200;

  /** Parts of the constants, regions and cells that are in use. */
  public static final int FIXED_PARTS = 3_000;

  /** Rules in a plan. With the next, this keeps a class within Java's 65,535 constants. */
  public static final int RULES = 3_000;

  /** Steps, comparisons and long numbers in a plan: each can take a method or a constant. */
  public static final int STEPS = 15_000;

  public static final int GOAL_CELLS = 1_024;

  public static final int REPEATS = 1_000;

  private Limits() {}

  /** Such as "1,000". */
  public static String format(int limit) {
    return String.format(Locale.ROOT, "%,d", limit);
  }
}
