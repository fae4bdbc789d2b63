package org.micromouse.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.testing.Caret;

class HoverTest {
  private static Hover hover(String marked) {
    var caret = Caret.in(marked);
    return Hover.at(caret.snapshot(), caret.offset()).orElseThrow();
  }

  @Test
  void aRuleShowsItsCodeCommentAndChoice() {
    var hover = hover("// Keeps left.\nrule a = prefer left, any\nrule b = ¦a");
    assertThat(hover.code()).isEqualTo("rule a = prefer left, any");
    assertThat(hover.doc()).isEqualTo("Keeps left.");
    assertThat(hover.decisions()).isEqualTo("Choice: left, front, right, back");
  }

  @Test
  void theCentreSplitShowsTheTextbooksTable() {
    assertThat(hover("rule a = ¦centreSplit").decisions().lines().map(l -> l.replaceAll(" +", " ")))
        .contains(
            " north | east | south | west",
            "northeast left, front, right, back | right, front, left, back"
                + " | front, right, left, back | front, left, right, back");
  }

  @Test
  void builtInWordsAndKeywordsExplainThemselves() {
    assertThat(hover("rule a = lowest ¦visits").doc()).isEqualTo(Builtin.VISITS.doc());
    assertThat(hover("rule a = low¦est visits").doc()).contains("least number");
  }

  @Test
  void aCommentHasNoHover() {
    var caret = Caret.in("// ¦rightHand");
    assertThat(Hover.at(caret.snapshot(), caret.offset())).isEmpty();
  }
}
