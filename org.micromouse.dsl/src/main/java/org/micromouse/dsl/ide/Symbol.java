package org.micromouse.dsl.ide;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.ide.text.Style;
import org.micromouse.dsl.model.ConstantDeclaration;
import org.micromouse.dsl.model.ContourDeclaration;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.LetDeclaration;
import org.micromouse.dsl.model.RegionDeclaration;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.scoping.Builtin;
import org.micromouse.dsl.scoping.DocComments;
import org.micromouse.dsl.scoping.Namespace;

/**
 * What a name stands for.
 *
 * @param definition the name in its declaration; a built-in word has none
 * @param code the declaration as written, or a built-in word in use
 */
public record Symbol(
    Namespace namespace,
    String name,
    Style style,
    Optional<Builtin> builtin,
    Optional<Origin> definition,
    String code,
    String doc) {

  private static final int EXCERPT_LINES = 16;

  /** A built-in word, or a declaration that was parsed from its own file's text. */
  static Symbol of(Declaration declaration) {
    return Builtin.of(declaration)
        .map(word -> of(declaration, Optional.empty(), word.example()))
        .orElseGet(
            () ->
                of(
                    declaration,
                    Optional.of(Origins.nameOf(declaration)),
                    Origins.of(declaration).text()));
  }

  static Symbol of(Declaration declaration, Optional<Origin> definition, String code) {
    return new Symbol(
        Namespace.of(declaration),
        declaration.getName(),
        styleOf(declaration),
        Builtin.of(declaration),
        definition,
        code,
        DocComments.of(declaration));
  }

  /** As much of the code as suits a pop-up. */
  public String excerpt() {
    List<String> lines = code.lines().limit(EXCERPT_LINES + 1).toList();
    return lines.size() <= EXCERPT_LINES
        ? String.join("\n", lines)
        : String.join("\n", lines.subList(0, EXCERPT_LINES)) + "\n  …";
  }

  /** Such as "rule" or "contour". */
  public String noun() {
    return builtin.isPresent()
        ? "built-in word"
        : style == Style.LET ? "named value" : style.word();
  }

  /** The user's file that declares it; none for the standard library and the built-in words. */
  public Optional<Path> file() {
    return definition.filter(origin -> !origin.isInLibrary()).map(Origin::file);
  }

  /** Whether both stand for one declaration, even when seen from different files. */
  public boolean isSameAs(Symbol other) {
    if (style == Style.PARAMETER || other.style == Style.PARAMETER) {
      return definition.equals(other.definition);
    }
    return namespace == other.namespace && name.equals(other.name) && file().equals(other.file());
  }

  private static Style styleOf(Declaration declaration) {
    return switch (Namespace.of(declaration)) {
      case RULE -> Style.RULE;
      case STRATEGY -> Style.STRATEGY;
      case ROBOT -> Style.ROBOT;
      case CONTEST -> Style.CONTEST;
      case VALUE -> styleOfValue(declaration);
    };
  }

  private static Style styleOfValue(EObject value) {
    if (value instanceof ConstantDeclaration) {
      return Style.CONSTANT;
    } else if (value instanceof LetDeclaration) {
      return Style.LET;
    } else if (value instanceof ContourDeclaration) {
      return Style.CONTOUR;
    }
    return value instanceof RegionDeclaration ? Style.REGION : Style.BUILTIN;
  }
}
