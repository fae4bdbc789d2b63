package org.micromouse.dsl.ui.editor;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.ide.Colouring;
import org.micromouse.dsl.ide.Colouring.Highlight;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.ide.text.Style;
import org.micromouse.dsl.syntax.Token;
import org.micromouse.dsl.ui.Widgets;

/** The content of a hover, or of the pane beside the proposals. Any thread may build it. */
final class HoverContent {
  /** A stretch that is code or, with an action, a link. */
  record Run(Span span, Optional<Style> style, Optional<Runnable> action) {}

  private final StringBuilder text = new StringBuilder();
  private final List<Run> runs = new ArrayList<>();
  private final int proseWidth;

  private HoverContent(int proseWidth) {
    this.proseWidth = proseWidth;
  }

  static HoverContent forHover() {
    return new HoverContent(84);
  }

  /** That pane is only as wide as the list. */
  static HoverContent besideProposals() {
    return new HoverContent(48);
  }

  /** Adds a paragraph of strategy code. */
  HoverContent code(String code) {
    if (!code.isEmpty()) {
      beginParagraph();
      int end = 0;
      for (Highlight each : Colouring.LEXICAL.highlights(code, Token.all(code))) {
        add(code.substring(end, each.span().offset()), Optional.empty(), Optional.empty());
        add(each.span().in(code), Optional.of(each.style()), Optional.empty());
        end = each.span().end();
      }
      add(code.substring(end), Optional.empty(), Optional.empty());
    }
    return this;
  }

  /** Adds a paragraph in which columns line up. */
  HoverContent table(String table) {
    if (!table.isEmpty()) {
      beginParagraph();
      add(table, Optional.empty(), Optional.empty());
    }
    return this;
  }

  /** Adds a paragraph with its code in backticks. A line that draws a maze counts as code. */
  HoverContent prose(String prose) {
    if (!prose.isEmpty()) {
      beginParagraph();
      String lineBreak = "";
      for (String line : prose.lines().toList()) {
        text.append(lineBreak);
        addLine(line.strip().matches("[+|].*") ? "`" + line : wrap(line));
        lineBreak = "\n";
      }
    }
    return this;
  }

  /** Adds a line that can be clicked. */
  HoverContent link(String label, Runnable action) {
    text.append("\n    ");
    add(Widgets.plain(label), Optional.empty(), Optional.of(action));
    return this;
  }

  List<Run> runs() {
    return runs;
  }

  boolean isEmpty() {
    return text.isEmpty();
  }

  @Override
  public String toString() {
    return text.toString();
  }

  private void addLine(String line) {
    boolean isCode = false;
    for (String piece : Splitter.on('`').split(line)) {
      if (isCode) {
        add(piece, Optional.empty(), Optional.empty());
      } else {
        text.append(piece);
      }
      isCode = !isCode;
    }
  }

  private String wrap(String line) {
    return line.replaceAll("\\G(?=.{" + (proseWidth + 1) + "})(.{1," + proseWidth + "}) ", "$1\n");
  }

  private void beginParagraph() {
    text.append(text.isEmpty() ? "" : "\n\n");
  }

  private void add(String piece, Optional<Style> style, Optional<Runnable> action) {
    if (!piece.isEmpty()) {
      runs.add(new Run(new Span(text.length(), piece.length()), style, action));
      text.append(piece);
    }
  }
}
