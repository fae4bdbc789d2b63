package org.micromouse.dsl.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.model.CallStep;
import org.micromouse.dsl.model.ChainStep;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.Expression;
import org.micromouse.dsl.model.ExtremeStep;
import org.micromouse.dsl.model.GroupStep;
import org.micromouse.dsl.model.NameExpression;
import org.micromouse.dsl.model.ParameterDeclaration;
import org.micromouse.dsl.model.PreferStep;
import org.micromouse.dsl.model.RandomStep;
import org.micromouse.dsl.model.RuleDeclaration;
import org.micromouse.dsl.model.RuleStep;
import org.micromouse.dsl.model.SplitBranch;
import org.micromouse.dsl.model.SplitStep;
import org.micromouse.dsl.model.TableStep;
import org.micromouse.dsl.plan.Cond;
import org.micromouse.dsl.plan.Num;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.scoping.DocComments;
import org.micromouse.dsl.scoping.Namespace;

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
      return new Step.Call(ruleId(call), origin);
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

  /** A rule with parameters becomes one rule of the plan for each different use. */
  String ruleId(CallStep call) {
    RuleDeclaration rule = call.getRule();
    if (rule.eIsProxy() || !hasRightArguments(call) || rule.getParameters().isEmpty()) {
      return symbols.id(rule);
    }
    return symbols
        .macros
        .writeOut(call, this::lower)
        .map(body -> symbols.rulesWithArguments.computeIfAbsent(body, key -> newRule(call, body)))
        .orElse("");
  }

  private String newRule(CallStep call, Step body) {
    RuleDeclaration rule = call.getRule();
    List<String> arguments = call.getArguments().stream().map(this::nameOf).toList();
    String words =
        arguments.stream()
            .filter(it -> it.matches("\\w{1,20}"))
            .limit(3)
            .map("_"::concat)
            .collect(Collectors.joining());
    String id = symbols.freshId(Namespace.RULE, rule.getName() + words);
    String name = rule.getName() + "(" + String.join(", ", arguments) + ")";
    symbols.rules.put(
        id, new Rule(id, name, DocComments.of(rule), body, true, Origins.nameOf(rule)));
    return id;
  }

  /** A parameter that is passed on goes by the name of its own argument. */
  private String nameOf(Expression argument) {
    return argument instanceof NameExpression name
            && name.getValue() instanceof ParameterDeclaration
        ? symbols.macros.standsFor(name).map(this::nameOf).orElse(Origins.of(name).brief())
        : Origins.of(argument).brief();
  }

  private boolean hasRightArguments(CallStep call) {
    RuleDeclaration rule = call.getRule();
    int needed = rule.getParameters().size();
    if (call.getArguments().size() == needed) {
      return true;
    }
    String name = rule.getName();
    String declared =
        rule.getParameters().stream()
            .map(Declaration::getName)
            .collect(Collectors.joining(", ", "(", ")"));
    String things = needed == 0 ? "nothing" : needed == 1 ? "one thing" : needed + " things";
    symbols.reporter.report(
        Code.WRONG_TYPE,
        call,
        "`" + name + "` takes " + things + " in parentheses",
        needed == 0 ? "write just `" + name + "`" : "it is declared as `" + name + declared + "`");
    return false;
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
