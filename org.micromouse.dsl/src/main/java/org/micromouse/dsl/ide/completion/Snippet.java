package org.micromouse.dsl.ide.completion;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.micromouse.dsl.ide.text.Span;

/**
 * A template ready to insert.
 *
 * @param fields what the user fills in, in order
 * @param exit where the caret goes afterwards
 */
public record Snippet(String text, List<Span> fields, int exit) {
  private static final Pattern MARKED = Pattern.compile("<([^>]+)>");
  private static final Pattern FIELD = Pattern.compile("\\$\\{\\d+:([^}]*)}|\\$0");

  /** Makes a template of a text whose fields are in angle brackets. */
  static String template(String marked) {
    AtomicInteger count = new AtomicInteger();
    return MARKED.matcher(marked).replaceAll(field -> "\\${" + count.incrementAndGet() + ":$1}");
  }

  /**
   * Reads the notation of the Language Server Protocol, in which a field is <code>${1:text}</code>
   * and the exit is {@code $0}.
   *
   * @param newLine the line ending, and the indentation of the line that it is inserted in
   */
  static Snippet expand(String template, String newLine) {
    StringBuilder text = new StringBuilder();
    List<Span> fields = new ArrayList<>();
    int exit = -1;
    Matcher matcher = FIELD.matcher(template.replace("\n", newLine));
    while (matcher.find()) {
      String field = matcher.group(1);
      matcher.appendReplacement(text, "");
      if (field == null) {
        exit = text.length();
      } else {
        fields.add(new Span(text.length(), field.length()));
        text.append(field);
      }
    }
    matcher.appendTail(text);
    return new Snippet(text.toString(), fields, exit < 0 ? text.length() : exit);
  }
}
