package org.micromouse.dsl.syntax;

import com.google.inject.Inject;
import com.google.inject.Provider;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.limits.Limits;
import org.micromouse.dsl.scoping.StandardLibrary;

/** Guards the parser, and explains the texts that it refuses. Each analysis needs its own. */
public final class SyntaxCheck {
  private final Keywords keywords;
  private final Provider<TrialParser> parsers;
  private final StandardLibrary library;
  private int tokensLeft = Limits.TOKENS;

  @Inject
  SyntaxCheck(Keywords keywords, Provider<TrialParser> parsers, StandardLibrary library) {
    this.keywords = keywords;
    this.parsers = parsers;
    this.library = library;
  }

  /** Whether a text keeps to the limits that protect the parser; reports it if not. */
  public boolean isSafeToParse(SourceText source, Reporter reporter) {
    if (source.text().length() > Limits.FILE_BYTES) {
      reporter.report(
          Code.LIMIT,
          source.origin(0, 0),
          "this file is larger than " + Limits.format(Limits.FILE_BYTES) + " bytes",
          "");
      return false;
    }
    List<Token> tokens = Token.scan(source.text(), tokensLeft + 1);
    if (tokens.size() > tokensLeft) {

      reporter.report(
          Code.LIMIT,
          tokens.get(tokensLeft).origin(source),
          "a file and its imports may have "
              + Limits.format(Limits.TOKENS)
              + " words, numbers and signs; this is one more",
          "");
      return false;
    }
    tokensLeft -= tokens.size();
    return new NestingCheck(keywords).passes(tokens, source, reporter);
  }

  /** Reports at least one error in a text that the parser has refused. */
  public void explain(SourceText source, Reporter reporter) {
    SyntaxErrors errors = new SyntaxErrors();
    Optional<String> mended = new CharacterRepairs(source, errors).mend();
    if (mended.isPresent()) {
      List<Token> tokens = Token.scan(mended.get(), Limits.TOKENS);
      // Mending can make brackets, which nobody has counted yet.
      if (new NestingCheck(keywords).passes(tokens, source, reporter)) {
        Vocabulary vocabulary =
            new Vocabulary(keywords, library.names(), DeclarationHeads.declaredWords(tokens));
        new SyntaxErrorExplainer(source, vocabulary, parsers.get(), errors).explainFile(tokens);
      }
    }
    errors.reportTo(reporter);
    if (!reporter.hasErrors()) {
      reporter.report(
          Code.SYNTAX, source.origin(0, 0), "this file is not written in the mouse language", "");
    }
  }
}
