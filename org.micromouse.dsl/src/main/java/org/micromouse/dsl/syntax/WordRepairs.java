package org.micromouse.dsl.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.diagnostic.Spelling;
import org.micromouse.dsl.diagnostic.Synonyms;

/** Repairs for a word or sign that is misspelt, or written as in another language. */
final class WordRepairs {
  private static final int LONGEST_SYNONYM = 3;

  private final SourceText source;
  private final Vocabulary vocabulary;
  private final List<Token> tokens;

  WordRepairs(SourceText source, Vocabulary vocabulary, List<Token> tokens) {
    this.source = source;
    this.vocabulary = vocabulary;
    this.tokens = tokens;
  }

  /** Other names in place of an impossible one that begins at an index. */
  List<Repair> renamings(int index) {
    List<Repair> repairs = new ArrayList<>();
    Token first = tokens.get(index);
    if (first.isWord()) {
      hyphenated(index).or(() -> spaced(index)).ifPresent(repairs::add);
    }
    if (vocabulary.isKeywordUsedAsName(first)) {
      String name = "my" + capitalised(first);
      repairs.add(
          new Repair(
              Repair.Kind.RENAMING,
              index,
              index + 1,
              name,
              first.quoted() + " is a word of the language, so it cannot be a name",
              "choose another, such as `" + name + "`"));
    }
    return repairs;
  }

  private Optional<Repair> hyphenated(int index) {
    StringBuilder joined = new StringBuilder(tokens.get(index).text());
    int end = index + 1;
    while (end + 1 < tokens.size()
        && tokens.get(end).is("-")
        && tokens.get(end + 1).isWord()
        && tokens.get(end - 1).end() + 1 == tokens.get(end + 1).start()) {
      joined.append(capitalised(tokens.get(end + 1)));
      end += 2;
    }
    String name = vocabulary.nameLike(joined.toString()).orElse(joined.toString());
    return end == index + 1 ? Optional.empty() : Optional.of(renaming(index, end, name, "`-`"));
  }

  private Optional<Repair> spaced(int index) {
    if (index + 1 == tokens.size() || !tokens.get(index + 1).isWord()) {
      return Optional.empty();
    }
    String joined = tokens.get(index).text() + capitalised(tokens.get(index + 1));
    boolean isBeingDeclared =
        DeclarationHeads.isNameAt(tokens, index)
            && index + 2 < tokens.size()
            && Set.of("=", "{").contains(tokens.get(index + 2).text())
            && !tokens.get(index + 1).is("split");
    return (isBeingDeclared ? Optional.of(joined) : vocabulary.nameLike(joined))
        .map(name -> renaming(index, index + 2, name, "a space"));
  }

  private static Repair renaming(int from, int to, String name, String forbidden) {
    return new Repair(
        Repair.Kind.RENAMING,
        from,
        to,
        name,
        "a name cannot hold " + forbidden + Spelling.didYouMean(name),
        "");
  }

  /** Our words for foreign or misspelt ones that begin at an index. */
  List<Repair> corrections(int index) {
    List<Repair> repairs = new ArrayList<>();
    for (int end = Math.min(tokens.size(), index + LONGEST_SYNONYM); end > index; end--) {
      List<Token> span = tokens.subList(index, end);
      for (String ours :
          Synonyms.ofKeyword(span.stream().map(Token::text).collect(Collectors.joining()))) {
        // Before `front` or the like, it is rather a list that lacks its `prefer`.
        if (ours.equals("then") && end < tokens.size() && vocabulary.isBuiltin(tokens.get(end))) {
          continue;
        }
        String written =
            source.origin(span.get(0).start(), span.get(span.size() - 1).end()).summary();
        repairs.add(
            correction(
                index, end, ours, "here the language says `" + ours + "`, not `" + written + "`"));
      }
    }
    Token token = tokens.get(index);
    if (token.text().matches("[xX][0-9]+")) {
      repairs.add(
          correction(
              index,
              index + 1,
              "by " + token.text().substring(1),
              "here the language says `by`, not `x`"));
    } else if (vocabulary.isUnknownName(token)) {
      for (String keyword : vocabulary.keywords().all()) {
        if (Character.isLetter(keyword.charAt(0))
            && Spelling.nearest(token.text(), List.of(keyword)).isPresent()) {
          String cause =
              keyword.equalsIgnoreCase(token.text())
                  ? "the words of the language are in small letters"
                  : token.quoted() + " is not a word of the language";
          repairs.add(correction(index, index + 1, keyword, cause + Spelling.didYouMean(keyword)));
        }
      }
    }
    return repairs;
  }

  private static Repair correction(int from, int to, String words, String message) {
    return new Repair(Repair.Kind.CORRECTION, from, to, words, message, "");
  }

  private static String capitalised(Token word) {
    return word.text().substring(0, 1).toUpperCase(Locale.ROOT) + word.text().substring(1);
  }
}
