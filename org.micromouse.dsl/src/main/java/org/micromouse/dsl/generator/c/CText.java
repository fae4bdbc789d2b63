package org.micromouse.dsl.generator.c;

import com.google.common.base.CaseFormat;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.micromouse.dsl.generator.Identifiers;

/** Writes the user's names and words so that every C compiler reads them as meant. */
final class CText {
  /** Headers that a file of the same name would hide, also where the file system ignores case. */
  private static final Set<String> HEADERS =
      Set.of(
          ("alloca arduino assert complex ctype eeprom endian errno features fenv float inttypes"
                  + " limits locale math memory mouse print servo setjmp signal spi stdarg stdbool"
                  + " stddef stdint stdio stdlib stream string strings time unistd wchar wire")
              .split(" "));

  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/");

  /** Between the two signs that open a comment, close one, or begin a trigraph. */
  private static final Pattern INSIDE_A_MARK =
      Pattern.compile("(?<=/)(?=\\*)|(?<=\\*)(?=/)|(?<=\\?)(?=\\?)");

  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  private CText() {}

  /**
   * The name of a strategy's files and the prefix of its functions; it is then taken. Its capital
   * keeps it apart from the engine's own names.
   */
  static String moduleName(String strategy, Set<String> taken) {
    String name = Identifiers.fileStem(strategy);
    if (name.startsWith("_")) {
      name = "Strategy" + name;
    } else if (HEADERS.contains(name.toLowerCase(Locale.ROOT))) {
      name += "Strategy";
    }
    return Identifiers.freeFileName(name, taken);
  }

  /** A closed comment for each line, so that no backslash or code page can carry one further. */
  static String comment(String text) {
    return text.strip()
        .lines()
        .map(line -> INVISIBLE.matcher(line).replaceAll(" ").strip())
        .filter(line -> !line.isEmpty())
        .map(line -> "/* " + INSIDE_A_MARK.matcher(line).replaceAll(" ") + " */")
        .collect(Collectors.joining("\n"));
  }

  static String withoutComments(String code) {
    return COMMENT.matcher(code).replaceAll("");
  }

  /** C has no literal for the least number. */
  static String literal(int value) {
    return value == Integer.MIN_VALUE ? "(-2147483647 - 1)" : Integer.toString(value);
  }

  /** An enum constant's name as a function would have it. */
  static String word(Object constant) {
    return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_UNDERSCORE, constant.toString());
  }

  /** The narrowest unsigned type with at least so many bits. */
  static String unsigned(int bits) {
    return "uint" + Math.max(Byte.SIZE, Integer.highestOneBit(2 * bits - 1)) + "_t";
  }

  /** A file of the engine, whose public names then begin with the module's. */
  static String engineFile(String name, String module) {
    try {
      return Resources.toString(Resources.getResource(CText.class, name), StandardCharsets.UTF_8)
          .replace("Strategy_", module + "_");
    } catch (IOException problem) {
      throw new UncheckedIOException(problem);
    }
  }
}
