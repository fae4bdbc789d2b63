package org.micromouse.dsl.ide.text;

import java.util.List;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.formatting.Formatter;
import org.micromouse.dsl.syntax.Token;

/**
 * What a key does, so that lines are indented as the formatter would.
 *
 * @param caret where the caret ends, counted from the start of the edit
 */
public record Keystroke(Edit edit, int caret) {
  /** Keeps the indentation; after an opening brace, deepens it and closes the block if need be. */
  public static Keystroke enter(
      SourceText source, List<Token> tokens, int offset, String lineBreak) {
    String text = source.text();
    String rest = text.substring(offset, Math.max(offset, source.lineEnd(offset)));
    String indent = source.indent(offset);
    int column = offset - source.lineStart(offset);
    if (column <= indent.length()) {
      return typing(offset, 0, lineBreak + indent.substring(0, column), "");
    }
    int spaces = rest.length() - rest.stripLeading().length();
    List<Token> before = codeBefore(tokens, offset);
    Token last = before.isEmpty() ? null : before.get(before.size() - 1);
    if (last == null || !last.is("{") || last.start() < source.lineStart(offset)) {
      return typing(offset, spaces, lineBreak + indent, "");
    }
    String closing = "";
    if (rest.strip().startsWith("}")) {
      closing = lineBreak + indent;
    } else if (rest.isBlank() && new Brackets(tokens).unclosedBrace().isPresent()) {
      closing = lineBreak + indent + "}";
    }
    return typing(offset, spaces, lineBreak + indent + Formatter.INDENT, closing);
  }

  /** On a blank line, goes under the start of the line that opened the block. */
  public static Keystroke closingBrace(SourceText source, List<Token> tokens, int offset) {
    int start = source.lineStart(offset);
    return new Brackets(codeBefore(tokens, offset))
        .unclosedBrace()
        .filter(opener -> source.beginsLine(offset))
        .map(opener -> typing(start, offset - start, source.indent(opener) + "}", ""))
        .orElse(typing(offset, 0, "}", ""));
  }

  /** Spaces up to the next level of indentation. */
  public static Keystroke tab(SourceText source, int offset) {
    int column = offset - source.lineStart(offset);
    return typing(offset, 0, Formatter.INDENT.substring(column % Formatter.INDENT.length()), "");
  }

  private static List<Token> codeBefore(List<Token> tokens, int offset) {
    return tokens.stream()
        .takeWhile(token -> token.end() <= offset)
        .filter(token -> !token.isComment())
        .toList();
  }

  private static Keystroke typing(int offset, int length, String beforeCaret, String afterCaret) {
    return new Keystroke(new Edit(offset, length, beforeCaret + afterCaret), beforeCaret.length());
  }
}
