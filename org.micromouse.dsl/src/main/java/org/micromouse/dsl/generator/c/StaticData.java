package org.micromouse.dsl.generator.c;

import com.google.common.base.Splitter;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds up the variables that C text declares, as an 8-bit AVR lays them out: with no padding. */
final class StaticData {
  private static final int POINTER_BYTES = 2;
  private static final Pattern MACRO = Pattern.compile("(?m)^#define (\\w+) \\(?([\\w *+]+)\\)?$");
  private static final Pattern TYPE =
      Pattern.compile(
          "typedef (?:struct \\{(?<members>[^}]*)} |(?<alias>\\w+) |\\w+ \\(\\*)(?<name>\\w+)");
  private static final String DECLARATOR = "(\\w+ \\*|\\w+) ?\\w+((?:\\[[^]]+])*);";
  private static final Pattern MEMBER = Pattern.compile(DECLARATOR);
  private static final Pattern VARIABLE = Pattern.compile("(?m)^static " + DECLARATOR);

  private final Map<String, String> macros = new HashMap<>();
  private final Map<String, Integer> sizes = new HashMap<>();

  private StaticData() {
    sizes.put("bool", 1);
    for (int bytes = 1; bytes <= Long.BYTES; bytes *= 2) {
      sizes.put("int" + Byte.SIZE * bytes + "_t", bytes);
      sizes.put("uint" + Byte.SIZE * bytes + "_t", bytes);
    }
  }

  /** Constant tables are left out: only code for 32-bit chips has any, and there they are flash. */
  static int bytesOf(String text) {
    String code = CText.withoutComments(text).replace("volatile ", "");
    StaticData data = new StaticData();
    MACRO.matcher(code).results().forEach(macro -> data.macros.put(macro.group(1), macro.group(2)));
    for (Matcher type = TYPE.matcher(code); type.find(); ) {
      data.sizes.put(type.group("name"), data.sizeOfType(type));
    }
    return data.sum(VARIABLE.matcher(code));
  }

  private int sizeOfType(Matcher type) {
    if (type.group("members") != null) {
      return sum(MEMBER.matcher(type.group("members")));
    }
    return type.group("alias") == null ? POINTER_BYTES : sizeOf(type.group("alias"));
  }

  private int sum(Matcher declarations) {
    int total = 0;
    while (declarations.find()) {
      int bytes = sizeOf(declarations.group(1));
      for (String length :
          Splitter.onPattern("[\\[\\]]").omitEmptyStrings().split(declarations.group(2))) {
        bytes *= valueOf(length);
      }
      total += bytes;
    }
    return total;
  }

  private int sizeOf(String type) {
    return type.endsWith("*") ? POINTER_BYTES : Objects.requireNonNull(sizes.get(type), type);
  }

  /** A sum of products of numbers and macros. */
  private int valueOf(String expression) {
    int total = 0;
    for (String term : Splitter.on('+').split(expression)) {
      int product = 1;
      for (String factor : Splitter.on('*').trimResults().split(term)) {
        String macro = macros.get(factor);
        product *= macro == null ? Integer.parseInt(factor) : valueOf(macro);
      }
      total += product;
    }
    return total;
  }
}
