package org.micromouse.dsl.frontend;

import java.util.List;
import org.micromouse.dsl.diagnostic.Claim;

/** How far an analysis goes. Each includes those before it. */
public enum Depth {
  /** Parses, links, checks types and makes the plan. */
  NAMES,
  /** Adds the exact checks. */
  EXACT,
  /** Adds the verdict on whether each strategy solves every maze, and so every diagnostic. */
  SOLVES,
  /** Adds the verdict on whether its sprint is the best, which is no diagnostic. */
  SHORTEST;

  List<Claim> claims() {
    return switch (this) {
      case NAMES, EXACT -> List.of();
      case SOLVES -> List.of(Claim.SOLVES);
      case SHORTEST -> List.of(Claim.SOLVES, Claim.SHORTEST);
    };
  }
}
