package org.micromouse.dsl.names;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.xtext.EcoreUtil2;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Fixes;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.model.ContourDeclaration;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.LetDeclaration;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.model.ParameterDeclaration;
import org.micromouse.dsl.model.RuleDeclaration;
import org.micromouse.dsl.model.StrategyDeclaration;
import org.micromouse.dsl.scoping.FileScope;
import org.micromouse.dsl.scoping.Namespace;

/** Finds what is declared twice, or declared and never used. */
public final class DeclarationCheck {
  private DeclarationCheck() {}

  public static void duplicates(MouseFile file, Reporter reporter) {
    duplicates(FileScope.declarations(file), reporter);
    for (RuleDeclaration rule : EcoreUtil2.typeSelect(file.getElements(), RuleDeclaration.class)) {
      duplicates(rule.getParameters(), reporter);
    }
  }

  private static void duplicates(List<? extends Declaration> declarations, Reporter reporter) {
    Map<String, Declaration> seen = new HashMap<>();
    for (Declaration declaration : declarations) {
      String name = declaration.getName();
      Declaration first = seen.putIfAbsent(Namespace.of(declaration) + " " + name, declaration);
      if (first != null) {
        reporter.report(
            Code.DUPLICATE,
            Origins.nameOf(declaration),
            "there is already a "
                + Namespace.noun(first)
                + " called `"
                + name
                + "`, on line "
                + Origins.nameOf(first).line(),
            "rename or remove one of them",
            declaration instanceof ParameterDeclaration
                ? new Fix[0]
                : new Fix[] {
                  Fixes.remove("Remove this " + Namespace.noun(declaration), declaration)
                });
      }
    }
  }

  /** A file without a strategy is a library, whose rules are there for others to use. */
  public static void unused(MouseFile file, Dependencies dependencies, Reporter reporter) {
    List<Declaration> declarations = FileScope.declarations(file);
    if (declarations.stream().noneMatch(StrategyDeclaration.class::isInstance)) {
      return;
    }
    for (Declaration declaration : declarations) {
      boolean mustBeUsed =
          declaration instanceof RuleDeclaration
              || declaration instanceof ContourDeclaration
              || declaration instanceof LetDeclaration;
      if (mustBeUsed && !dependencies.isUsed(declaration)) {
        String noun = Namespace.noun(declaration);
        reporter.report(
            Code.UNUSED,
            Origins.nameOf(declaration),
            "the " + noun + " `" + declaration.getName() + "` is never used",
            "use it in a strategy or remove it",
            Fixes.remove("Remove this " + noun, declaration));
      }
    }
  }
}
