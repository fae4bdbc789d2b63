package org.micromouse.dsl.lowering;

import com.google.common.collect.Iterators;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.limits.Limits;
import org.micromouse.dsl.model.CallStep;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.Expression;
import org.micromouse.dsl.model.LetDeclaration;
import org.micromouse.dsl.model.NameExpression;
import org.micromouse.dsl.model.ParameterDeclaration;
import org.micromouse.dsl.model.RuleDeclaration;
import org.micromouse.dsl.model.RuleStep;
import org.micromouse.dsl.model.ValueDeclaration;
import org.micromouse.dsl.names.NameUse;
import org.micromouse.dsl.plan.Cells;
import org.micromouse.dsl.plan.Node;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Step;
import org.micromouse.dsl.plan.Watch;

/**
 * Writes out each use of a {@code let}, of a parameter and of a rule that has parameters, so that
 * the plan holds none of them. What a name stands for is lowered anew where the name is used.
 */
final class Macros {
  private final Reporter reporter;

  /** Those that are sound by themselves, and so lie in no circle. */
  private final Set<Declaration> sound = new HashSet<>();

  private final Map<ValueDeclaration, Expression> arguments = new HashMap<>();
  private final Map<List<Object>, Watch> lets = new LinkedHashMap<>();
  private boolean isChecking;
  private int openNames;
  private int partsOfUse;
  private int partsOfFile;

  Macros(Reporter reporter) {
    this.reporter = reporter;
  }

  static boolean isMacro(EObject declaration) {
    return declaration instanceof LetDeclaration
        || declaration instanceof ParameterDeclaration
        || (declaration instanceof RuleDeclaration rule && !rule.getParameters().isEmpty());
  }

  /** Lowers a declaration once for its errors alone. Its parameters have no type meanwhile. */
  void check(Declaration macro, Runnable lowering) {
    int errors = reporter.errorCount();
    isChecking = true;
    lowering.run();
    isChecking = false;
    boolean usesSoundOnes =
        NameUse.within(macro).stream()
            .map(NameUse::target)
            .allMatch(
                used ->
                    used.filter(
                            it ->
                                !isMacro(it)
                                    || it instanceof ParameterDeclaration
                                    || sound.contains(it))
                        .isPresent());
    if (reporter.errorCount() == errors && usesSoundOnes) {
      sound.add(macro);
    }
  }

  /** What a {@code let} or a parameter stands for; empty if it is faulty or has no argument yet. */
  Optional<Expression> valueOf(ValueDeclaration name) {
    return name instanceof LetDeclaration let && sound.contains(let)
        ? Optional.of(let.getValue())
        : Optional.ofNullable(arguments.get(name));
  }

  /** Follows a name through any that are only another name for it. */
  ValueDeclaration resolve(ValueDeclaration name) {
    ValueDeclaration meant = name;
    while (valueOf(meant).orElse(null) instanceof NameExpression next && isBare(next)) {
      meant = next.getValue();
    }
    return meant;
  }

  /** The expression that a use stands for in the end, or the use itself if it is no macro's. */
  Expression meaning(Expression use) {
    Expression meant = use;
    for (Optional<Expression> next = standsFor(use); next.isPresent(); next = standsFor(meant)) {
      meant = next.get();
    }
    return meant;
  }

  /** Empty unless the expression is the bare name of a macro that has a value. */
  Optional<Expression> standsFor(Expression use) {
    return use instanceof NameExpression name && isBare(name)
        ? valueOf(name.getValue())
        : Optional.empty();
  }

  /** Lowers the value of a use for which {@link #standsFor} gives one; empty after an error. */
  <T> Optional<T> writeOut(Expression use, Function<Expression, T> lowering) {
    Expression value = standsFor(use).orElseThrow();
    int parts = partsOf(value);
    partsOfUse = openNames == 0 ? parts : partsOfUse + parts;
    if (partsOfUse > Limits.WRITTEN_OUT_PARTS) {
      return tooLarge(use, "it has more than " + Limits.WRITTEN_OUT_PARTS + " parts");
    }
    openNames++;
    Optional<T> lowered = inPlaceOf(use, parts, () -> lowering.apply(value));
    openNames--;
    if (!isChecking
        && ((NameExpression) use).getValue() instanceof LetDeclaration let
        && lowered.orElse(null) instanceof Node node
        && !(node instanceof Cells)) {
      lets.putIfAbsent(List.of(let, node.isPerWay()), new Watch(let.getName(), node));
    }
    return lowered;
  }

  /** Each {@code let} as it was used so far: of the mouse's cell, of a way, or both. */
  List<Watch> lets() {
    return List.copyOf(lets.values());
  }

  /** Lowers a rule with the arguments of a call; empty after an error, and during a check. */
  Optional<Step> writeOut(CallStep call, Function<RuleStep, Step> lowering) {
    RuleDeclaration rule = call.getRule();
    if (isChecking || !sound.contains(rule)) {
      return Optional.empty();
    }
    for (int i = 0; i < rule.getParameters().size(); i++) {
      arguments.put(rule.getParameters().get(i), call.getArguments().get(i));
    }
    Optional<Step> body = inPlaceOf(call, partsOf(rule), () -> lowering.apply(rule.getBody()));
    rule.getParameters().forEach(arguments::remove);
    return body;
  }

  /** The declaration is sound, so an error lies in this use of it, and is shown there. */
  private <T> Optional<T> inPlaceOf(EObject use, int parts, Supplier<T> lowering) {
    partsOfFile += isChecking ? 0 : parts;
    if (partsOfFile > Limits.ALL_WRITTEN_OUT_PARTS) {
      String limit = Limits.format(Limits.ALL_WRITTEN_OUT_PARTS);
      return tooLarge(
          use,
          "the file's named values and rules with parameters have more than " + limit + " parts");
    }
    List<T> lowered = new ArrayList<>();
    Optional<Diagnostic> error =
        reporter.setAside(() -> lowered.add(lowering.get())).stream()
            .filter(Diagnostic::isError)
            .findFirst();
    error.ifPresent(found -> reporter.report(movedTo(use, found)));
    return error.isPresent() ? Optional.empty() : Optional.of(lowered.get(0));
  }

  private static Diagnostic movedTo(EObject use, Diagnostic error) {
    Origin place = Origins.of(use);
    Origin found = error.origin();
    boolean isInArgument =
        found.file().equals(place.file())
            && found.offset() >= place.offset()
            && found.end() <= place.end();
    if (isInArgument
        || (use instanceof NameExpression name
            && name.getValue() instanceof ParameterDeclaration)) {
      return error;
    }
    String within = error.code() == Code.LIMIT ? "" : "in `" + place.brief() + "`, ";
    return Diagnostic.of(error.code(), place, within + error.message(), error.advice());
  }

  private <T> Optional<T> tooLarge(EObject use, String problem) {
    reporter.report(
        Code.LIMIT,
        use,
        "written out in full, " + problem,
        "each use of a `let` or a parameter counts with all that it stands for, so use fewer");
    return Optional.empty();
  }

  private static boolean isBare(NameExpression name) {
    return !name.isCall() && name.getAround() == null;
  }

  private static int partsOf(EObject whole) {
    return 1 + Iterators.size(whole.eAllContents());
  }
}
