package org.micromouse.dsl.syntax;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.parser.antlr.internal.InternalMouseLexer;
import org.micromouse.dsl.plan.Origin;

/** A word, number, string, sign or comment. */
public record Token(Kind kind, String text, int start, int end) {
  /** What the lexer takes a token for. */
  public enum Kind {
    NAME,
    NUMBER,
    /** A string or a drawing. */
    QUOTED,
    /** The start of a token that never ends, such as {@code 1.}; the parser passes over it. */
    BROKEN,
    COMMENT,
    /** A keyword, a sign, or a character that the language does not have. */
    OTHER
  }

  /** All of a text but its white space. */
  public static List<Token> all(String text) {
    return scan(text, Integer.MAX_VALUE, kind -> true);
  }

  /** The first tokens of a text, without white space and comments. */
  static List<Token> scan(String text, int most) {
    return scan(text, most, kind -> kind != Kind.COMMENT);
  }

  private static List<Token> scan(String text, int most, Predicate<Kind> wanted) {
    InternalMouseLexer lexer = new InternalMouseLexer(new ANTLRStringStream(text));
    List<Token> tokens = new ArrayList<>();
    while (tokens.size() < most) {
      CommonToken token = (CommonToken) lexer.nextToken();
      int type = token.getType();
      if (type == InternalMouseLexer.EOF) {
        break;
      } else if (type != InternalMouseLexer.RULE_WS) {
        int end = Math.min(token.getStopIndex() + 1, text.length());
        if (end < text.length() && Character.isLowSurrogate(text.charAt(end))) {
          // The lexer takes each half of a character such as an emoji for a token.
          end = ((CommonToken) lexer.nextToken()).getStopIndex() + 1;
        }
        String written = text.substring(token.getStartIndex(), end);
        Kind kind = kind(type);
        if (wanted.test(kind)) {
          tokens.add(new Token(kind, written, token.getStartIndex(), end));
        }
      }
    }
    return tokens;
  }

  private static Kind kind(int type) {
    return switch (type) {
      case InternalMouseLexer.RULE_ID -> Kind.NAME;
      case InternalMouseLexer.RULE_NUMBER -> Kind.NUMBER;
      case InternalMouseLexer.RULE_STRING, InternalMouseLexer.RULE_DRAWING -> Kind.QUOTED;
      case InternalMouseLexer.RULE_ML_COMMENT, InternalMouseLexer.RULE_SL_COMMENT -> Kind.COMMENT;
      case CommonToken.INVALID_TOKEN_TYPE -> Kind.BROKEN;
      default -> Kind.OTHER;
    };
  }

  /** Whether no token comes before this one on its line. */
  static boolean beginsLine(List<Token> tokens, int index, SourceText source) {
    return index == 0 || tokens.get(index).start > source.lineEnd(tokens.get(index - 1).end);
  }

  Origin origin(SourceText source) {
    return source.origin(start, end);
  }

  public boolean is(String word) {
    return text.equals(word);
  }

  /** Whether it is a name or a keyword. */
  public boolean isWord() {
    return kind == Kind.NAME || Character.isLetter(text.charAt(0));
  }

  public boolean isKeyword() {
    return kind == Kind.OTHER && isWord();
  }

  /** Whether it is a comment, even one that never ends. */
  public boolean isComment() {
    return kind == Kind.COMMENT || text.startsWith("/*");
  }

  /** Whether it is a string, even one that never ends. */
  public boolean isString() {
    return text.startsWith("\"");
  }

  /** A string without its quotation marks. */
  public String unquoted() {
    return text.replace("\"", "");
  }

  /** The token as a message shows it. */
  String quoted() {
    if (kind == Kind.QUOTED) {
      return isString() ? "a string" : "a drawing";
    }
    return "`" + Ascii.truncate(text, 40, "...") + "`";
  }
}
