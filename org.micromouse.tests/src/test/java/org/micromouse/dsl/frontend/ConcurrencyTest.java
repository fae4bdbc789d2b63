package org.micromouse.dsl.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.xtext.util.CancelIndicator;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.MouseStandaloneSetup;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.testing.Programs;

/** Analyses share the library's model, and must not disturb one another through it. */
class ConcurrencyTest {
  @Test
  void threadsGetWhatOneThreadGets() {
    var texts =
        List.of(
            "rule a = centre then centreSplit",
            "rule centre = random  rule a = centreSplt",
            "rule a = prefer left right",
            "strategy S for top { explore by centre until at goal }");
    var alone = texts.stream().map(ConcurrencyTest::result).toList();
    // A new front end, so that the threads also race to load its library.
    var shared = new MouseStandaloneSetup().createInjector().getInstance(Frontend.class);
    IntStream.range(0, 100)
        .parallel()
        .forEach(
            i ->
                assertThat(result(shared, texts.get(i % texts.size())))
                    .isEqualTo(alone.get(i % texts.size())));
  }

  private static String result(String text) {
    return result(Frontend.instance(), text);
  }

  private static String result(Frontend frontend, String text) {
    var analysis =
        frontend.analyse(
            Programs.FILE,
            Sources.DISK.with(Programs.FILE, text),
            Depth.NAMES,
            CancelIndicator.NullImpl);
    return analysis.diagnostics() + " " + analysis.plan().map(Plan::rules);
  }
}
