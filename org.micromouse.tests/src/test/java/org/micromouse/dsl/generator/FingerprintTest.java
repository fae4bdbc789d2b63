package org.micromouse.dsl.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.testing.Programs;

/** The parts are written out by docs/flight-logs.md. Stored logs depend on them: change none. */
class FingerprintTest {
  private static final Pattern INNERMOST = Pattern.compile("\\(([^()]*)\\)");

  /** The cell size is left to the maze. */
  private static final String MIDDLING = "(robot 0 700 2000 3000 500 700 600 550 550 550)";

  private static final String DECLARED =
      """
      const two = 2
      region box = (0, 1) to (two, 3), start
      contour open = flood to goal
      contour shut = flood to start with unknown walls closed, turn weight 4
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          search by random until explored | (search (random 1) (explored))
          seed 7 explore by random until proved | (explore (random 7) (proved))
          explore by random until quickestProved returning to nearest | (explore nearest (random 1) (quickestProved ROBOT))
          go to goal and unvisited | (go (and (goal) (unvisited)))
          go to box | (go (region (to (number 0) (number 1) (number 2) (number 3)) (start)))
          sprint to undecided | (sprint (undecided))
          sprint to quickestUndecided for top | (sprint for (quickestUndecided ROBOT))
          sprint to goal by quickest route | (sprint quickest (goal) ROBOT)
          sprint to goal for top by quickest route | (sprint for quickest (goal) (robot 0 1000 4000 18000 1000 2200 2000 1700 1700 1450))
          repeat 3 times { complete dead ends go to start } | (repeat 3 (lines (complete dead ends) (go (start))))
          repeat until switch(2) { go to start } | (repeat until (switch 2) (lines (go (start))))
          when at goal { go to start } | (when (in (goal)) (lines (go (start))) (lines))
          """)
  void ofLines(String line, String parts) {
    assertThat(ofStrategy(line)).isEqualTo(checksum("(lines " + parts + ")"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rightHand then highest turn | (then (prefer (right) (front) (left) (back)) (highest (turn)))
          prefer north or east, not south and west, any | (prefer (or (north) (east)) (and (not (south)) (west)) (any))
          prefer goal, offers(left), heading is west | (prefer (next in (goal)) (offers (left)) (heading west))
          prefer quadrant is southwest, quadrant around goal is northeast | (prefer (quadrant southwest) (quadrant northeast (goal)))
          prefer x < y, width <= height, goalX > goalY | (prefer (< (x) (y)) (<= (width) (height)) (> (goalX) (goalY)))
          prefer moves >= phaseMoves, turnSum is ways, nextX is not nextY | (prefer (>= (moves) (phaseMoves)) (== (turnSum) (ways)) (!= (nextX) (nextY)))
          lowest seconds + secondsLeft - runsLeft * crashes | (lowest (- (+ (seconds) (secondsLeft 600)) (* (runsLeft 5) (crashes))))
          lowest min(visits / driven, here(visits) % two) | (lowest (min (/ (next visits) (driven)) (% (visits) (number 2))))
          lowest max(abs(manhattan(goal)), -here(manhattan(goal))) | (lowest (max (abs (next manhattan (goal))) (- (manhattan (goal)))))
          lowest open + here(shut) | (lowest (+ (next contour (flood (goal) 0)) (contour (flood closed (start) 4))))
          lowest open(start) + forecast(5) | (lowest (+ (contour (flood (goal) 0) (start)) (forecast 5 1)))
          split { when explored -> random otherwise -> prefer back } | (split (explored) (random 1) (any) (prefer (back)))
          split by heading { north -> (random) otherwise -> (prefer back) } | (split (heading north) (random 1) (any) (prefer (back)))
          split by heading, quadrant { southeast, northwest north -> (random), (prefer back) } | (split (and (heading north) (quadrant southeast)) (random 1) (and (heading north) (quadrant northwest)) (prefer (back)))
          """)
  void ofRules(String rule, String parts) {
    assertThat(ofStrategy("search by " + rule + " until explored"))
        .isEqualTo(checksum("(lines (search " + parts + " (explored)))"));
  }

  @Test
  void aNameCountsAsWhatItStandsFor() {
    var named =
        """
        const unused = 1
        const limit = 3 // enough
        let isLate = moves > limit
        rule first(side) = prefer side,
            any
        strategy B for top in apec { search by first(left) until isLate }
        """;

    assertThat(of(named)).isEqualTo(ofStrategy("search by prefer left, any until moves > 3"));
  }

  private static int ofStrategy(String lines) {
    return of(DECLARED + "strategy A { " + lines + " }");
  }

  private static int of(String program) {
    var plan = Programs.plan(program);
    return Fingerprint.of(plan, plan.strategies().get(0));
  }

  /** Replaces each part in brackets by its checksum, from the inside out. */
  private static int checksum(String parts) {
    var text = parts.replace("ROBOT", MIDDLING);
    while (text.startsWith("(")) {
      text =
          INNERMOST
              .matcher(text)
              .replaceAll(
                  part -> {
                    var crc = new CRC32();
                    crc.update(part.group(1).getBytes(UTF_8));
                    return Integer.toString((int) crc.getValue());
                  });
    }
    return Integer.parseInt(text);
  }
}
