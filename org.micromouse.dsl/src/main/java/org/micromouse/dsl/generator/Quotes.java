package org.micromouse.dsl.generator;

import com.google.common.base.Ascii;
import org.micromouse.dsl.plan.Origin;

/** Quotes the user's text in generated code. */
public final class Quotes {
  private static final int MAX_LENGTH = 100;

  private Quotes() {}

  /** The text on one line without comments, cut short if it is long. */
  public static String brief(Origin origin) {
    String code = origin.text().replaceAll("(?s)/\\*.*?\\*/|//[^\\r\\n]*", " ");
    return Ascii.truncate(code.strip().replaceAll("\\s+", " "), MAX_LENGTH, " ...");
  }
}
