package org.micromouse.dsl.ide.completion;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.formatting.Formatter;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.ide.Occurrence;
import org.micromouse.dsl.ide.text.Style;
import org.micromouse.testing.Caret;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Samples;

class CompletionTest {
  private static final String NAMES =
      "\nconst margin = 1\nregion middle = goal\ncontour toGoal = flood to goal\nrule mine = random";

  private static List<Proposal> proposals(Caret caret) {
    return Completion.at(caret.snapshot(), caret.offset()).proposals();
  }

  private static List<String> labels(String marked) {
    return proposals(Caret.in(marked)).stream().map(Proposal::label).toList();
  }

  @Test
  void settingsOfTheWholeRunAreOfferedOnlyOutsideARepeat() {
    var start = "strategy S {\n  repeat 2 times {\n    go to start\n";
    assertThat(labels(start + "¦")).contains("go to").doesNotContain("seed", "ram budget");
    assertThat(labels(start + "  }\n¦")).contains("seed", "ram budget");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rule a = ¦                               | mine;rightHand;prefer;lowest | a;left;margin;rule
          rule a = prefer ¦                        | left;north;middle;not;at;x   | mine;southwest
          rule a = prefer left ¦                   | or;and;then                  | left;rule;around
          rule a = lowest ¦                        | toGoal;turn;manhattan;margin | left;any;not;offers
          rule a = lowest x ¦                      | then                         | and;is
          rule a = lowest manhattan(¦              | goal;middle                  | unvisited;x
          rule a = split { when ¦                  | heading;offers;ways;at       | left;turn;nextX
          rule a = split { when offers(¦           | left;turn                    | mine
          rule a = split { when offers(left) or ¦  | x                            | left
          rule a = split { when x < ¦              | width;margin                 | goal;any;not
          rule a = split { when x < 1 -> ¦         | mine;prefer                  | x
          rule a = split { when at (¦              | width;margin                 | x;goal
          strategy S { search by mine until ¦      | at;proved;explored           | ways;left;offers
          strategy S { search by mine ¦            | until;then                   | go to
          strategy S { ¦                           | go to;complete dead ends     | rule;mine
          strategy S for ¦                         | beginner;top                 | mine
          strategy S { go to ¦                     | start;middle;unvisited       | x;toGoal
          const c = ¦                              | margin;width;min             | x;toGoal;c
          contour c = ¦                            | flood to                     | goal
          contour c = flood to goal with ¦         | turn weight;unknown walls    | x
          maze { size ¦                            | margin                       | width
          robot R { ¦                              | topSpeed                     | margin
          test "t" { rule mine offered ¦           | left;back                    | any;x;north
          test "t" { strategy S on "m" ends ¦      | finished;no-route            | mine
          """)
  void offersWhatFits(String text, String offered, String withheld) {
    assertThat(labels(text + NAMES))
        .contains(offered.split(";"))
        .doesNotContain(withheld.split(";"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rule a = prefer heading is not ¦                             | north;east;south;west
          rule a = prefer quadrant around goal is s¦                   | southwest;southeast
          rule a = split by ¦                                          | heading;quadrant
          rule a = split by quadrant, heading { north, ¦               | east;south;west
          rule a = split by quadrant { southwest -> centre s¦          | southeast
          rule a = split by quadrant, heading { north southwest -> a n¦ | northwest;northeast
          rule a = CEN¦tre                                             | centre;centreSplit
          rule centreS = random rule a = centre¦                       | centre;centreS;centreSplit
          """)
  void offersExactly(String text, String offered) {
    assertThat(labels(text)).containsExactly(offered.split(";"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"// rule a = ¦", "/* ¦ */", "/* ¦", "rule ¦", "const a = 1¦", "test \"¦\""})
  void offersNothingInCommentsLiteralsAndNewNames(String text) {
    assertThat(labels(text)).isEmpty();
  }

  @Test
  void mistakesElsewhereDoNotMatter() {
    var text =
        """
        rule broken = split { when ) ) ,
        strategy S {
          go to to
          explore by la¦ until
        rule prefer
        // Declared after the mistakes.
        rule later = prefer ,
        """;
    assertThat(proposals(Caret.in(text)))
        .singleElement()
        .extracting(Proposal::label, Proposal::doc)
        .containsExactly("later", "Declared after the mistakes.");
  }

  @Test
  void everyWordOfASoundFileIsOfferedWhereItStands() throws IOException {
    for (var text : Samples.all()) {
      var snapshot = Caret.in(text).snapshot();
      for (var use : snapshot.occurrences()) {
        if (use.role() == Occurrence.Role.USE) {
          assertThat(Completion.at(snapshot, use.span().offset()).proposals())
              .as(text.substring(0, use.span().end()))
              .extracting(Proposal::label)
              .contains(use.symbol().name());
        }
      }
    }
  }

  @Test
  void importsCompleteToFilesAndTheirNamesAreOffered(@TempDir Path folder) throws IOException {
    Files.createDirectory(folder.resolve("lib"));
    Files.writeString(folder.resolve("lib/common.mouse"), "rule shared = random");
    Files.writeString(folder.resolve("lib/notes.txt"), "");
    var file = Files.writeString(folder.resolve("a.mouse"), "");
    assertThat(proposals(Caret.in(file, "import \"¦")))
        .map(Proposal::label)
        .containsExactly("lib/");
    assertThat(proposals(Caret.in(file, "import \"lib/¦\"")))
        .map(Proposal::label)
        .containsExactly("common.mouse");
    assertThat(proposals(Caret.in(file, "rule a = sh¦\nimport \"lib/common.mouse\"")))
        .map(Proposal::label)
        .containsExactly("shared");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rule a = ¦\n", "strategy S {\n  ¦\n}\n", "¦\n"})
  void templatesAreFormattedCodeWithoutMistakes(String place) {
    var caret = Caret.in(place);
    var templates = proposals(caret).stream().filter(Proposal::isTemplate).toList();
    assertThat(templates).hasSizeGreaterThan(4).allMatch(each -> each.style() == Style.KEYWORD);
    for (var template : templates) {
      var newLine = "\n" + caret.snapshot().source().indent(caret.offset());
      var text = place.replace("¦", Snippet.expand(template.template(), newLine).text());
      var analysis = Programs.analyse(text, Depth.EXACT);
      boolean awaitsMore = text.matches("(?s).*\n +\n.*|import.*");
      assertThat(analysis.isParsed()).as(text).isTrue();
      if (!awaitsMore) {
        assertThat(analysis.diagnostics()).as(text).noneMatch(Diagnostic::isError);
        assertThat(Formatter.edits(analysis)).as(text).isEmpty();
      }
    }
  }

  @Test
  void aTemplateHasFields() {
    var snippet =
        Snippet.expand(proposals(Caret.in("rule a = lowest ma¦")).get(1).template(), "\n");
    assertThat(snippet.text()).isEqualTo("max(x, y)");
    assertThat(snippet.fields()).map(field -> field.in(snippet.text())).containsExactly("x", "y");
    assertThat(snippet.exit()).isEqualTo("max(x, y)".length());
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "not ", "- ", "(, ", "(x y ", "split { when x -> ", "at (1 2 ) ("})
  void endlessNestingIsNoTrouble(String piece) {
    var text = "rule a = prefer " + piece.repeat(5000);
    assertThat(labels(text + "\nrule b = mi¦" + NAMES)).containsExactly("mine");
    assertThat(labels(text + "zzz¦")).isEmpty();
  }
}
