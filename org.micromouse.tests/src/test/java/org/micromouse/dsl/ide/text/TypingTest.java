package org.micromouse.dsl.ide.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.testing.Caret;

class TypingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          __go to goal¦     | __go to goal↵__¦
          __a ¦  b          | __a ↵__¦b
          _¦_a              | _↵_¦_a
          maze {¦           | maze {↵__¦↵}
          maze { // note¦↵} | maze { // note↵__¦↵}
          maze {¦↵}         | maze {↵__¦↵}
          maze {¦}          | maze {↵__¦↵}
          // maze {¦        | // maze {↵¦
          """)
  void enter(String before, String after) {
    var caret = Caret.in(before.replace('_', ' ').replace('↵', '\n'));
    var text = caret.snapshot();
    var key = Keystroke.enter(text.source(), text.tokens(), caret.offset(), "\n");
    var result = new StringBuilder(Edit.apply(text.text(), List.of(key.edit())));
    assertThat(result.insert(key.edit().offset() + key.caret(), '¦'))
        .hasToString(after.replace('_', ' ').replace('↵', '\n'));
  }

  @Test
  void aSelectionIsCommentedInOneColumnAndBack() {
    var code = "  a {\r\n\r\n    // b\r\n  }\r\nc";
    var commented = "  // a {\r\n\r\n  //   // b\r\n  // }\r\nc";
    assertThat(toggleAllButTheLastLine(code)).isEqualTo(commented);
    assertThat(toggleAllButTheLastLine(commented)).isEqualTo(code);
  }

  private static String toggleAllButTheLastLine(String text) {
    var source = Caret.in(text).snapshot().source();
    return Edit.apply(text, LineComments.toggle(source, new Span(0, text.length() - 1)));
  }
}
