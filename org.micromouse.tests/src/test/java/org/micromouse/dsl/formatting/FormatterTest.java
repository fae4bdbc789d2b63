package org.micromouse.dsl.formatting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.scoping.StandardLibrary;
import org.micromouse.dsl.syntax.Token;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Samples;

class FormatterTest {
  private static String format(String text) {
    var analysis = Programs.analyse(text, Depth.NAMES);
    assertThat(Formatter.obstacle(analysis)).as(text).isEmpty();
    return Edit.apply(text, Formatter.edits(analysis));
  }

  @Test
  void theLibraryAndTheTourAreLaidOutAlready() {
    assertThat(format(StandardLibrary.text())).isEqualTo(StandardLibrary.text());
    assertThat(format(Samples.TOUR)).isEqualTo(Samples.TOUR);
  }

  @Test
  void everyExampleIsLaidOutAlready() throws IOException {
    for (var text : Samples.all()) {
      assertThat(format(text)).isEqualTo(text);
    }
  }

  @Test
  void paddingAndIndentationComeBackWhenRemoved() {
    var library = StandardLibrary.text();
    assertThat(format(library.replaceAll("(?m)^ +", "").replaceAll(" +", " "))).isEqualTo(library);
  }

  @Test
  void oneLongLineIsBrokenIntoItems() {
    assertThat(
            format(
                "const a=- 1 const long=min (a,( 2 ))rule r=split{when x<a->random otherwise->"
                    + "split by heading{north->(random)otherwise->b}}then b robot R{ }"))
        .isEqualTo(
            """
            const a    = -1
            const long = min(a, (2))
            rule r = split {
              when x < a -> random
              otherwise  -> split by heading {
                north     -> (random)
                otherwise -> b
              }
            } then b
            robot R {}
            """);
  }

  @Test
  void otherwiseWhenStaysOnOneLineWhateverFollows() {
    var chain =
        """
        strategy S {
          when a {
            go to start
          }
          otherwise when b {
            go to goal
          }
          otherwise when c {
            go to start
          }
          otherwise {
            when d {
              go to goal
            }
          }
        }
        """;
    assertThat(format(chain)).isEqualTo(chain);
    assertThat(format(chain.replace("otherwise when", "otherwise\nwhen"))).isEqualTo(chain);
    assertThat(format(chain.replaceAll("}\\s+otherwise", "} otherwise"))).isEqualTo(chain);
  }

  @Test
  void wideCharactersTakeTwoColumns() {
    assertThat(format("rule 右手=a rule left=b rule t=split by a,b{c,d e->右手,x f->abcde,y}"))
        .isEqualTo(
            """
            rule 右手 = a
            rule left = b
            rule t = split by a, b {
                   c,     d
              e -> 右手,  x
              f -> abcde, y
            }
            """);
  }

  @Test
  void blankLinesSeparateGroups() {
    assertThat(format("\n\nconst a=1\nconst bb=2\n\n\n\n// c\nconst cccc=3\nmaze{\n\ngoal g\n\n}"))
        .isEqualTo("const a  = 1\nconst bb = 2\n\n// c\nconst cccc = 3\nmaze {\n  goal g\n}\n");
  }

  @Test
  void commentsKeepTheirPlaces() {
    assertThat(
            format(
                """
                strategy S {   // why\t
                      // first
                go to start // home
                sprint /* fast */ to goal// timed
                // last
                }
                /* doc */ rule r = a // one
                      // two
                then b"""))
        .isEqualTo(
            """
            strategy S { // why
              // first
              go to start               // home
              sprint /* fast */ to goal // timed
              // last
            }
            /* doc */ rule r = a // one
              // two
              then b
            """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\r"})
  void lineEndingsAndAByteOrderMarkStay(String ending) {
    var saved = "\ufeff" + Samples.TOUR.replace("\n", ending);
    assertThat(format(saved.replace(" = ", "=").stripTrailing())).isEqualTo(saved);
  }

  @Test
  void filesWithoutCodeAreFormattedToo() {
    assertThat(format("")).isEmpty();
    assertThat(format(" \n\n")).isEmpty();
    assertThat(format("  // note")).isEqualTo("// note\n");
  }

  @Test
  void aSyntaxErrorIsAnObstacle() {
    var analysis = Programs.analyse("rule   a = prefer left,,", Depth.NAMES);
    assertThat(Formatter.obstacle(analysis).orElseThrow().code()).isEqualTo(Code.SYNTAX);
    assertThat(Formatter.edits(analysis)).isEmpty();
  }

  @Test
  void anyWhiteSpaceAndCommentsGiveTheSameTokensAndAFixedPoint() throws IOException {
    var random = new Random(3);
    for (var sample : Samples.all()) {
      for (int round = 0; round < (sample.equals(Samples.TOUR) ? 40 : 3); round++) {
        var damaged = scatter(sample, random);
        var once = format(damaged);
        assertThat(words(once)).isEqualTo(words(damaged));
        assertThat(format(once)).as(damaged).isEqualTo(once);
      }
    }
  }

  private static String scatter(String text, Random random) {
    var gaps =
        List.of("  ", "\t", "\n", "\n\n\n ", " /* a */ ", " // b\n", "\n/* c\n 宽 */ ", "\n//\n");
    var result = new StringBuilder();
    int end = 0;
    for (var token : Token.all(text)) {
      // An outcome such as no-route is one word.
      boolean inWord = token.start() == end && (token.is("-") || text.startsWith("-", end - 1));
      result.append(text, end, token.start());
      while (!inWord && random.nextInt(4) == 0) {
        result.append(gaps.get(random.nextInt(gaps.size())));
      }
      result.append(token.text());
      end = token.end();
    }
    return result.toString();
  }

  private static List<String> words(String text) {
    return Token.all(text).stream().map(token -> token.text().strip()).toList();
  }
}
