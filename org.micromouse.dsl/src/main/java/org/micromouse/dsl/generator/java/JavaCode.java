package org.micromouse.dsl.generator.java;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A Java expression that knows where it needs parentheses. */
record JavaCode(String text, Binding binding) {
  /** How tightly an expression holds together, loosest first. */
  enum Binding {
    /** Conditions or sets joined by an operator; one within another is clearer in parentheses. */
    JOINED,
    COMPARISON,
    SUM,
    PRODUCT,
    PREFIX,
    ATOM
  }

  static JavaCode atom(String text) {
    return new JavaCode(text, Binding.ATOM);
  }

  static JavaCode call(String method, JavaCode... arguments) {
    return atom(
        Arrays.stream(arguments)
            .map(JavaCode::text)
            .collect(Collectors.joining(", ", method + "(", ")")));
  }

  static JavaCode prefix(String operator, JavaCode operand) {
    return new JavaCode(operator + operand.tighterThan(Binding.PREFIX), Binding.PREFIX);
  }

  /** Two operands of an operator that groups from the left. */
  static JavaCode infix(JavaCode left, String operator, JavaCode right, Binding binding) {
    String first = left.binding == binding ? left.text : left.tighterThan(binding);
    return new JavaCode(first + " " + operator + " " + right.tighterThan(binding), binding);
  }

  static JavaCode joined(String operator, List<JavaCode> operands) {
    return new JavaCode(
        operands.stream()
            .map(operand -> operand.tighterThan(Binding.JOINED))
            .collect(Collectors.joining(" " + operator + " ")),
        Binding.JOINED);
  }

  /** The text, in parentheses unless it binds more tightly than its surroundings. */
  String tighterThan(Binding around) {
    return binding.compareTo(around) > 0 ? text : "(" + text + ")";
  }

  @Override
  public String toString() {
    return text;
  }
}
