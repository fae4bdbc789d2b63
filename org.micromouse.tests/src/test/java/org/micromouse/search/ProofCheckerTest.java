package org.micromouse.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.testing.RandomMazes;

class ProofCheckerTest {
  private static final Maze MAZE =
      RandomMazes.drawn(
          """
          +---+---+---+---+
          |               |
          +   +---+---+   +
          | S           G |
          +---+---+---+---+
          """);

  @Test
  void acceptsAProof() {
    assertThat(ProofChecker.provedLength(MAZE, "EEEWWW", "EEE")).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "EN,           EEE,   the search hits a wall",
    "EEWW,         EEE,   the search misses the goal",
    "EEEWW,        EEE,   the search does not end at home",
    "NEEESNWWWS,   NEEES, an unseen route could be shorter",
    "EEEWWW,       ENEES, the sprint hits a wall",
    "EEEWWW,       EE,    the sprint misses the goal",
    "NEEESWWW,     NEEES, the sprint is not the shortest"
  })
  void namesWhatIsLeftUndone(String search, String sprint, String fault) {
    assertThatThrownBy(() -> ProofChecker.provedLength(MAZE, search, sprint)).hasMessage(fault);
  }
}
