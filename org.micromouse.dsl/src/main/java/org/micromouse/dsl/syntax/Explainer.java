package org.micromouse.dsl.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.SourceText;

/**
 * Explains syntax errors by the repairs that mend them. Each declaration is tried alone, so that
 * one slip gives one message, and a quick fix that is known to parse.
 */
final class Explainer {
  private static final int MAX_MESSAGES = 20;
  private static final int MAX_REPAIRS = 50;

  private final SourceText source;
  private final Vocabulary vocabulary;
  private final Probe probe;
  private final Slips slips;

  /** A repair of the error at an index of some tokens. */
  private record Attempt(List<Token> tokens, int error, Repair repair) {}

  Explainer(SourceText source, Vocabulary vocabulary, Probe probe, Slips slips) {
    this.source = source;
    this.vocabulary = vocabulary;
    this.probe = probe;
    this.slips = slips;
  }

  void explainFile(List<Token> tokens) {
    // Where every brace has its partner, a declaration between two was put there on purpose.
    boolean isBalanced = tokens.stream().mapToInt(Explainer::braces).sum() == 0;
    Token misplaced = null;
    int depth = 0;
    int start = 0;
    for (int end = 1; end <= tokens.size() && slips.count() < MAX_MESSAGES; end++) {
      depth = Math.max(0, depth + braces(tokens.get(end - 1)));
      if (end < tokens.size() && !Heads.beginsAt(tokens, end)) {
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
        slips.add(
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
    List<Attempt> doubtful = new ArrayList<>();
    List<Token> tokens = declaration;
    int settled = 0;
    for (int round = 0; round < MAX_REPAIRS; round++) {
      OptionalInt found = probe.firstError(tokens);
      if (found.isEmpty()) {
        break;
      }
      int error = found.getAsInt();
      if (error >= settled + Repairer.CONFIRMATION) {
        believe(doubtful);
      }
      Repair repair =
          new Repairer(source, vocabulary, probe).best(tokens, error, settled).orElse(null);
      if (repair == null) {
        slips.add(
            doubtful.isEmpty()
                ? unmended(tokens, error)
                : unmended(doubtful.get(0).tokens(), doubtful.get(0).error()));
        return;
      }
      doubtful.add(new Attempt(tokens, error, repair));
      int after = tokens.size() - repair.to();
      tokens = repair.applyTo(tokens);
      settled = tokens.size() - after;
    }
    believe(doubtful);
  }

  private Diagnostic unmended(List<Token> tokens, int error) {
    return new Unmended(source, vocabulary, tokens, error).explain(probe);
  }

  private void believe(List<Attempt> attempts) {
    for (Attempt attempt : attempts) {
      Repair repair = attempt.repair();
      List<Token> tokens = attempt.tokens();
      String scope = repair.kind() == Repair.Kind.RENAMING ? "" : " in " + tokens.get(0).start();
      Diagnostic slip =
          Diagnostic.of(
              Code.SYNTAX, repair.origin(tokens, source), repair.message(), repair.advice());
      slips.add(repair.message() + scope, slip, repair.title(), repair.edit(tokens, source));
    }
    attempts.clear();
  }
}
