package org.micromouse.dsl.ide;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.ide.text.TextPart;
import org.micromouse.dsl.ide.text.TextStructure;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.scoping.FileScope;
import org.micromouse.dsl.scoping.MouseScopeProvider;
import org.micromouse.dsl.scoping.Namespace;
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
          "const", " = 0",
          "region", " = goal",
          "contour", " = flood to goal",
          "rule", " = random",
          "robot", " {}",
          "strategy", " {}");

  private final Snapshot snapshot;
  private final MouseFile standIn;
  private final FileScope scope;

  /** The real declarations, by the offsets of their names in the simplified copy. */
  private final Map<Integer, TextPart> parts = new HashMap<>();

  private final Map<Declaration, Symbol> known = new ConcurrentHashMap<>();

  VisibleSymbols(Snapshot snapshot) {
    this.snapshot = snapshot;
    standIn = new Snapshot(snapshot.file(), standInText(), snapshot.sources()).analysis().model();
    scope = EditorLanguage.get(MouseScopeProvider.class).fileScope(standIn);
  }

  public Optional<Symbol> find(Namespace namespace, String name) {
    return scope.find(namespace, name).map(this::symbol);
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
