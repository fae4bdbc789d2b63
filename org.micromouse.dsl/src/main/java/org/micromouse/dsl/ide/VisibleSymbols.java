package org.micromouse.dsl.ide;

import com.google.common.collect.Range;
import com.google.common.collect.RangeMap;
import com.google.common.collect.TreeRangeMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.ide.text.Style;
import org.micromouse.dsl.ide.text.TextPart;
import org.micromouse.dsl.ide.text.TextStructure;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.scoping.FileScope;
import org.micromouse.dsl.scoping.MouseScopeProvider;
import org.micromouse.dsl.scoping.Namespace;
import org.micromouse.dsl.syntax.DeclarationHeads;
import org.micromouse.dsl.syntax.Keywords;
import org.micromouse.dsl.syntax.Token;

/**
 * The names that a file sees. After a syntax error the parser may drop the rest of a file, so the
 * scope comes from a simplified copy of the text, which has the same imports, comments and names,
 * with the simplest bodies.
 */
public final class VisibleSymbols {
  private static final Map<String, String> SIMPLEST_BODIES =
      Map.of(
          "const",
          " = 0",
          "let",
          " = 0",
          "contest",
          " {}",
          "region",
          " = goal",
          "contour",
          " = flood to goal",
          "rule",
          " = random",
          "robot",
          " {}",
          "strategy",
          " {}");

  private final Snapshot snapshot;
  private final MouseFile standIn;
  private final FileScope scope;

  /** The real declarations, by the offsets of their names in the simplified copy. */
  private final Map<Integer, TextPart> parts = new HashMap<>();

  /** For the text of each rule that has parameters, those parameters. */
  private final RangeMap<Integer, List<Symbol>> parameters = TreeRangeMap.create();

  private final Map<Declaration, Symbol> known = new ConcurrentHashMap<>();

  VisibleSymbols(Snapshot snapshot) {
    this.snapshot = snapshot;
    standIn = new Snapshot(snapshot.file(), standInText(), snapshot.sources()).analysis().model();
    scope = EditorLanguage.get(MouseScopeProvider.class).fileScope(standIn);
  }

  public Optional<Symbol> find(Namespace namespace, String name) {
    return scope.find(namespace, name).map(this::symbol);
  }

  /** The same for a name at an offset, where a rule's parameters hide other values. */
  public Optional<Symbol> find(Namespace namespace, String name, int offset) {
    return parametersAt(offset).stream()
        .filter(parameter -> namespace == Namespace.VALUE && parameter.name().equals(name))
        .findFirst()
        .or(() -> find(namespace, name));
  }

  /** Those of the rule whose text holds an offset. */
  public List<Symbol> parametersAt(int offset) {
    return Objects.requireNonNullElse(parameters.get(offset), List.of());
  }

  /** The parameters in the tokens of a declaration; none unless it is a rule's. */
  public static List<Token> parametersOf(List<Token> tokens) {
    return tokens.size() > 2
            && tokens.get(0).is("rule")
            && DeclarationHeads.beginsParameters(tokens, 2)
        ? tokens.stream().skip(3).takeWhile(it -> !it.is(")")).filter(Token::isWord).toList()
        : List.of();
  }

  /** Nearest first. */
  public List<Symbol> visible(Namespace namespace) {
    return scope.visible(namespace).values().stream().map(this::symbol).toList();
  }

  private String standInText() {
    Keywords keywords = EditorLanguage.get(Keywords.class);
    StringBuilder text = new StringBuilder();
    int end = 0;
    for (TextPart part : new TextStructure(snapshot.tokens()).declarations()) {
      String comments = snapshot.text().substring(end, part.span().offset());
      end = part.span().end();
      noteParameters(part);
      Token name = part.tokens().get(Math.min(1, part.tokens().size() - 1));
      String body = SIMPLEST_BODIES.get(part.keyword());
      if (part.importedPath().isPresent()) {
        text.append(" import ").append(name.text());
      } else if (body != null && keywords.canBeName(name)) {
        text.append(comments.isEmpty() ? " " : comments).append(part.keyword()).append(' ');
        parts.put(text.length(), part);
        text.append(name.text()).append(body);
      }
    }
    return text.toString();
  }

  private void noteParameters(TextPart rule) {
    List<Symbol> symbols = new ArrayList<>();
    for (Token name : parametersOf(rule.tokens())) {
      Origin definition = snapshot.source().origin(name.start(), name.end());
      String doc = "Stands for what a use of the rule gives in its place.";
      symbols.add(
          new Symbol(
              Namespace.VALUE,
              name.text(),
              Style.PARAMETER,
              Optional.empty(),
              Optional.of(definition),
              rule.span().in(snapshot.text()),
              doc));
    }
    if (!symbols.isEmpty()) {
      parameters.put(Range.closedOpen(rule.span().offset(), rule.span().end()), symbols);
    }
  }

  private Symbol symbol(Declaration declaration) {
    return known.computeIfAbsent(declaration, this::describe);
  }

  private Symbol describe(Declaration declaration) {
    TextPart part =
        standIn.equals(declaration.eContainer())
            ? parts.get(Origins.nameOf(declaration).offset())
            : null;
    if (part == null) {
      return Symbol.of(declaration);
    }
    Token name = part.tokens().get(1);
    Origin definition = snapshot.source().origin(name.start(), name.end());
    return Symbol.of(declaration, Optional.of(definition), part.span().in(snapshot.text()));
  }
}
