package org.micromouse.dsl.ide.completion;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.dsl.scoping.Builtin.Kind;
import org.micromouse.dsl.syntax.Token;

/** The keys that the table being written still lacks. */
final class TableKeys {
  private TableKeys() {}

  /** For the tokens up to the caret, which is in a table's header or at the start of a row. */
  static List<String> missing(List<Token> tokens) {
    List<Kind> axes = new ArrayList<>();
    Set<String> written = new HashSet<>();
    boolean inBody = false;
    int brackets = 0;
    String last = "";
    for (Token token : tokens) {
      if (token.is("by")) {
        axes.clear();
        written.clear();
        inBody = false;
        brackets = 0;
      } else if (token.is("(") || token.is(")")) {
        brackets += token.is("(") ? 1 : -1;
      } else if (inBody && brackets == 0) {
        written.add(token.text());
      } else if (!inBody && (last.equals("by") || last.equals(",")) && brackets == 0) {
        axes.add(token.is("heading") ? Kind.COMPASS : Kind.QUADRANT);
      }
      inBody |= token.is("{");
      last = token.text();
    }
    if (axes.isEmpty()) {
      return List.of();
    }
    boolean inHeader = last.equals("{") || last.equals(",");
    List<String> keys = new ArrayList<>(Builtin.words(axes.get(inHeader ? axes.size() - 1 : 0)));
    // A table may have quadrants both ways; then the header's keys do not count for the rows.
    if (axes.size() == 1 || axes.get(0) != axes.get(1)) {
      keys.removeAll(written);
    }
    return keys;
  }
}
