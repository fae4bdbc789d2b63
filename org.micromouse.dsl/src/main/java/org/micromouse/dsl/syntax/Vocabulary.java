package org.micromouse.dsl.syntax;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.micromouse.dsl.diagnostic.Synonyms;
import org.micromouse.dsl.scoping.Builtin;

/**
 * The words that mean something in one file.
 *
 * @param provided the names of the library and the built-in words
 * @param declared what the file declares as names, keywords too
 */
record Vocabulary(Keywords keywords, Set<String> provided, Set<String> declared) {
  /** Whether a token is a name that stands for nothing, unless it comes from an import. */
  boolean isUnknownName(Token token) {
    return token.kind() == Token.Kind.NAME
        && !provided.contains(token.text())
        && !declared.contains(token.text());
  }

  boolean isBuiltin(Token token) {
    return !declared.contains(token.text())
        && Arrays.stream(Builtin.values()).anyMatch(word -> token.is(word.word()));
  }

  /** How to say what a foreign word says, unless the file gives that word a meaning. */
  Optional<String> adviceInsteadOf(Token token) {
    return isUnknownName(token) ? Synonyms.adviceInsteadOf(token.text()) : Optional.empty();
  }

  /** The name that differs from a word at most in its capitals. */
  Optional<String> nameLike(String word) {
    return Stream.concat(declared.stream(), provided.stream())
        .filter(word::equalsIgnoreCase)
        .min(Comparator.naturalOrder());
  }

  boolean isKeywordUsedAsName(Token token) {
    return !keywords.canBeName(token) && declared.contains(token.text());
  }
}
