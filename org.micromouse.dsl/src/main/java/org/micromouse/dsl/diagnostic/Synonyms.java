package org.micromouse.dsl.diagnostic;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What people bring from other languages, and what this one says for it. */
public final class Synonyms {
  /** Each line has our spelling, then the foreign ones. */
  private static final List<List<String>> KEYWORDS =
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
          List.of("{", "[", "(", ":"),
          List.of("}", "]", ")", "end"),
          List.of(",", "."));

  /** The same for built-in words. */
  private static final List<List<String>> NAMES =
      List.of(
          List.of("front", "forward", "forwards", "straight", "ahead"),
          List.of("back", "backward", "backwards", "behind"),
          List.of("north", "n", "up"),
          List.of("east", "e"),
          List.of("south", "s", "down"),
          List.of("west", "w"),
          List.of("southwest", "sw"),
          List.of("southeast", "se"),
          List.of("northwest", "nw"),
          List.of("northeast", "ne"),
          List.of("any", "true"),
          List.of("start", "home"),
          List.of("goal", "finish", "centre", "center"),
          List.of("heading", "direction", "facing"),
          List.of("moves", "steps"));

  private Synonyms() {}

  /** The built-in word that someone means by another. */
  public static Optional<String> ofName(String foreign) {
    return lookUp(NAMES, foreign).stream().findFirst();
  }

  /** For a foreign word that no single word replaces, how to say the same. */
  public static Optional<String> adviceInsteadOf(String foreign) {
    return Optional.ofNullable(
        switch (foreign) {
          case "if", "else" ->
              "choose between rules with `split { when x < 5 -> rightHand  otherwise -> leftHand }`";
          case "while" -> "say when to stop, as in `until at goal`";
          default -> null;
        });
  }

  /** Our spellings for some tokens written without gaps, the likeliest first. */
  public static List<String> ofKeyword(String foreign) {
    return lookUp(KEYWORDS, foreign);
  }

  private static List<String> lookUp(List<List<String>> table, String foreign) {
    String lower = foreign.toLowerCase(Locale.ROOT);
    return table.stream()
        .filter(line -> line.lastIndexOf(lower) > 0)
        .map(line -> line.get(0))
        .toList();
  }
}
