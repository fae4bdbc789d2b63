package org.micromouse.dsl.lowering;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.model.CallStep;
import org.micromouse.dsl.model.ChainStep;
import org.micromouse.dsl.model.Expression;
import org.micromouse.dsl.model.ExtremeStep;
import org.micromouse.dsl.model.GroupStep;
import org.micromouse.dsl.model.PreferStep;
import org.micromouse.dsl.model.RandomStep;
import org.micromouse.dsl.model.RuleStep;
import org.micromouse.dsl.model.SplitBranch;
import org.micromouse.dsl.model.SplitStep;
import org.micromouse.dsl.model.TableStep;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Step;

/** Lowers the steps of a rule. */
final class StepLowering {
  private final SymbolTable symbols;

  StepLowering(SymbolTable symbols) {
    this.symbols = symbols;
  }

  Step lower(RuleStep step) {
    if (step instanceof GroupStep group) {
      return lower(group.getBody());
    }
    Origin origin = Origins.of(step);
    if (step instanceof CallStep call) {
      return new Step.Call(symbols.id(call.getRule()), origin);
    } else if (step instanceof ChainStep chain) {
      return new Step.Chain(chain.getSteps().stream().map(this::lower).toList(), origin);
    } else if (step instanceof PreferStep prefer) {
      return new Step.Prefer(
          prefer.getConditions().stream().map(this::preference).toList(), origin);
    } else if (step instanceof ExtremeStep extreme) {
      Num value = new NumberLowering(symbols, Context.EACH_WAY).lower(extreme.getValue());
      return new Step.Extreme(
          extreme.isHighest() ? Step.Aim.HIGHEST : Step.Aim.LOWEST, value, origin);
    } else if (step instanceof SplitStep split) {
      return new Step.Split(Step.Form.BRANCHES, branches(split.getBranches()), origin);
    } else if (step instanceof TableStep table) {
      return new Step.Split(Step.Form.TABLE, new TableLowering(symbols, table).branches(), origin);
    } else if (step instanceof RandomStep) {
      return new Step.Random(origin);
    }
    throw Lowering.unknown(step);
  }

  private Step.Preference preference(Expression condition) {
    return new Step.Preference(
        new ConditionLowering(symbols, Context.EACH_WAY).lower(condition), Origins.of(condition));
  }

  private List<Step.Branch> branches(List<SplitBranch> written) {
    List<Step.Branch> branches = new ArrayList<>();
    for (SplitBranch branch : written) {
      Cond condition =
          branch.isOtherwise()
              ? new Cond.Always()
              : new ConditionLowering(symbols, Context.WHEN).lower(branch.getCondition());
      branches.add(new Step.Branch(condition, lower(branch.getBody()), Origins.of(branch)));
    }
    return List.copyOf(
        branches.subList(
            0, OtherwiseCheck.reachable(written, SplitBranch::isOtherwise, symbols.reporter)));
  }
}
