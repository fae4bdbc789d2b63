package org.micromouse.dsl.syntax;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.SourceText;

/**
 * Explains syntax errors by finding the smallest change that the parser accepts. Each declaration
 * is tried alone, so that one slip gives one message and a quick fix that is known to parse.
 */
final class Repairer {
  private static final int MAX_MESSAGES = 20;
  private static final int MAX_REPAIRS = 50;
  private static final int MAX_COMMAS = 4;

  /** How many further tokens must parse to confirm a guess that does not mend everything. */
  private static final int CONFIRMATION = 4;

  private static final int MENDED = -1;

  private final SourceText source;
  private final List<Token> allTokens;
  private final Keywords keywords;
  private final Probe probe;
  private final Guesses guesses;
  private final Slips slips;

  Repairer(
      SourceText source,
      List<Token> allTokens,
      Keywords keywords,
      Probe probe,
      Guesses guesses,
      Slips slips) {
    this.source = source;
    this.allTokens = allTokens;
    this.keywords = keywords;
    this.probe = probe;
    this.guesses = guesses;
    this.slips = slips;
  }

  void explain() {
    int start = 0;
    for (int end = 1; end <= allTokens.size() && slips.count() < MAX_MESSAGES; end++) {
      if (end == allTokens.size() || Guesses.beginsDeclaration(allTokens, end)) {
        explain(allTokens.subList(start, end));
        start = end;
      }
    }
  }

  private void explain(List<Token> declaration) {
    List<Token> tokens = declaration;
    int settled = 0;
    for (int round = 0; round < MAX_REPAIRS; round++) {
      OptionalInt error = probe.firstError(tokens);
      if (error.isEmpty()) {
        return;
      }
      Repair repair = best(tokens, error.getAsInt(), settled).orElse(null);
      if (repair == null) {
        slips.add(unmended(tokens, error.getAsInt()));
        return;
      }
      String scope =
          repair.kind() == Repair.Kind.RENAMING ? "" : " in " + declaration.get(0).start();
      Diagnostic slip =
          Diagnostic.of(
              Code.SYNTAX, repair.origin(tokens, source), repair.message(), repair.advice());
      slips.add(repair.message() + scope, slip, repair.title(), repair.edit(tokens, source));
      int after = tokens.size() - repair.to();
      tokens = repair.applyTo(tokens);
      settled = tokens.size() - after;
    }
  }

  /** The first repair that mends all, or else the one that gets furthest. */
  private Optional<Repair> best(List<Token> tokens, int error, int settled) {
    Repair best = null;
    int least = tokens.size() - error;
    for (Repair repair : guesses.near(tokens, error)) {
      if (repair.from() < settled || probe.isSpent()) {
        continue;
      }
      int left = remainingAfter(repair, tokens);
      // A later guess must do clearly better than a likelier one.
      int needed = repair.kind() == Repair.Kind.GUESS ? CONFIRMATION : 1;
      if ((left == MENDED || left <= least - needed) && !passesAsName(repair, tokens, left)) {
        if (left == MENDED) {
          return Optional.of(repair);
        }
        best = repair;
        least = left;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Whether a keyword fits only because it may be a name too, where any name would do. */
  private boolean passesAsName(Repair repair, List<Token> tokens, int left) {
    return keywords.isFree(repair.words())
        && remainingAfter(repair.withWords("name"), tokens) <= left;
  }

  /** The tokens from the next error on. Who leaves out one comma often leaves out the next too. */
  private int remainingAfter(Repair first, List<Token> tokens) {
    List<Token> repaired = tokens;
    Repair repair = first;
    int least = tokens.size();
    for (int round = 0; round < MAX_COMMAS; round++) {
      repaired = repair.applyTo(repaired);
      int error = probe.firstError(repaired).orElse(MENDED);
      if (error == MENDED) {
        return MENDED;
      }
      least = Math.min(least, repaired.size() - error);
      if (!repair.words().equals(",") || error <= repair.from() + 1) {
        break;
      }
      repair = new Repair(repair.kind(), error, error, ",", "", "");
    }
    return least;
  }

  private Diagnostic unmended(List<Token> tokens, int error) {
    for (Token near : tokens.subList(Math.max(0, error - 1), Math.min(tokens.size(), error + 1))) {
      Optional<String> advice = Synonyms.adviceInsteadOf(near.text());
      if (advice.isPresent()) {
        return Diagnostic.of(
            Code.SYNTAX,
            source.origin(near.start(), near.end()),
            "the language has no " + near.quoted(),
            advice.get());
      }
    }
    Optional<String> expected = new Expected(tokens.subList(0, error), keywords, probe).phrase();
    boolean isAtEnd = error == tokens.size();
    Token token = tokens.get(isAtEnd ? error - 1 : error);
    return Diagnostic.of(
        Code.SYNTAX,
        source.origin(token.start(), token.end()),
        isAtEnd
            ? "something is missing after " + token.quoted()
            : token.quoted() + " cannot stand here",
        expected.map(phrase -> "expected " + phrase).orElse(""));
  }
}
