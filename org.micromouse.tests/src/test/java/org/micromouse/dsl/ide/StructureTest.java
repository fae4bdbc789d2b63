package org.micromouse.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ide.text.Fold;
import org.micromouse.dsl.ide.text.Outline;
import org.micromouse.dsl.syntax.Token;
import org.micromouse.testing.Caret;
import org.micromouse.testing.Samples;

/** Outline, folding and highlighting. */
class StructureTest {
  private static List<String> labels(List<Outline> entries) {
    return entries.stream().map(Outline::label).toList();
  }

  private static List<String> colours(String text) {
    var snapshot = Caret.in(text).snapshot();
    return Colouring.of(snapshot).highlights(snapshot.text(), snapshot.tokens()).stream()
        .map(each -> each.span().in(text) + ":" + each.style().word())
        .toList();
  }

  @Test
  void theOutlineHasDeclarationsAndTheirLines() {
    var outline = Outline.of(Token.all(Samples.TOUR));
    assertThat(labels(outline))
        .containsExactly(
            "maze", "margin", "middle", "toGoal", "toStart", "mine", "table", "Tour", "a tour");
    var phases = outline.get(7).children();
    assertThat(labels(phases))
        .containsExactly(
            "seed 4",
            "complete dead ends",
            "explore by mine until at goal returning to nearest",
            "repeat 2 times",
            "sprint to goal");
    assertThat(phases.get(3).children()).hasSize(2);
    assertThat(outline.get(8).children()).hasSize(2);
  }

  @Test
  void theOutlineSurvivesMissingBraces() {
    var text = "test \"t\" { rule a offered\nstrategy S { go to\nrule b = split {\nconst c";
    assertThat(labels(Outline.of(Token.all(text)))).containsExactly("t", "S", "b", "c");
  }

  @Test
  void blocksAndRunsOfCommentsFold() {
    var snapshot =
        Caret.in(
                "// a\n// b\nstrategy S { // c\n  repeat 2 times {\n go to goal }\n}\nconst a = 1\n")
            .snapshot();
    assertThat(Fold.all(snapshot.source(), snapshot.tokens()))
        .containsExactly(
            new Fold(0, 1, Fold.Kind.COMMENT),
            new Fold(2, 5, Fold.Kind.CODE),
            new Fold(3, 4, Fold.Kind.CODE));
  }

  @Test
  void aWordIsColouredByItsMeaning() {
    assertThat(
            colours(
                "contour left = flood to goal with turn weight 2 rule left = lowest turn + left"))
        .containsExactly(
            "contour:keyword",
            "left:contour",
            "flood:keyword",
            "to:keyword",
            "goal:builtin",
            "with:keyword",
            "turn:keyword",
            "weight:keyword",
            "2:number",
            "rule:keyword",
            "left:rule",
            "lowest:keyword",
            "turn:builtin",
            "left:contour");
  }

  @Test
  void coloursOutliveASyntaxError() {
    assertThat(colours("rule a = ) , const c = 1 rule b = a then lowest c /* open"))
        .containsSubsequence("c:constant", "b:rule", "a:rule", "c:constant", "/* open:comment");
  }
}
