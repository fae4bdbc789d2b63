package org.micromouse.dsl.syntax;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What people bring from other languages, and what this one says for it. */
final class Synonyms {
  /** Each line has our spelling, then the foreign ones. */
  private static final List<List<String>> TABLE =
      List.of(
          List.of("and", "&&", "&"),
          List.of("or", "||", "|"),
          List.of("not", "!", "~"),
          List.of("is", "=", "===", "equals"),
          List.of("is not", "<>", "!==", "isnt", "≠"),
          List.of("<=", "=<", "≤"),
          List.of("->", "=>", "-->", "->>", "→", ":", "=", ">", "-", "then"),
          List.of(">=", "=>", "≥"),
          List.of("=", ":=", ":", "==", "is"),
          List.of("*", "×"),
          List.of("-", "−", "–"),
          List.of("when", "if", "elif", "elseif", "case"),
          List.of("otherwise", "else", "default"),
          List.of("until", "till", "to"),
          List.of("by", "with", "using", "on", "x", "×", "*", ","),
          List.of("to", "from", "..", "-"),
          List.of("then", "andthen", "->"),
          List.of("split", "switch", "match"),
          List.of("go to", "goto", "returnto", "moveto"),
          List.of("dead ends", "deadends", "dead_ends", "dead-ends"),
          List.of("repeat", "loop"),
          List.of("const", "let", "var", "int", "constant"),
          List.of("import", "include", "use"),
          List.of("(", "["),
          List.of(")", "]"),
          List.of("{", "[", "("),
          List.of("}", "]", ")", "end"),
          List.of(",", "."));

  private Synonyms() {}

  /** For a foreign word that no single word replaces, how to say the same. */
  static Optional<String> adviceInsteadOf(String foreign) {
    return Optional.ofNullable(
        switch (foreign) {
          case "if", "else" ->
              "choose between rules with `split { when x < 5 -> rightHand  otherwise -> leftHand }`";
          case "while" -> "say when to stop, as in `until at goal`";
          default -> null;
        });
  }

  /** Our spellings for some tokens written without gaps, the likeliest first. */
  static List<String> of(String foreign) {
    String lower = foreign.toLowerCase(Locale.ROOT);
    return TABLE.stream()
        .filter(line -> line.lastIndexOf(lower) > 0)
        .map(line -> line.get(0))
        .toList();
  }
}
