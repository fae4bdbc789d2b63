package org.micromouse.dsl.generator.c;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.micromouse.dsl.plan.Origin;

/** A function of a strategy's file, while it is written. It notes the names that its body uses. */
final class CFunction {
  /** What a function takes and gives. */
  enum Kind {
    RULE("uint8_t", "uint8_t ways"),
    MEASURE("number_t", "uint8_t ways, uint8_t way"),
    CONTOUR("int32_t", "uint8_t way"),
    CONDITION("bool", "void"),
    LINES("bool", "uint16_t line"),
    PROCEDURE("void", "void");

    private final String result;
    private final String parameters;

    Kind(String result, String parameters) {
      this.result = result;
      this.parameters = parameters;
    }
  }

  private final Kind kind;
  private final String name;
  private final Origin position;
  private final String comment;
  private final List<String> body = new ArrayList<>();
  private final Set<String> used = new LinkedHashSet<>();

  /** The position is that of the declaration that the function belongs to. */
  CFunction(Kind kind, String name, Origin position, String comment) {
    this.kind = kind;
    this.name = name;
    this.position = position;
    this.comment = comment;
  }

  Kind kind() {
    return kind;
  }

  String name() {
    return name;
  }

  Origin position() {
    return position;
  }

  Set<String> used() {
    return Collections.unmodifiableSet(used);
  }

  /** Notes that the body names a parameter or another function, and gives that name. */
  String use(String identifier) {
    used.add(identifier);
    return identifier;
  }

  void add(String line) {
    body.add(line);
  }

  String body() {
    return String.join("\n", body);
  }

  String signature() {
    return "static " + kind.result + " " + name + "(" + kind.parameters + ")";
  }

  String definition() {
    StringBuilder text = new StringBuilder(comment.isEmpty() ? "" : comment + "\n");
    text.append(signature()).append(" {\n");
    if (kind == Kind.MEASURE) {
      Stream.of("ways", "way")
          .filter(parameter -> !used.contains(parameter))
          .forEach(parameter -> text.append("  (void)").append(parameter).append(";\n"));
    }
    body.forEach(line -> text.append("  ").append(line).append('\n'));
    return text.append("}\n").toString();
  }
}
