package org.micromouse.dsl.names;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Fixes;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.Spelling;
import org.micromouse.dsl.diagnostic.Synonyms;
import org.micromouse.dsl.model.ArithmeticExpression;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.ExtremeStep;
import org.micromouse.dsl.model.NameExpression;
import org.micromouse.dsl.model.ValueDeclaration;
import org.micromouse.dsl.model.WhenStatement;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.dsl.scoping.FileScope;
import org.micromouse.dsl.scoping.MouseScopeProvider;
import org.micromouse.dsl.scoping.Namespace;

/** Explains a name that stands for nothing, or for two things. */
final class NameCheck {
  private final MouseScopeProvider scopes;
  private final Reporter reporter;

  NameCheck(MouseScopeProvider scopes, Reporter reporter) {
    this.scopes = scopes;
    this.reporter = reporter;
  }

  void check(NameUse use) {
    if (reporter.isFull()) {
      return;
    }
    FileScope scope = scopes.fileScope(use.part());
    Optional<Declaration> target = use.target();
    if (target.isEmpty()) {
      unknown(use, scope);
    } else {
      scope.rivalOf(target.get()).ifPresent(rival -> ambiguous(use, target.get(), rival));
    }
  }

  private void ambiguous(NameUse use, Declaration one, Declaration other) {
    reporter.report(
        Code.AMBIGUOUS_NAME,
        use.origin(),
        "`"
            + one.getName()
            + "` is declared in both "
            + Origins.nameOf(one).fileAndLine()
            + " and "
            + Origins.nameOf(other).fileAndLine(),
        "rename one of them, or declare it in this file");
  }

  private void unknown(NameUse use, FileScope scope) {
    Origin origin = use.origin();
    String name = origin.text();
    Optional<String> synonym =
        Synonyms.ofName(name).filter(word -> scope.find(use.namespace(), word).isPresent());
    Optional<Declaration> namesake =
        Arrays.stream(Namespace.values())
            .flatMap(other -> scope.find(other, name).stream())
            .findFirst();
    if (synonym.isEmpty() && namesake.isPresent()) {
      WrongKindOfName.report(use, namesake.get(), reporter);
      return;
    }
    Optional<String> meant = synonym.or(() -> Spelling.nearest(name, candidates(use, scope)));
    List<Fix> fixes = new ArrayList<>();
    meant.ifPresent(word -> fixes.add(Fixes.replace(origin, word)));
    Optional<String> declaration = declarationOf(use, name);
    declaration.ifPresent(
        text -> fixes.add(Fixes.append("Create `" + text + "`", Origins.source(use.part()), text)));
    String what = use.namespace() == Namespace.VALUE ? "nothing" : "no " + use.namespace().word();
    reporter.report(
        Code.UNKNOWN_NAME,
        origin,
        "there is " + what + " called `" + name + "`" + meant.map(Spelling::didYouMean).orElse(""),
        meant.isPresent() ? "" : Synonyms.adviceInsteadOf(name).orElse(toDeclare(declaration)),
        fixes.toArray(Fix[]::new));
  }

  private static String toDeclare(Optional<String> declaration) {
    return "declare it"
        + declaration.map(text -> ", as in `" + text + "`,").orElse("")
        + " or import the file that does";
  }

  /** The cells that a contour's name speaks of, as {@code toStart} does; else the goal. */
  private static String targetIn(String name) {
    String lower = name.toLowerCase(Locale.ROOT).replace("home", "start");
    return Builtin.words(Builtin.Kind.CELLS).stream()
        .filter(lower::contains)
        .findFirst()
        .orElse(Builtin.GOAL.word());
  }

  /** The visible names, less that of the declaration itself, which would make a circle. */
  private static List<String> candidates(NameUse use, FileScope scope) {
    Declaration user = EcoreUtil2.getContainerOfType(use.part(), Declaration.class);
    List<ValueDeclaration> parameters =
        use.namespace() == Namespace.VALUE ? MouseScopeProvider.parameters(use.part()) : List.of();
    return Stream.concat(parameters.stream(), scope.visible(use.namespace()).values().stream())
        .filter(declaration -> !declaration.equals(user))
        .map(Declaration::getName)
        .toList();
  }

  /** A declaration that would suit the place where the name is used. */
  private static Optional<String> declarationOf(NameUse use, String name) {
    if (use.namespace() == Namespace.RULE) {
      return Optional.of("rule " + name + " = prefer front, right, left, back");
    }
    if (!(use.part() instanceof NameExpression word) || word.isCall()) {
      return Optional.empty();
    }
    EObject user = word.eContainer();
    if (user instanceof ExtremeStep) {
      return Optional.of("contour " + name + " = flood to " + targetIn(name));
    } else if (user instanceof ArithmeticExpression) {
      return Optional.of("const " + name + " = 1");
    } else if (user instanceof WhenStatement) {
      return Optional.of("let " + name + " = proved");
    } else if (word.eContainingFeature().getName().equals("target")) {
      return Optional.of("region " + name + " = (0, 0)");
    }
    return Optional.empty();
  }
}
