package org.micromouse.dsl.checks;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.micromouse.dsl.checks.logic.Logic;
import org.micromouse.dsl.checks.logic.Term;
import org.micromouse.dsl.checks.space.FirstMatch;
import org.micromouse.dsl.checks.space.ReachedStep;
import org.micromouse.dsl.checks.space.SituationSpace;
import org.micromouse.dsl.checks.space.WayView;
import org.micromouse.dsl.checks.space.Witness;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Step;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Ways;

/** Finds the preferences, branches and steps that can never make a difference. */
final class DeadCodeCheck {
  private final Reporter reporter;
  private final RuleFixes fixes;

  DeadCodeCheck(Reporter reporter, RuleFixes fixes) {
    this.reporter = reporter;
    this.fixes = fixes;
  }

  void check(ReachedStep site) {
    // Only in a maze of one cell, or after a step that is an error already.
    if (!site.reach().can(ways -> Logic.TRUE)) {
      return;
    }
    site.step().accept(new ByStep(site));
  }

  private void checkExtreme(Step.Extreme extreme, ReachedStep site) {
    if (!isPerWay(extreme, site.space())) {
      reporter.report(
          Code.SAME_FOR_EVERY_WAY,
          extreme.origin(),
          quote(extreme.origin()) + " keeps every way, because its number is the same for all",
          "use a number of the way, such as `nextX`, `nextY`, `turn`, `visits` or a contour",
          fixes.lookBeyond(extreme));
    }
  }

  /** A rule or a branch must have a first step, so only those after {@code then} are judged. */
  private void checkChain(Step.Chain chain, ReachedStep site) {
    check(site.parts().get(0));
    for (int i = 1; i < chain.steps().size(); i++) {
      ReachedStep link = site.parts().get(i);
      if (link.reach().can(ways -> Logic.of(Ways.count(ways) > 1))) {
        check(link);
        continue;
      }
      String example =
          link.reach().exampleAtFork().map(fork -> ", not even " + fork.words()).orElse("");
      reporter.report(
          Code.UNREACHABLE,
          link.step().origin(),
          quote(link.step().origin()) + " never receives more than one way" + example,
          "the steps before it have already chosen: remove it, or put it first",
          fixes.removeStep(chain, i));
    }
  }

  private void checkPreferences(Step.Prefer prefer, ReachedStep site) {
    List<Origin> origins = new ArrayList<>();
    for (Step.Preference preference : prefer.preferences()) {
      origins.add(preference.origin());
    }
    for (int i = 0; i < origins.size(); i++) {
      if (!isEverFirst(site, i)) {
        report(quote(origins.get(i)), site, origins, i, fixes.removePreference(prefer, i));
      }
    }
  }

  private void checkBranches(Step.Split split, ReachedStep site) {
    List<Origin> origins = new ArrayList<>();
    BitSet dead = new BitSet();
    for (Step.Branch branch : split.branches()) {
      dead.set(origins.size(), !isEverFirst(site, origins.size()));
      origins.add(branch.origin());
    }
    for (int i = 0; i < origins.size(); i++) {
      if (!dead.get(i)) {
        check(site.parts().get(i));
      } else if (!split.isTable()) {
        report("this branch", site, origins, i, fixes.removeBranch(split, i));
      } else {
        int entries = fixes.entriesOfRowFrom(split, i);
        boolean isWholeRow = entries > 0 && dead.nextClearBit(i) >= i + entries;
        Fix[] removal = isWholeRow ? fixes.removeRow(split, i) : new Fix[0];
        report(isWholeRow ? "this row" : "this entry", site, origins, i, removal);
        i += isWholeRow ? entries - 1 : 0;
      }
    }
  }

  private static boolean isEverFirst(ReachedStep site, int index) {
    FirstMatch matches = site.matches();
    return site.reach().can(ways -> matches.isFirst(index, ways));
  }

  private void report(
      String what, ReachedStep site, List<Origin> options, int index, Fix[] removal) {
    FirstMatch matches = site.matches();
    Optional<Witness> example = site.reach().example(ways -> matches.matches(index, ways));
    if (example.isEmpty()) {
      String mazes =
          site.space()
              .plan()
              .arena()
              .size()
              .map(size -> "the " + size.width() + "x" + size.height() + " maze")
              .orElse("any maze");
      reporter.report(
          Code.UNREACHABLE,
          options.get(index),
          what + " never matches what reaches it, at any cell and heading of " + mazes,
          "correct its condition, or remove it",
          removal);
      return;
    }
    Logic logic = site.space().logic();
    Witness seen = example.get();
    int rival = 0;
    while (!logic.isPossible(logic.and(seen.formula(), matches.isFirst(rival, seen.received())))) {
      rival++;
    }
    Origin first = options.get(rival);
    String winner =
        first.line() == options.get(index).line()
            ? quote(first)
            : "the one on line " + first.line();
    reporter.report(
        Code.UNREACHABLE,
        options.get(index),
        what + " is never the first to match: " + seen.words() + ", " + winner + " comes first",
        "move it before what hides it, or remove it",
        removal);
  }

  private static boolean isPerWay(Step.Extreme extreme, SituationSpace space) {
    for (int ways : new int[] {Ways.ANY, Ways.ANY & ~Ways.BACK, Ways.LEFT | Ways.RIGHT}) {
      for (Heading heading : Heading.ALL) {
        Set<Term> values = new HashSet<>();
        for (Direction side : Direction.TIE_ORDER) {
          values.add(space.values().of(extreme.value(), new WayView(ways, side, heading)));
        }
        if (values.size() > 1) {
          return true;
        }
      }
    }
    return false;
  }

  private static String quote(Origin origin) {
    return "`" + origin.brief() + "`";
  }

  private final class ByStep implements Step.Visitor<Void> {
    private final ReachedStep site;

    ByStep(ReachedStep site) {
      this.site = site;
    }

    @Override
    public Void visitPrefer(Step.Prefer prefer) {
      checkPreferences(prefer, site);
      return null;
    }

    @Override
    public Void visitExtreme(Step.Extreme extreme) {
      checkExtreme(extreme, site);
      return null;
    }

    @Override
    public Void visitRandom(Step.Random random) {
      return null;
    }

    @Override
    public Void visitChain(Step.Chain chain) {
      checkChain(chain, site);
      return null;
    }

    @Override
    public Void visitSplit(Step.Split split) {
      checkBranches(split, site);
      return null;
    }

    @Override
    public Void visitCall(Step.Call call) {
      // The rule is checked where it is declared.
      return null;
    }
  }
}
