package org.micromouse.dsl.report;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.micromouse.dsl.simulation.RunReport;
import org.micromouse.runtime.maze.Assumed;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.SprintProof;

/** The totals of one strategy over many mazes. */
public final class RunSummary {
  private final Multiset<String> outcomes = LinkedHashMultiset.create();
  private final Multiset<SprintProof> proofs = HashMultiset.create();
  private final Multiset<Assumed> assumptions = LinkedHashMultiset.create();
  private int finished;
  private int sprinted;
  private int unscored;
  private long searchMoves;
  private long sprintMoves;

  public void add(RunReport report) {
    outcomes.add(report.outcome());
    report.run().ifPresent(run -> assumptions.add(run.assumed()));
    if (report.run().isPresent() && report.run().get().result().finished()) {
      RunResult result = report.run().get().result();
      finished++;
      proofs.add(result.proof());
      unscored += report.run().get().score().contest().isEmpty() ? 1 : 0;
      sprinted += result.timedRun().isPresent() ? 1 : 0;
      searchMoves += result.searchMoves();
      sprintMoves += result.sprintMoves();
    }
  }

  /** The rest of a sentence that begins with the name of the strategy. */
  public String text() {
    String counts =
        Multisets.copyHighestCountFirst(outcomes).entrySet().stream()
            .map(entry -> entry.getCount() + " " + entry.getElement())
            .collect(Collectors.joining(", "));
    String text = "on " + Wording.count(outcomes.size(), "maze") + ": " + counts + ".";
    if (finished > 0) {
      text += " Finished runs average " + mean(searchMoves, finished) + " search moves";
      text += sprinted == 0 ? "." : " and " + mean(sprintMoves, sprinted) + " sprint moves; ";
      text += sprinted == 0 ? "" : proofs() + ".";
    }
    text +=
        unscored == 0 ? "" : " " + unscored + " finished without a run that counts in the contest.";
    return text + Wording.assumptions(assumptions).map(" "::concat).orElse("");
  }

  private String proofs() {
    List<String> parts = new ArrayList<>();
    int quickest = proofs.count(SprintProof.QUICKEST);
    if (quickest > 0) {
      parts.add(quickest + " proved their route quickest");
    }
    if (quickest == 0 || proofs.contains(SprintProof.SHORTEST)) {
      parts.add(proofs.count(SprintProof.SHORTEST) + " proved their route shortest");
    }
    if (proofs.contains(SprintProof.MISTAKEN)) {
      parts.add(proofs.count(SprintProof.MISTAKEN) + " wrongly believed that they had a proof");
    }
    return String.join(", ", parts);
  }

  private static String mean(long total, int count) {
    return Wording.decimal((double) total / count, 1);
  }
}
