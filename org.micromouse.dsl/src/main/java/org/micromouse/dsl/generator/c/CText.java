package org.micromouse.dsl.generator.c;

import com.google.common.base.CaseFormat;
import com.google.common.base.Strings;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.micromouse.dsl.generator.Identifiers;
import org.micromouse.dsl.plan.Origin;

/** Writes the user's names and words so that every C compiler reads them as meant. */
final class CText {
  /** Headers that a file of the same name would hide, also where the file system ignores case. */
  private static final Set<String> HEADERS =
      Set.of(
          ("alloca arduino assert complex ctype eeprom endian errno features fenv float inttypes"
                  + " limits locale math memory mouse mouse_engine mouse_loop print servo setjmp signal spi stdarg stdbool"
                  + " stddef stdint stdio stdlib stream string strings time unistd wchar wire")
              .split(" "));

  private static final int MAX_QUOTED_LINES = 24;
  private static final int MAX_QUOTED_LENGTH = 100;

  /** Between the two signs that open a comment, close one, or begin a trigraph. */
  private static final Pattern INSIDE_A_MARK =
      Pattern.compile("(?<=/)(?=\\*)|(?<=\\*)(?=/)|(?<=\\?)(?=\\?)");

  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  private CText() {}

  /**
   * The name of a strategy's files and the prefix of its functions; it is then taken. Its capital
   * keeps it apart from the engine's own names.
   */
  static String moduleName(String strategy) {
    String name = Identifiers.fileStem(strategy);
    if (name.startsWith("_")) {
      name = "Strategy" + name;
    } else if (HEADERS.contains(name.toLowerCase(Locale.ROOT))) {
      name += "Strategy";
    }
    return name;
  }

  /** A closed comment for each line, so that no backslash or code page can carry one further. */
  static String comment(String text) {
    return closed(text.lines().map(line -> visible(line).strip()).toList());
  }

  /** The comment above a declaration: the user's own, then its place and its source text. */
  static String quote(String doc, Origin origin, String source) {
    List<String> lines = source.lines().map(line -> visible(line).stripTrailing()).toList();
    List<String> quoted = new ArrayList<>();
    for (String line : lines.subList(0, Math.min(lines.size(), MAX_QUOTED_LINES))) {
      quoted.add(shortened(line));
    }
    if (lines.size() > MAX_QUOTED_LINES) {
      quoted.add("...");
    }
    quoted.set(0, visible(origin.fileAndLine()) + ": " + quoted.get(0));
    return (comment(doc) + "\n" + closed(quoted)).strip();
  }

  /** Lines of one comment end in one column. */
  private static String closed(List<String> lines) {
    int width = lines.stream().mapToInt(String::length).max().orElse(0);
    return lines.stream()
        .filter(line -> !line.isBlank())
        .map(line -> Strings.padEnd(line, Math.min(width, MAX_QUOTED_LENGTH), ' '))
        .map(line -> "/* " + INSIDE_A_MARK.matcher(line).replaceAll(" ") + " */")
        .collect(Collectors.joining("\n"));
  }

  /** Never cuts a character in two, which could not be written as UTF-8. */
  private static String shortened(String line) {
    return line.codePointCount(0, line.length()) <= MAX_QUOTED_LENGTH
        ? line
        : line.substring(0, line.offsetByCodePoints(0, MAX_QUOTED_LENGTH)) + " ...";
  }

  private static String visible(String line) {
    return INVISIBLE.matcher(line).replaceAll(" ");
  }

  /** A file of this package, with the same line ends however the sources were checked out. */
  static String resource(String path) {
    try {
      return String.join(
          "\n",
          Resources.readLines(Resources.getResource(CText.class, path), StandardCharsets.UTF_8));
    } catch (IOException problem) {
      throw new UncheckedIOException(problem);
    }
  }

  /** C has no literal for the least number. */
  static String literal(int value) {
    return value == Integer.MIN_VALUE ? "(-2147483647 - 1)" : Integer.toString(value);
  }

  /** An enum constant's name as a function would have it. */
  static String word(Object constant) {
    return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_UNDERSCORE, constant.toString());
  }
}
