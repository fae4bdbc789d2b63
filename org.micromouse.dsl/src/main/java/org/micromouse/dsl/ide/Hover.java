package org.micromouse.dsl.ide;

import java.util.Optional;
import org.micromouse.dsl.checks.DecisionTable;
import org.micromouse.dsl.ide.text.KeywordDocs;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.scoping.Namespace;

/**
 * What to say about a word. Any of the texts may be empty.
 *
 * @param code the declaration
 * @param doc prose, with code in backticks
 * @param decisions what a rule decides, for a font of fixed width
 */
public record Hover(Span span, String code, String doc, String decisions) {
  public static Optional<Hover> at(Snapshot snapshot, int offset) {
    Optional<Occurrence> name = snapshot.occurrenceAt(offset);
    if (name.isPresent()) {
      Symbol symbol = name.get().symbol();
      String decisions = snapshot.analysis().plan().map(plan -> decisions(plan, symbol)).orElse("");
      return Optional.of(new Hover(name.get().span(), symbol.excerpt(), symbol.doc(), decisions));
    }
    return snapshot.tokens().stream()
        .filter(token -> Span.of(token).touches(offset) && !KeywordDocs.of(token.text()).isEmpty())
        .map(token -> new Hover(Span.of(token), "", KeywordDocs.of(token.text()), ""))
        .findFirst();
  }

  private static String decisions(Plan plan, Symbol symbol) {
    if (symbol.namespace() != Namespace.RULE) {
      return "";
    }
    for (Rule rule : plan.rules().values()) {
      if (!rule.hasArguments() && symbol.definition().equals(Optional.of(rule.origin()))) {
        return DecisionText.of(DecisionTable.of(plan, rule.body()));
      }
    }
    return "";
  }
}
