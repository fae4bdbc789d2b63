package org.micromouse.dsl.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.testing.Programs;

class SourceTextTest {
  private static final List<String> PIECES =
      List.of("a", " ", "\t", "\n", "\r\n", "\r", "鼠", "\ud83d\udc2d");

  @Test
  void linesAndColumnsAgreeWithPlainCounting() {
    var random = new Random(1);
    for (int round = 0; round < 500; round++) {
      var before =
          random
              .ints(random.nextInt(20), 0, PIECES.size())
              .mapToObj(PIECES::get)
              .collect(Collectors.joining());
      var mark = random.nextBoolean() ? "\ufeff" : "";
      int offset = mark.length() + before.length();
      var origin = new SourceText(Programs.FILE, mark + before + "x\ny").origin(offset, offset + 1);

      var lines = (before + "x").lines().toList();
      assertThat(origin.line()).isEqualTo(lines.size());
      assertThat(origin.column()).isEqualTo(lines.get(lines.size() - 1).codePoints().count());
    }
  }

  @Test
  void anExcerptOfAVeryLongLineIsCutAroundTheCaret() {
    var lines =
        Programs.messages(
                Programs.analyse(
                    " ".repeat(5_000) + "rule a = nothing" + " ".repeat(5_000), Depth.NAMES))
            .lines()
            .toList();
    assertThat(lines.get(1)).hasSizeLessThan(250).startsWith("  1 | ...").endsWith("...");
    assertThat(lines.get(2).indexOf("^^^^^^^")).isEqualTo(lines.get(1).indexOf("nothing"));
  }
}
