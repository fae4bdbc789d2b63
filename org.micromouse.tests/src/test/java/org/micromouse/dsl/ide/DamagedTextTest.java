package org.micromouse.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.formatting.Formatter;
import org.micromouse.dsl.ide.completion.Completion;
import org.micromouse.dsl.ide.text.Fold;
import org.micromouse.dsl.ide.text.Outline;
import org.micromouse.dsl.syntax.Token;
import org.micromouse.testing.Caret;
import org.micromouse.testing.Samples;

/** No service throws, wherever the caret is in whatever the user has typed. */
class DamagedTextTest {
  private static final int ROUNDS = Integer.getInteger("mouse.rounds", 1);
  private static final List<String> DEBRIS =
      List.of(
          "", "", "{", "}", "(", ")", ",", "\"", "/*", "```", "rule", "by", "，", "😀", "1.", "\r");

  @Test
  void everyServiceAnswersAtEveryOffset() throws IOException {
    var random = new Random(5);
    for (int round = 0; round < ROUNDS; round++) {
      for (var sample : Samples.all()) {
        var text = damage(damage(sample, random), random);
        try {
          askEverything(Caret.in(text).snapshot());
        } catch (RuntimeException thrown) {
          throw new AssertionError(text, thrown);
        }
      }
    }
  }

  private static String damage(String text, Random random) {
    var tokens = Token.all(text);
    var victim = tokens.get(random.nextInt(tokens.size()));
    var debris =
        random.nextBoolean()
            ? DEBRIS.get(random.nextInt(DEBRIS.size()))
            : tokens.get(random.nextInt(tokens.size())).text();
    return text.substring(0, victim.start()) + debris + text.substring(victim.end());
  }

  private static void askEverything(Snapshot snapshot) {
    var text = snapshot.text();
    assertThat(Outline.of(snapshot.tokens())).allMatch(each -> each.whole().touches(each.name()));
    assertThat(Fold.all(snapshot.source(), snapshot.tokens()))
        .allMatch(fold -> fold.firstLine() < fold.lastLine());
    assertThat(Colouring.of(snapshot).highlights(snapshot.text(), snapshot.tokens()))
        .allMatch(each -> each.span().end() <= text.length());
    assertThat(Edit.apply(text, Formatter.edits(snapshot.analysis())))
        .isEqualToIgnoringWhitespace(text);
    for (int offset = 0; offset <= text.length(); offset++) {
      assertThat(Completion.at(snapshot, offset).typed().end()).isEqualTo(offset);
      var hover = Hover.at(snapshot, offset);
      assertThat(hover.isEmpty() || hover.get().span().touches(offset)).isTrue();
      var link = Navigation.definition(snapshot, offset);
      assertThat(link.isEmpty() || link.get().from().touches(offset)).isTrue();
      try {
        assertThat(Rename.changes(snapshot, offset, "fresh", List.of())).hasSize(1);
      } catch (Rename.Refusal refusal) {
        assertThat(refusal).hasMessageEndingWith(".");
      }
    }
  }
}
