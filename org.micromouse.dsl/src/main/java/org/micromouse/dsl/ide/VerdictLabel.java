package org.micromouse.dsl.ide;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.diagnostic.Verdict;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.ide.text.TextPart;
import org.micromouse.dsl.ide.text.TextStructure;

/**
 * What stands above a strategy: one of its verdicts, or why it has none.
 *
 * @param keyword the word {@code strategy} of its declaration
 */
public record VerdictLabel(Span keyword, String title, Optional<Verdict> verdict) {
  public static final String PENDING = "proving...";

  /** The labels for a text whose checks are done. */
  public static List<VerdictLabel> of(Snapshot text, Analysis analysis) {
    String otherwise = analysis.hasErrors() ? "no verdict while the file has errors" : PENDING;
    return of(text, analysis.verdicts(), otherwise);
  }

  /**
   * The strategies are found in the tokens, so each keeps its line while the text is half typed.
   *
   * @param otherwise the title for a strategy without verdicts
   */
  public static List<VerdictLabel> of(Snapshot text, List<Verdict> verdicts, String otherwise) {
    ListMultimap<String, Verdict> byName = Multimaps.index(verdicts, Verdict::strategy);
    List<VerdictLabel> labels = new ArrayList<>();
    for (TextPart part : new TextStructure(text.tokens()).declarations()) {
      if (part.keyword().equals("strategy") && part.tokens().size() > 1) {
        Span keyword = Span.of(part.tokens().get(0));
        List<Verdict> own = byName.get(part.tokens().get(1).text());
        own.forEach(it -> labels.add(new VerdictLabel(keyword, title(it), Optional.of(it))));
        if (own.isEmpty()) {
          labels.add(new VerdictLabel(keyword, otherwise, Optional.empty()));
        }
      }
    }
    return labels;
  }

  /** Such as "solves: proved" or "shortest: fails on a 3x4 maze". */
  public static String title(Verdict verdict) {
    return verdict.headline()
        + verdict
            .maze()
            .map(failing -> failing.maze().layout())
            .map(size -> " on a " + size.width() + "x" + size.height() + " maze")
            .orElse("");
  }

  /** The claim in a sentence, and then the reason with a line for each of its sentences. */
  public static String explanation(Verdict verdict) {
    String claim =
        verdict.claim() == Claim.SOLVES
            ? " reaches the goal and finishes in every maze that has a route."
            : " sprints along the best route in every maze that has one.";
    String answer =
        switch (verdict.answer()) {
          case PROVED -> "It is proved that ";
          case FAILS -> "It is not true that ";
          case UNDECIDED -> "It is neither proved nor disproved that ";
        };
    return (answer + "`" + verdict.strategy() + "`" + claim)
        + ("\n\n" + verdict.reason().replace(". ", ".\n"));
  }
}
