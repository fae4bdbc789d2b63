package org.micromouse.dsl.lowering;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.model.ContestDeclaration;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.plan.ContestPlan;
import org.micromouse.dsl.scoping.Namespace;
import org.micromouse.runtime.motion.Contest;
import org.micromouse.runtime.motion.ContestRule;

/** Lowers a contest. */
final class ContestLowering extends SettingsLowering<ContestRule, ContestPlan> {
  static final String UNITS =
      "a contest is measured in seconds and millimetres, so 10 minutes is written `600`";

  private static final ContestPlan BLANK = new ContestPlan("", Contest.of(SettingsLowering::blank));

  private final Map<Declaration, ContestPlan> lowered;

  ContestLowering(SymbolTable symbols) {
    super(symbols, Namespace.CONTEST, Code.BAD_CONTEST, ContestRule.values());
    lowered = symbols.contests;
  }

  ContestPlan lower(ContestDeclaration contest) {
    Contest base = of(contest.getBase()).contest();
    return new ContestPlan(
        contest.getName(),
        Contest.of(values(contest, contest.getSettings(), contest.getBase() != null, base::get)));
  }

  @Override
  ContestPlan of(@Nullable Declaration contest) {
    return lowered.getOrDefault(contest, BLANK);
  }

  @Override
  List<String> usualNames() {
    return List.of(ContestPlan.DEFAULT, "apec");
  }

  @Override
  String adviceOnUnits() {
    return UNITS;
  }
}
