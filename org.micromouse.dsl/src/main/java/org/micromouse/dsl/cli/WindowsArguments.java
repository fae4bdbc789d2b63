package org.micromouse.dsl.cli;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The arguments of {@code mouse.cmd}. Java for Windows turns each letter outside the system's code
 * page into a question mark, but not in the environment, so the launcher leaves a copy there.
 */
final class WindowsArguments {
  private static final String VARIABLE = "mouse_arguments";

  private WindowsArguments() {}

  static List<String> asTyped() {
    return split(Objects.requireNonNullElse(System.getenv(VARIABLE), ""));
  }

  /** Java's own arguments if they are whole, since it has expanded their wildcards. */
  static List<String> orElse(List<String> fromJava) {
    String typed = System.getenv(VARIABLE);
    return typed == null || survives(typed) ? fromJava : split(typed);
  }

  /** Whether a text gets through the command line of a Java whole. */
  static boolean survives(String text) {
    return Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode(text);
  }

  static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    Matcher word = Pattern.compile("(?:\"[^\"]*+\"?|[^\\s\"]++)++").matcher(line);
    while (word.find()) {
      words.add(word.group().replace("\"", ""));
    }
    return words;
  }
}
