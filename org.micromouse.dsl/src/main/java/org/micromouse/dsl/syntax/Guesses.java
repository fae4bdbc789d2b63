package org.micromouse.dsl.syntax;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.diagnostic.Spelling;

/** Lists the repairs that might mend an error, the likeliest first. */
final class Guesses {
  /** Where the slip may lie, from the token at which the parser noticed it. */
  private static final int[] NEARBY = {0, -1, -2};

  private static final int LONGEST_SYNONYM = 3;

  private static final List<String> OFTEN_MISSING =
      List.of(
          ",",
          "->",
          "until",
          "}",
          ")",
          "{",
          "=",
          "then",
          "by",
          "to",
          "when",
          "and",
          "is",
          "until at goal",
          "flood",
          "flood to",
          "times",
          "dead",
          "ends",
          "walls",
          "weight",
          "offered",
          "on");

  private static final Set<String> DECLARING =
      Set.of("rule", "strategy", "const", "region", "contour", "robot");

  private final SourceText source;
  private final Keywords keywords;
  private final Set<String> knownNames;
  private final Set<String> declaredWords = new HashSet<>();

  Guesses(SourceText source, List<Token> allTokens, Keywords keywords, Set<String> libraryNames) {
    this.source = source;
    this.keywords = keywords;
    for (int i = 0; i + 1 < allTokens.size(); i++) {
      if (isDeclaring(allTokens.get(i)) && beginsDeclaration(allTokens, i)) {
        declaredWords.add(allTokens.get(i + 1).text());
      }
    }
    knownNames = Sets.union(libraryNames, declaredWords);
  }

  /** Whether the tokens from an index on can be nothing but the head of a declaration. */
  static boolean beginsDeclaration(List<Token> tokens, int index) {
    if (index + 2 >= tokens.size()) {
      return false;
    }
    Token next = tokens.get(index + 1);
    String third = tokens.get(index + 2).text();
    return switch (tokens.get(index).text()) {
      case "import", "test" -> next.kind() == Token.Kind.QUOTED;
      case "maze" -> next.is("{") && (index == 0 || !isDeclaring(tokens.get(index - 1)));
      case "strategy", "robot" -> next.isWord() && Set.of("{", "for", "like").contains(third);
      default -> isDeclaring(tokens.get(index)) && next.isWord() && third.equals("=");
    };
  }

  private static boolean isDeclaring(Token token) {
    return DECLARING.contains(token.text());
  }

  List<Repair> near(List<Token> tokens, int error) {
    List<Repair> repairs = new ArrayList<>();
    int[] nearby =
        Arrays.stream(NEARBY)
            .map(step -> error + step)
            .filter(i -> i >= 0 && i < tokens.size())
            .toArray();
    for (int index : nearby) {
      renamings(tokens, index, repairs);
    }
    for (int index : nearby) {
      corrections(tokens, index, repairs);
    }
    for (int index = error; index >= Math.max(1, error - 1); index--) {
      for (String words : OFTEN_MISSING) {
        repairs.add(insertion(tokens, index, words));
      }
    }
    for (int index : nearby) {
      Token token = tokens.get(index);
      boolean isStray =
          token.kind() == Token.Kind.NAME
              ? !knownNames.contains(token.text())
              : token.is(",")
                  || (index == error
                      && token.kind() == Token.Kind.OTHER
                      && !keywords.canBeName(token));
      if (isStray) {
        repairs.add(
            new Repair(
                Repair.Kind.GUESS,
                index,
                index + 1,
                "",
                token.quoted() + " does not belong here",
                "remove it"));
      }
    }
    return repairs;
  }

  private void renamings(List<Token> tokens, int index, List<Repair> repairs) {
    Token first = tokens.get(index);
    if (!first.isWord()) {
      return;
    }
    StringBuilder joined = new StringBuilder(first.text());
    int end = index + 1;
    while (end + 1 < tokens.size()
        && tokens.get(end).is("-")
        && tokens.get(end + 1).isWord()
        && tokens.get(end - 1).end() + 1 == tokens.get(end + 1).start()) {
      joined.append(capitalised(tokens.get(end + 1).text()));
      end += 2;
    }
    if (end > index + 1) {
      repairs.add(
          renaming(
              index,
              end,
              known(joined.toString()).orElse(joined.toString()),
              "a name cannot hold `-`"));
    } else if (end < tokens.size() && tokens.get(end).isWord()) {
      String twoWords = first.text() + capitalised(tokens.get(end).text());
      boolean isBeingDeclared =
          index > 0
              && isDeclaring(tokens.get(index - 1))
              && end + 1 < tokens.size()
              && Set.of("=", "{").contains(tokens.get(end + 1).text());
      known(twoWords)
          .or(
              () ->
                  Optional.of(twoWords)
                      .filter(
                          name ->
                              isBeingDeclared && tokens.get(index + 1).kind() == Token.Kind.NAME))
          .ifPresent(
              name -> repairs.add(renaming(index, index + 2, name, "a name cannot hold a space")));
    }
    if (!keywords.canBeName(first) && declaredWords.contains(first.text())) {
      String name = "my" + capitalised(first.text());
      repairs.add(
          new Repair(
              Repair.Kind.RENAMING,
              index,
              index + 1,
              name,
              first.quoted() + " is a word of the language, so it cannot be a name",
              "choose another, such as `" + name + "`"));
    }
  }

  private static Repair renaming(int from, int to, String name, String cause) {
    return new Repair(Repair.Kind.RENAMING, from, to, name, cause + Spelling.didYouMean(name), "");
  }

  private Optional<String> known(String name) {
    return knownNames.stream().filter(name::equalsIgnoreCase).min(Comparator.naturalOrder());
  }

  private void corrections(List<Token> tokens, int index, List<Repair> repairs) {
    for (int end = Math.min(tokens.size(), index + LONGEST_SYNONYM); end > index; end--) {
      List<Token> span = tokens.subList(index, end);
      for (String ours :
          Synonyms.of(span.stream().map(Token::text).collect(Collectors.joining()))) {
        String written =
            source.origin(span.get(0).start(), span.get(span.size() - 1).end()).summary();
        repairs.add(
            new Repair(
                Repair.Kind.CORRECTION,
                index,
                end,
                ours,
                "here the language says `" + ours + "`, not `" + written + "`",
                ""));
      }
    }
    Token token = tokens.get(index);
    if (token.kind() != Token.Kind.NAME || knownNames.contains(token.text())) {
      return;
    }
    if (token.text().matches("[xX][0-9]+")) {
      String words = "by " + token.text().substring(1);
      repairs.add(
          new Repair(
              Repair.Kind.CORRECTION,
              index,
              index + 1,
              words,
              "here the language says `by`, not `x`",
              ""));
    }
    for (String keyword : keywords.all()) {
      if (Character.isLetter(keyword.charAt(0))
          && Spelling.nearest(token.text(), List.of(keyword)).isPresent()) {
        String cause =
            keyword.equalsIgnoreCase(token.text())
                ? "the words of the language are in small letters"
                : token.quoted() + " is not a word of the language";
        repairs.add(
            new Repair(
                Repair.Kind.CORRECTION,
                index,
                index + 1,
                keyword,
                cause + Spelling.didYouMean(keyword),
                ""));
      }
    }
  }

  private Repair insertion(List<Token> tokens, int index, String words) {
    String message =
        switch (words) {
          case "," -> "a comma is missing";
          case "until at goal" -> "this line does not say when to stop";
          case "}", ")" ->
              Repair.opener(tokens, index)
                  .map(
                      opener ->
                          "the "
                              + opener.quoted()
                              + " on line "
                              + source.origin(opener.start(), opener.end()).line()
                              + " is never closed")
                  .orElse("");
          default -> "`" + words + "` is missing";
        };
    return new Repair(
        Repair.Kind.GUESS,
        index,
        index,
        words,
        message,
        words.equals("when")
            ? "begin the branch with `when`"
            : "add `" + words + "` after " + tokens.get(index - 1).quoted());
  }

  private static String capitalised(String word) {
    return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
  }
}
