package org.micromouse.dsl.syntax;

import com.google.inject.Inject;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.TokenSource;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;
import org.micromouse.dsl.limits.Limits;

/** Asks the real parser how far it gets in some tokens. Each analysis needs its own. */
final class TrialParser extends BoundedParser {
  /** The tokens that all probing may parse, which keeps a large faulty file quick. */
  private static final int BUDGET = Limits.TOKENS + 100_000;

  /** What setting up a parse costs, in tokens. */
  private static final int SETUP = 20;

  private int spent;
  private int furthestOffset;
  private boolean hasFailed;

  @Inject
  TrialParser() {}

  boolean isSpent() {
    return spent > BUDGET;
  }

  /** The index of the first token that does not fit, or their number if they end too soon. */
  OptionalInt firstError(List<Token> tokens) {
    StringBuilder text = new StringBuilder();
    int[] starts = new int[tokens.size()];
    for (int i = 0; i < starts.length; i++) {
      starts[i] =
          text.append(i > 0 && isHyphenated(tokens.get(i - 1), tokens.get(i)) ? "" : " ").length();
      text.append(standIn(tokens.get(i)));
    }
    spent += SETUP + starts.length;
    furthestOffset = 0;
    hasFailed = false;
    doParse(text);
    int found = Arrays.binarySearch(starts, furthestOffset);
    return hasFailed
        ? OptionalInt.of(found >= 0 ? found : Math.max(0, -found - 1))
        : OptionalInt.empty();
  }

  /** Only in an outcome such as {@code no-route} does it matter whether tokens touch. */
  private static boolean isHyphenated(Token one, Token next) {
    return one.end() == next.start()
        && ((one.is("-") && next.isWord()) || (one.isWord() && next.is("-")));
  }

  private static String standIn(Token token) {
    return switch (token.kind()) {
      case QUOTED -> token.text().startsWith("\"") ? "\"\"" : "``` ```";
      case BROKEN -> "?";
      default -> token.text();
    };
  }

  @Override
  protected boolean givesUp(int errors) {
    hasFailed = true;
    return true;
  }

  /** The parser blames the token where it began to look ahead; the one at fault is the last. */
  @Override
  protected XtextTokenStream createTokenStream(TokenSource lexer) {
    return new XtextTokenStream(lexer, getTokenDefProvider()) {
      @Override
      public int LA(int ahead) {
        int type = super.LA(ahead);
        if (!hasFailed) {
          int offset =
              type == CommonToken.EOF
                  ? Integer.MAX_VALUE
                  : ((CommonToken) LT(ahead)).getStartIndex();
          furthestOffset = Math.max(furthestOffset, offset);
        }
        return type;
      }
    };
  }
}
