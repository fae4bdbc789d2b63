package org.micromouse.dsl.syntax;

import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.micromouse.dsl.diagnostic.SourceText;
/**
 * Explains syntax errors by finding the smallest change that the parser accepts. Each declaration
 * is tried alone, so that one slip gives one message and a quick fix that is known to parse.
 */
final class Repairer {
  private static final int MAX_MESSAGES = 20;
  private static final int MAX_REPAIRS = 50;

  /** How many further tokens must parse to confirm a guess that does not mend everything. */
  private static final int CONFIRMATION = 4;

  private static final int MENDED = -1;

  private final SourceText source;
  private final List<Token> allTokens;
  private final Keywords keywords;
  private final Probe probe;
  private final Guesses guesses;
  private final Slips slips;

  Repairer(SourceText source, List<Token> allTokens, Keywords keywords, Probe probe, Guesses guesses, Slips slips) {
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
      String scope = repair.kind() == Repair.Kind.RENAMING ? "" : " in " + declaration.get(0).start();
      Diagnostic slip = Diagnostic.of(Code.SYNTAX, repair.origin(tokens, source), repair.message(), repair.advice());
      slips.add(repair.message() + scope, slip, repair.title(), repair.edit(tokens, source));
      int after = tokens.size() - repair.to();
      tokens = repair.applyTo(tokens);
      settled = tokens.size() - after;
    }
  }

  /** The first repair that mends all, or else the one that gets furthest. */
  private Optional<Repair> best(List<Token> tokens, int error, int settled) {
    int remaining = tokens.size() - error;
    Repair best = null;
    int least = remaining;
    for (Repair repair : guesses.near(tokens, error)) {
      if (repair.from() < settled || probe.isSpent()) {
        continue;
      }
      int left = remainingAfter(repair, tokens);
      if (left == MENDED) {
        return Optional.of(repair);
      }
      int needed = repair.kind() == Repair.Kind.GUESS ? CONFIRMATION : 1;
      // A later guess must do clearly better than a likelier one.
      if (left <= least - needed) {
        best = repair;
        least = left;
      }
    }
    return Optional.ofNullable(best);
  }

  /** The tokens from the next error on. Who leaves out one comma often leaves out the next too. */
  private int remainingAfter(Repair repair, List<Token> tokens) {
    List<Token> repaired = repair.applyTo(tokens);
    OptionalInt error = probe.firstError(repaired);
    if (error.isEmpty()) {
      return MENDED;
    }
    int index = error.getAsInt();
    int remaining = repaired.size() - index;
    if (repair.words().equals(",") && index > repair.from() + 1 && index < repaired.size() && index < MAX_REPAIRS) {
      Repair next = new Repair(repair.kind(), index, index, ",", "", "");
      return Math.min(remaining, remainingAfter(next, repaired));
    }
    return remaining;
  }

  private Diagnostic unmended(List<Token> tokens, int error) {
    Optional<String> expected = new Expected(tokens.subList(0, error), keywords, probe).phrase();
    boolean isAtEnd = error == tokens.size();
    Token token = tokens.get(isAtEnd ? error - 1 : error);
    return Diagnostic.of(
        Code.SYNTAX,
        source.origin(token.start(), token.end()),
        isAtEnd ? "something is missing after " + token.quoted() : token.quoted() + " cannot stand here",
        expected.map(phrase -> "expected " + phrase).orElse(""));
  }
}
