package org.micromouse.dsl.checks.proofs;

import java.util.Optional;
import org.micromouse.dsl.checks.space.Witness;
import org.micromouse.dsl.plan.Origin;

/** Where an argument breaks off. It does not mean that the strategy fails. */
final class Obstacle extends Exception {
  private static final long serialVersionUID = 1L;

  final transient Origin line;

  /** A situation that the argument could not rule out, for a search to aim at. */
  final transient Optional<Witness> situation;

  /** The claim completes "could not show that". */
  Obstacle(Origin line, String claim, Optional<Witness> situation) {
    super(claim, null, false, false);
    this.line = line;
    this.situation = situation;
  }

  Obstacle(Origin line, String claim) {
    this(line, claim, Optional.empty());
  }
}
