package org.micromouse.dsl.ide.text;

import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.syntax.Token;

/** A stretch of a text, in chars. */
public record Span(int offset, int length) {
  public static Span between(int start, int end) {
    return new Span(start, end - start);
  }

  public static Span of(Token token) {
    return between(token.start(), token.end());
  }

  public static Span of(Origin origin) {
    return new Span(origin.offset(), origin.length());
  }

  public int end() {
    return offset + length;
  }

  /** Whether a caret is in it or at either edge. */
  public boolean touches(int caret) {
    return offset <= caret && caret <= end();
  }

  public boolean touches(Span other) {
    return offset <= other.end() && other.offset <= end();
  }

  public boolean overlaps(Span other) {
    return offset < other.end() && other.offset < end();
  }

  /** The least span that holds both; an empty one counts for nothing. */
  public Span union(Span other) {
    if (length == 0 || other.length == 0) {
      return length == 0 ? other : this;
    }
    return between(Math.min(offset, other.offset), Math.max(end(), other.end()));
  }

  public String in(String text) {
    return text.substring(offset, end());
  }
}
