package org.micromouse.dsl.generator.java;

import com.google.common.base.CaseFormat;
import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.micromouse.dsl.generator.Identifiers;

/** Writes the user's names and words so that javac reads them as meant, in any encoding. */
public final class JavaText {
  private static final String GRID = "org.micromouse.runtime.grid.";
  private static final String ENGINE = "org.micromouse.runtime.engine.";

  /** Every type that generated code may name, bar those of java.lang. */
  private static final List<String> TYPES =
      List.of(
          ENGINE + "contours.Contour",
          ENGINE + "state.Counter",
          ENGINE + "forecasts.Forecast",
          ENGINE + "contours.Manhattan",
          ENGINE + "routes.Proof",
          ENGINE + "routes.QuickestProof",
          ENGINE + "map.CellSet",
          ENGINE + "map.Region",
          ENGINE + "strategy.Strategy",
          GRID + "Cell",
          GRID + "Crossroad",
          GRID + "Heading",
          GRID + "Layout",
          GRID + "Numbers",
          GRID + "Passages",
          GRID + "Quadrant",
          GRID + "Ways",
          "org.micromouse.runtime.backend.mms.Mms",
          "org.micromouse.runtime.motion.Contest",
          "org.micromouse.runtime.motion.NamedRobot",
          "org.micromouse.runtime.motion.Robot",
          "java.util.Arrays");

  private static final Set<String> TYPE_NAMES =
      Sets.union(
          TYPES.stream().map(JavaText::simpleName).collect(Collectors.toSet()),
          words("Integer Math Override String System"));

  /** A class may have the name of one of these types, and then writes that type in full. */
  private static final Set<String> NAMED_IN_FULL = words("CellSet Contest NamedRobot");

  private static final Set<String> KEYWORDS =
      words(
          "_ abstract assert boolean break byte case catch char class const continue default do"
              + " double else enum extends false final finally float for goto if implements import"
              + " instanceof int interface long native new null package permits private protected"
              + " public record return sealed short static strictfp super switch synchronized this"
              + " throw throws transient true try var void volatile while yield");

  static final Set<String> RESERVED_METHODS =
      Sets.union(KEYWORDS, words("choose holds twin main declared equals wait"));

  /** A field hides a type or a package of its name, and a local variable hides a field. */
  static final Set<String> RESERVED_FIELDS =
      Sets.union(
          Sets.union(KEYWORDS, TYPE_NAMES),
          words(
              "mouse program tracer proof quickest layout phase ways way met kept best value java org"));

  private JavaText() {}

  /** Whether a package can have this name. */
  public static boolean isPackageName(String name) {
    return Splitter.on('.')
        .splitToStream(name)
        .allMatch(part -> part.matches("[A-Za-z_][A-Za-z0-9_]*") && !KEYWORDS.contains(part));
  }

  /** A class name not yet taken, also on a file system that ignores case; it is then taken. */
  static String className(String strategy) {
    String name = Identifiers.fileStem(strategy);
    // Robots construct the class by name, so these stay as they were in every release.
    if ((TYPE_NAMES.contains(name) && !NAMED_IN_FULL.contains(name))
        || name.equals("Quickest")
        || KEYWORDS.contains(name)) {
      name += "Strategy";
    }
    return name;
  }

  /** How code in a class names a type. */
  static String typeIn(String className, String type) {
    return className.equals(type)
        ? TYPES.stream().filter(it -> simpleName(it).equals(type)).findFirst().orElseThrow()
        : type;
  }

  /** The types that the code of a class names, in order. */
  static Set<String> importsOf(String className, String code) {
    Set<String> named = Set.copyOf(List.of(code.split("\\W+")));
    return TYPES.stream()
        .filter(type -> named.contains(simpleName(type)) && !className.equals(simpleName(type)))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Line comments, in which no text can end the comment early. */
  static String comment(String text) {
    return text.strip()
        .lines()
        .map(line -> ("// " + escaped(line)).stripTrailing())
        .collect(Collectors.joining("\n"));
  }

  static String literal(String text) {
    return '"' + escaped(text).replace("\"", "\\\"") + '"';
  }

  /** An enum constant's name as a field or method would have it. */
  static String word(Object constant) {
    return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, constant.toString());
  }

  private static String escaped(String text) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next == '\\') {
        safe.append("\\\\");
      } else if (next < ' ') {
        safe.append(' ');
      } else if (next > '~') {
        safe.append("\\u").append(HexFormat.of().toHexDigits(next));
      } else {
        safe.append(next);
      }
    }
    return safe.toString();
  }

  private static String simpleName(String type) {
    return type.substring(type.lastIndexOf('.') + 1);
  }

  private static Set<String> words(String spaced) {
    return Set.of(spaced.split(" "));
  }
}
