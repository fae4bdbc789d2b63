package org.micromouse.dsl.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.SourceText;

/**
 * Explains syntax errors by the repairs that mend them. Each declaration is tried alone, so that
 * one mistake gives one message, and a quick fix that is known to parse.
 */
final class SyntaxErrorExplainer {
  private static final int MAX_MESSAGES = 20;
  private static final int MAX_REPAIRS = 50;

  private final SourceText source;
  private final Vocabulary vocabulary;
  private final TrialParser parser;
  private final SyntaxErrors errors;

  /** A repair of the error at an index of some tokens. */
  private record RepairedError(List<Token> tokens, int error, Repair repair) {}

  SyntaxErrorExplainer(
      SourceText source, Vocabulary vocabulary, TrialParser parser, SyntaxErrors errors) {
    this.source = source;
    this.vocabulary = vocabulary;
    this.parser = parser;
    this.errors = errors;
  }

  void explainFile(List<Token> tokens) {
    // If the braces are balanced, a declaration inside a pair does not mean that one is missing.
    boolean isBalanced = tokens.stream().mapToInt(SyntaxErrorExplainer::braces).sum() == 0;
    Token misplaced = null;
    int depth = 0;
    int start = 0;
    for (int end = 1; end <= tokens.size() && errors.count() < MAX_MESSAGES; end++) {
      depth = Math.max(0, depth + braces(tokens.get(end - 1)));
      if (end < tokens.size() && !DeclarationHeads.beginsAt(tokens, end)) {
        continue;
      }
      if (end < tokens.size() && isBalanced && depth > 0) {
        misplaced = misplaced == null ? tokens.get(end) : misplaced;
        continue;
      }
      if (misplaced == null) {
        explainDeclaration(tokens.subList(start, end));
      } else {
        String advice =
            "move it out of the block that begins on line "
                + tokens.get(start).origin(source).line();
        errors.add(
            Diagnostic.of(
                Code.SYNTAX,
                misplaced.origin(source),
                "a declaration cannot stand between braces",
                advice));
      }
      misplaced = null;
      start = end;
    }
  }

  private static int braces(Token token) {
    return token.is("{") ? 1 : token.is("}") ? -1 : 0;
  }

  private void explainDeclaration(List<Token> declaration) {
    // Repairs that lead straight to another error are believed only if that one is mended too.
    List<RepairedError> doubtful = new ArrayList<>();
    List<Token> tokens = declaration;
    int settled = 0;
    for (int round = 0; round < MAX_REPAIRS; round++) {
      OptionalInt found = parser.firstError(tokens);
      if (found.isEmpty()) {
        break;
      }
      int error = found.getAsInt();
      if (error >= settled + RepairSearch.CONFIRMATION) {
        believe(doubtful);
      }
      Repair repair =
          new RepairSearch(source, vocabulary, parser).best(tokens, error, settled).orElse(null);
      if (repair == null) {
        errors.add(
            doubtful.isEmpty()
                ? unmended(tokens, error)
                : unmended(doubtful.get(0).tokens(), doubtful.get(0).error()));
        return;
      }
      doubtful.add(new RepairedError(tokens, error, repair));
      int after = tokens.size() - repair.to();
      tokens = repair.applyTo(tokens);
      settled = tokens.size() - after;
    }
    believe(doubtful);
  }

  private Diagnostic unmended(List<Token> tokens, int error) {
    return new UnrepairedError(source, vocabulary, tokens, error).explain(parser);
  }

  private void believe(List<RepairedError> attempts) {
    for (RepairedError attempt : attempts) {
      Repair repair = attempt.repair();
      List<Token> tokens = attempt.tokens();
      String scope = repair.kind() == Repair.Kind.RENAMING ? "" : " in " + tokens.get(0).start();
      Diagnostic group =
          Diagnostic.of(
              Code.SYNTAX, repair.origin(tokens, source), repair.message(), repair.advice());
      errors.add(repair.message() + scope, group, repair.title(), repair.edit(tokens, source));
    }
    attempts.clear();
  }
}
