package org.micromouse.dsl.scoping;

import java.util.Locale;
import org.eclipse.emf.ecore.EClass;
import org.micromouse.dsl.model.BuiltinDeclaration;
import org.micromouse.dsl.model.ContestDeclaration;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.LetDeclaration;
import org.micromouse.dsl.model.RobotDeclaration;
import org.micromouse.dsl.model.RuleDeclaration;
import org.micromouse.dsl.model.StrategyDeclaration;
import org.micromouse.dsl.model.ValueDeclaration;

/** The kinds of declaration whose names do not clash with one another. */
public enum Namespace {
  RULE(RuleDeclaration.class),
  VALUE(ValueDeclaration.class),
  ROBOT(RobotDeclaration.class),
  CONTEST(ContestDeclaration.class),
  STRATEGY(StrategyDeclaration.class);

  private final Class<? extends Declaration> type;

  Namespace(Class<? extends Declaration> type) {
    this.type = type;
  }

  public static Namespace of(Declaration declaration) {
    return of(declaration.eClass());
  }

  /** Where a reference to this type of declaration looks. */
  public static Namespace of(EClass type) {
    for (Namespace namespace : values()) {
      if (namespace.type.isAssignableFrom(type.getInstanceClass())) {
        return namespace;
      }
    }
    throw new IllegalArgumentException(type.getName() + " has no name");
  }

  /** What a person calls a declaration, such as "rule" or "contour". */
  public static String noun(Declaration declaration) {
    if (declaration instanceof BuiltinDeclaration) {
      return "built-in word";
    }
    if (declaration instanceof LetDeclaration) {
      return "named value";
    }
    return declaration.eClass().getName().replace("Declaration", "").toLowerCase(Locale.ROOT);
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
