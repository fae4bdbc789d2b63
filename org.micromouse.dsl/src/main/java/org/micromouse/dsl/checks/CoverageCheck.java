package org.micromouse.dsl.checks;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.space.ReachedStep;
import org.micromouse.dsl.checks.space.SituationSpace;
import org.micromouse.dsl.checks.space.Witness;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.plan.Action;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Ways;

/** Finds the situations in which a rule leaves no way: {@code uncovered} and {@code no-way}. */
final class CoverageCheck {
  private final SituationSpace space;
  private final Reporter reporter;
  private final RuleFixes fixes;
  private final TableFixes tableFixes;
  private final List<PossibleGap> possibleGaps = new ArrayList<>();
  private final Supplier<Usage> inStrategies;
  private final Set<Step> blamed = Collections.newSetFromMap(new IdentityHashMap<>());

  CoverageCheck(SituationSpace space, Reporter reporter, RuleFixes fixes, TableFixes tableFixes) {
    this.space = space;
    this.reporter = reporter;
    this.fixes = fixes;
    this.tableFixes = tableFixes;
    Plan plan = space.plan();
    inStrategies =
        Suppliers.memoize(
            () ->
                new Usage(
                    plan,
                    plan.ownStrategies().stream().flatMap(it -> it.actions().stream()).toList()));
  }

  /** The gaps that were not reported, as they depend on values known only in a run. */
  List<PossibleGap> possibleGaps() {
    return possibleGaps;
  }

  /** Each split that is written in a rule must have a branch for whatever reaches it. */
  void checkSplits(ReachedStep site) {
    if (site.step() instanceof Step.Split split) {
      Optional<Witness> gap = site.reach().example(site.matches()::none);
      if (gap.isPresent()) {
        reportGap(split, gap.get());
      }
    }
    for (ReachedStep part : site.parts()) {
      checkSplits(part);
    }
  }

  /** A phase's rule must leave a way of every offer. */
  void checkPhase(ReachedStep rule, Action phase) {
    new Inquiry(phase).follow(rule, rule.step());
  }

  private void reportGap(Step.Split split, Witness gap) {
    boolean isTable = split.isTable();
    List<Fix> offered = isTable ? tableFixes.complete(split) : List.of(fixes.addOtherwise(split));
    reportGap(
        split,
        gap,
        Code.UNCOVERED,
        keyword(split),
        "this " + lack(split) + " for a mouse " + gap.words(),
        isTable
            ? tableFixes.advice(split)
            : "add a branch for it, or end the split with `otherwise`",
        offered.toArray(new Fix[0]));
  }

  /** A rule that no strategy runs is judged alone, where any one value may be anything. */
  private void reportGap(
      Step step,
      Witness gap,
      Code code,
      Origin origin,
      String message,
      String advice,
      Fix... mends) {
    Diagnostic error = Diagnostic.of(code, origin, message, advice).withFixes(List.of(mends));
    Set<Term> values = gap.runTimeTerms();
    boolean isOneValue = values.size() == 1 && values.iterator().next().isPlain();
    if (values.isEmpty() || (isOneValue && !inStrategies.get().has(step))) {
      reporter.report(error);
    } else {
      possibleGaps.add(new PossibleGap(step, error));
    }
  }

  private static String lack(Step.Split split) {
    return split.isTable() ? "table has no entry" : "split has no branch";
  }

  private static Origin keyword(Step.Split split) {
    Origin whole = split.origin();
    return new Origin(whole.file(), whole.line(), whole.column(), whole.offset(), whole.keyword());
  }

  /** Follows one phase's failures down to the steps at fault. */
  private final class Inquiry {
    private final Action phase;
    private final Set<String> entered = new HashSet<>();

    Inquiry(Action phase) {
      this.phase = phase;
    }

    /**
     * A failure inside an import or the library is reported at {@code outerUse}: the last step on
     * the way there that is in the user's own file.
     */
    void follow(ReachedStep site, Step outerUse) {
      Step step = site.step();
      if (!site.reach().can(ways -> space.effects().fails(step, ways))) {
        return;
      }
      boolean isOwn = step.origin().file().equals(space.plan().file());
      Step use = isOwn ? step : outerUse;
      if (step instanceof Step.Call call && entered.add(call.ruleId())) {
        follow(ReachedStep.of(space.plan().rule(call.ruleId()).body(), site.reach(), space), use);
      } else if (step instanceof Step.Conditional && !(isOwn && step instanceof Step.Split)) {
        // A gap in one of the file's own splits is reported by checkSplits.
        Optional<Witness> failure = site.reach().example(site.matches()::none);
        if (failure.isPresent() && blamed.add(use)) {
          report(site, use, failure.get());
        }
      }
      for (ReachedStep part : site.parts()) {
        follow(part, use);
      }
    }

    private void report(ReachedStep site, Step use, Witness failure) {
      Origin culprit = site.step().origin();
      if (site.step() instanceof Step.Split split) {
        reportGap(
            site.step(),
            failure,
            Code.UNCOVERED,
            use.origin(),
            "in "
                + culprit.fileAndLine()
                + ", the "
                + lack(split)
                + " for a mouse "
                + failure.words(),
            "add it there");
        return;
      }
      String stuck =
          " leaves no way "
              + failure.words()
              + ", so the `"
              + phase.origin().keyword()
              + "` on line "
              + phase.origin().line()
              + " would be stuck";
      String quoted = "`" + culprit.brief() + "`";
      if (use instanceof Step.Prefer prefer) {
        String missing = missing(prefer, site);
        reportGap(
            site.step(),
            failure,
            Code.NO_WAY,
            culprit,
            quoted + stuck,
            "`prefer` drops the ways that meet none of its conditions: end it with `"
                + missing
                + "`",
            fixes.addPreference(prefer, missing));
      } else {
        String where = quoted + " in " + culprit.fileAndLine();
        reportGap(
            site.step(),
            failure,
            Code.NO_WAY,
            use.origin(),
            where + stuck,
            "end that `prefer` with `any`");
      }
    }

    /** The sides that a plain list of sides lacks; else {@code any}. */
    private String missing(Step.Prefer prefer, ReachedStep site) {
      if (!prefer.preferences().stream().allMatch(each -> each.condition() instanceof Cond.Side)) {
        return "any";
      }
      List<String> sides = new ArrayList<>();
      int added = Ways.NONE;
      for (Direction side : Direction.TIE_ORDER) {
        int earlier = added;
        IntUnaryOperator isNeeded =
            ways ->
                (ways & side.bit()) != 0 && (ways & earlier) == 0
                    ? site.matches().none(ways)
                    : Logic.FALSE;
        if (site.reach().can(isNeeded)) {
          sides.add(side.word());
          added |= side.bit();
        }
      }
      return String.join(", ", sides);
    }
  }
}
