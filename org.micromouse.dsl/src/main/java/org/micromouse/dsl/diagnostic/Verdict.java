package org.micromouse.dsl.diagnostic;

import java.util.Locale;
import java.util.Optional;
import org.micromouse.dsl.plan.Origin;

/**
 * What is known of one claim about one strategy.
 *
 * @param origin the strategy's name in its declaration
 * @param reason why it is proved, how it fails, or what could not be argued and what was searched
 * @param line where it fails or could not be argued; the strategy's name if it is proved
 * @param maze present just if it fails
 */
public record Verdict(
    String strategy,
    Origin origin,
    Claim claim,
    Answer answer,
    String reason,
    Origin line,
    Optional<FailingMaze> maze) {

  /** Whether the claim holds. */
  public enum Answer {
    PROVED,
    FAILS,
    UNDECIDED;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Such as "solves: proved". */
  public String headline() {
    return claim.word() + ": " + answer.word();
  }
}
