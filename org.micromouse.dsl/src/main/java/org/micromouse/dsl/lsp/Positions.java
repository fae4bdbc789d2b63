package org.micromouse.dsl.lsp;

import java.util.List;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.plan.Origin;

/** Converts between offsets and the protocol's lines and UTF-16 columns. */
record Positions(SourceText source) {
  /** A position past the end of its line counts as the end of that line. */
  int offset(Position position) {
    int start = source.offsetOfLine(Math.max(0, position.getLine()));
    return start + Math.max(0, Math.min(position.getCharacter(), source.lineEnd(start) - start));
  }

  Position position(int offset) {
    int line = source.lineIndex(offset);
    return new Position(line, offset - source.offsetOfLine(line));
  }

  Range range(Span span) {
    return new Range(position(span.offset()), position(span.end()));
  }

  Range range(Origin origin) {
    return range(Span.of(origin));
  }

  List<TextEdit> edits(List<Edit> edits) {
    return edits.stream()
        .map(
            edit -> new TextEdit(range(new Span(edit.offset(), edit.length())), edit.replacement()))
        .toList();
  }
}
