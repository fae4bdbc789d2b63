package org.micromouse.dsl.syntax;

import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.diagnostic.SourceText;

/** Finds the smallest change near an error that the parser accepts. */
final class RepairSearch {
  /** How many further tokens must parse to confirm a guess that does not mend everything. */
  static final int CONFIRMATION = 4;

  private static final int MAX_COMMAS = 4;
  private static final int MENDED = -1;

  private final SourceText source;
  private final Vocabulary vocabulary;
  private final TrialParser parser;

  RepairSearch(SourceText source, Vocabulary vocabulary, TrialParser parser) {
    this.source = source;
    this.vocabulary = vocabulary;
    this.parser = parser;
  }

  /**
   * The first repair that mends all, or else the one that gets furthest.
   *
   * @param settled how many tokens at the start may not change, since they hold an earlier repair
   */
  Optional<Repair> best(List<Token> tokens, int error, int settled) {
    Repair best = null;
    int least = tokens.size() - error;
    for (Repair repair : RepairCandidates.near(error, tokens, source, vocabulary)) {
      if (repair.from() < settled || parser.isSpent()) {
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
    return vocabulary.keywords().isFree(repair.words())
        && remainingAfter(repair.withWords("name"), tokens) <= left;
  }

  /** Counts the tokens from the next error on. A comma that is left out is often left out again. */
  private int remainingAfter(Repair first, List<Token> tokens) {
    List<Token> repaired = tokens;
    Repair repair = first;
    int least = tokens.size();
    for (int round = 0; round < MAX_COMMAS; round++) {
      repaired = repair.applyTo(repaired);
      int error = parser.firstError(repaired).orElse(MENDED);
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
}
