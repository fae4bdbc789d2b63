package org.micromouse.dsl.syntax;

import org.antlr.runtime.BitSet;
import org.antlr.runtime.IntStream;
import org.antlr.runtime.RecognitionException;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;
import org.micromouse.dsl.parser.antlr.MouseParser;
import org.micromouse.dsl.parser.antlr.internal.InternalMouseParser;

/**
 * A parser that skips the rest of a hopeless text. Recovery makes up missing brackets, which the
 * {@link NestingCheck} cannot count, so unbounded recovery could overflow the stack.
 */
public class BoundedParser extends MouseParser {
  private static final int MAX_RECOVERIES = 100;

  /** Called at each error with the count so far. */
  protected boolean givesUp(int errors) {
    return errors > MAX_RECOVERIES;
  }

  @Override
  protected InternalMouseParser createParser(XtextTokenStream stream) {
    return new InternalMouseParser(stream, getGrammarAccess()) {
      private int errors;

      @Override
      public void recover(IntStream tokens, RecognitionException problem) {
        countError();
        super.recover(tokens, problem);
      }

      @Override
      protected Object recoverFromMismatchedToken(IntStream tokens, int type, BitSet follow)
          throws RecognitionException {
        countError();
        return super.recoverFromMismatchedToken(tokens, type, follow);
      }

      private void countError() {
        if (givesUp(++errors)) {
          while (stream.LA(1) != EOF) {
            stream.consume();
          }
        }
      }
    };
  }
}
