package org.micromouse.dsl.ui.help;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.micromouse.dsl.ide.text.Span;

/**
 * A page of the manual as plain lines with marks, ready for a text widget.
 *
 * @param name its path from the top of the project, such as {@code docs/ide.md}
 * @param marks in order; they do not overlap
 */
record Page(String name, List<Paragraph> paragraphs, List<Mark> marks) {
  /** What a line of the page is. */
  enum Kind {
    TITLE,
    HEADING,
    PROSE,
    ITEM,
    /** The first cell of a table's row. */
    TERM,
    /** Each further cell. */
    DETAIL,
    CODE
  }

  /** How a stretch of text is set. */
  enum Look {
    BOLD,
    ITALIC,
    CODE,
    FAINT
  }

  /** One line, which the widget wraps. */
  record Paragraph(Kind kind, int offset, String text) {
    boolean isHeading() {
      return kind == Kind.TITLE || kind == Kind.HEADING;
    }

    /** As GitHub makes it of a heading. */
    String anchor() {
      return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-');
    }
  }

  /** A stretch of text; {@code link} is empty unless it is one. */
  record Mark(Span span, int paragraph, Set<Look> looks, String link) {}

  String text() {
    return paragraphs.stream().map(Paragraph::text).collect(Collectors.joining("\n"));
  }

  /** The paragraph that an anchor names: a heading's, or a number. */
  OptionalInt find(String anchor) {
    return IntStream.range(0, paragraphs.size())
        .filter(
            i ->
                anchor.equals(Integer.toString(i))
                    || (paragraphs.get(i).isHeading() && paragraphs.get(i).anchor().equals(anchor)))
        .findFirst();
  }

  /** The heading above a paragraph. */
  String sectionOf(int paragraph) {
    return Lists.reverse(paragraphs.subList(0, paragraph + 1)).stream()
        .filter(Paragraph::isHeading)
        .map(Paragraph::text)
        .findFirst()
        .orElse("");
  }
}
