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
          List.of("otherwise when", "elseif", "elif"),
          List.of("when", "if", "elif", "elseif", "case"),
          List.of("otherwise", "else", "default"),
          List.of("until", "till", "to"),
          List.of("by", "with", "using", "on", "x", "×", "*", ","),
          List.of("for", "with", "using"),
          List.of("to", "from", "..", "-"),
          List.of("then", "andthen", "->", ",", "or"),
          List.of("lowest", "min", "least", "smallest"),
          List.of("highest", "max", "most", "greatest"),
          List.of("any", "otherwise"),
          List.of("heading", "facing"),
          List.of("offered", "open"),
          List.of("split", "switch", "match"),
          List.of("go to", "goto", "returnto", "moveto", "driveto", "gobackto"),
          List.of("sprint", "run", "race", "dash"),
          List.of("dead ends", "deadends", "dead_ends", "dead-ends"),
          List.of("repeat", "loop"),
          List.of("const", "var", "int", "constant"),
          List.of("let", "bool", "boolean", "def", "define"),
          List.of("import", "include", "use"),
          List.of("(", "["),
          List.of(")", "]"),
          List.of("{", "[", "(", ":"),
          List.of("}", "]", ")", "end"),
          List.of(",", ".", "and", "with", "else", ",else"));

  /** The same for built-in words. */
  private static final List<List<String>> NAMES =
      List.of(
          List.of("front", "forward", "forwards", "straight", "ahead", "前"),
          List.of("right", "右"),
          List.of("left", "左"),
          List.of("back", "backward", "backwards", "behind", "后"),
          List.of("north", "n", "up", "北"),
          List.of("east", "e", "东"),
          List.of("south", "s", "down", "南"),
          List.of("west", "w", "西"),
          List.of("southwest", "sw"),
          List.of("southeast", "se"),
          List.of("northwest", "nw"),
          List.of("northeast", "ne"),
          List.of("any", "true", "else"),
          List.of("start", "home"),
          List.of("goal", "finish", "centre", "center"),
          List.of("heading", "direction", "facing"),
          List.of("moves", "steps"),
          List.of("seconds", "time", "clock"),
          List.of("secondsLeft", "timeleft"));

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
          case "wall", "walls", "blocked", "open", "free" ->
              "a rule sees the open ways: write `offers(left)`, or `not offers(left)` for a wall";
          case "distance" ->
              "`manhattan(goal)` ignores walls; `contour toGoal = flood to goal` goes round them";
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
