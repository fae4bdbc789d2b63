package org.micromouse.dsl.syntax;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.micromouse.dsl.parser.antlr.internal.InternalMouseLexer;

/** A word, number, string or sign. */
record Token(Kind kind, String text, int start, int end) {
  /** What the lexer takes a token for. */
  enum Kind {
    NAME,
    NUMBER,
    /** A string or a drawing. */
    QUOTED,
    /** The start of a token that never ends, such as {@code 1.}; the parser passes over it. */
    BROKEN,
    /** A keyword, a sign, or a character that the language does not have. */
    OTHER
  }

  /** The first tokens of a text, without white space and comments. */
  static List<Token> scan(String text, int most) {
    InternalMouseLexer lexer = new InternalMouseLexer(new ANTLRStringStream(text));
    List<Token> tokens = new ArrayList<>();
    while (tokens.size() < most) {
      CommonToken token = (CommonToken) lexer.nextToken();
      int type = token.getType();
      if (type == InternalMouseLexer.EOF) {
        break;
      } else if (type != InternalMouseLexer.RULE_WS
          && type != InternalMouseLexer.RULE_ML_COMMENT
          && type != InternalMouseLexer.RULE_SL_COMMENT) {
        int end = Math.min(token.getStopIndex() + 1, text.length());
        tokens.add(
            new Token(
                kind(type),
                text.substring(token.getStartIndex(), end),
                token.getStartIndex(),
                end));
      }
    }
    return tokens;
  }

  private static Kind kind(int type) {
    return switch (type) {
      case InternalMouseLexer.RULE_ID -> Kind.NAME;
      case InternalMouseLexer.RULE_NUMBER -> Kind.NUMBER;
      case InternalMouseLexer.RULE_STRING, InternalMouseLexer.RULE_DRAWING -> Kind.QUOTED;
      case CommonToken.INVALID_TOKEN_TYPE -> Kind.BROKEN;
      default -> Kind.OTHER;
    };
  }

  boolean is(String word) {
    return text.equals(word);
  }

  /** Whether it is a name or a keyword. */
  boolean isWord() {
    return kind == Kind.NAME || Character.isLetter(text.charAt(0));
  }

  /** The token as a message shows it. */
  String quoted() {
    if (kind == Kind.QUOTED) {
      return text.startsWith("\"") ? "a string" : "a drawing";
    }
    return "`" + Ascii.truncate(text, 40, "...") + "`";
  }
}
