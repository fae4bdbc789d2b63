package org.micromouse.dsl.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairedTTestTest {
  /** The critical values of the usual tables of Student's t. */
  @ParameterizedTest
  @CsvSource({
    "1, 12.706, 0.05",
    "2, 4.303, 0.05",
    "5, 4.032, 0.01",
    "10, 1.812, 0.10",
    "29, 2.045, 0.05",
    "1000, 3.300, 0.001"
  })
  void agreesWithTheTables(int degrees, double t, double p) {
    // One value above and one below the mean give a standard error of 1.
    int count = degrees + 1;
    double swing = Math.sqrt(count * degrees / 2.0);
    var differences =
        IntStream.range(0, count).mapToDouble(i -> t + (i == 0 ? swing : i == 1 ? -swing : 0));
    assertThat(PairedTTest.p(differences.toArray())).isCloseTo(p, within(p / 200));
  }

  @Test
  void pureNoisePassesOneTimeInTwenty() {
    var random = new Random(1);
    long passed =
        IntStream.range(0, 4000)
            .filter(i -> PairedTTest.p(random.doubles(30, -1, 1).toArray()) < 0.05)
            .count();
    assertThat(passed).isBetween(160L, 240L);
  }

  @Test
  void copesWithoutSpread() {
    assertThat(PairedTTest.p(new double[] {5})).isEqualTo(1);
    assertThat(PairedTTest.p(new double[] {0, 0, 0})).isEqualTo(1);
    assertThat(PairedTTest.p(new double[] {2, 2, 2})).isEqualTo(1e-12);
  }
}
