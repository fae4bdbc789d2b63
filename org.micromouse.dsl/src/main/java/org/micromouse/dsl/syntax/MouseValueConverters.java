package org.micromouse.dsl.syntax;

import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.nodemodel.INode;
import org.jspecify.annotations.Nullable;

/** Takes the quotes off a string, which has no escapes. Other tokens stay as written. */
public final class MouseValueConverters implements IValueConverterService {
  private static final String STRING = "STRING";

  @Override
  public @Nullable Object toValue(@Nullable String text, String rule, INode node) {
    if (text != null && isString(rule)) {
      return text.length() < 2 ? "" : text.substring(1, text.length() - 1);
    }
    return text;
  }

  @Override
  public String toString(Object value, String rule) {
    return isString(rule) ? "\"" + value + "\"" : value.toString();
  }

  /** The parser puts the grammar's name before a rule's name; other callers do not. */
  private static boolean isString(String rule) {
    return rule.endsWith(STRING);
  }
}
