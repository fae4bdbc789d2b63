package org.micromouse.dsl.ide.text;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.SourceText;

/** Turns lines into comments and back. */
public final class LineComments {
  private static final String MARK = "//";

  private LineComments() {}

  /** Uncomments the selected lines if all are comments, and else comments them in one column. */
  public static List<Edit> toggle(SourceText source, Span selection) {
    String text = source.text();
    List<Span> indents = new ArrayList<>();
    int last = source.lineIndex(Math.max(selection.offset(), selection.end() - 1));
    for (int line = source.lineIndex(selection.offset()); line <= last; line++) {
      int start = source.offsetOfLine(line);
      Span indent = new Span(start, source.indent(start).length());
      if (indent.end() < source.lineEnd(start)) {
        indents.add(indent);
      }
    }
    if (indents.stream().allMatch(indent -> text.startsWith(MARK, indent.end()))) {
      return indents.stream()
          .map(Span::end)
          .map(at -> new Edit(at, MARK.length() + (text.startsWith(MARK + " ", at) ? 1 : 0), ""))
          .toList();
    }
    int column = indents.stream().mapToInt(Span::length).min().orElse(0);
    return indents.stream()
        .map(indent -> new Edit(indent.offset() + column, 0, MARK + " "))
        .toList();
  }
}
