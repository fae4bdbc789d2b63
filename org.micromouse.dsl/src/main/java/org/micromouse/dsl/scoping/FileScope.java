package org.micromouse.dsl.scoping;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.xtext.EcoreUtil2;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.MouseFile;

/** The names that one file sees: its own, then its imports', the library's and the built-in. */
public final class FileScope {
  private final Map<Namespace, Map<String, Declaration>> visible = new EnumMap<>(Namespace.class);

  /** For a declaration that won its name, one in another import that has an equal claim. */
  private final Map<Declaration, Declaration> rivals = new HashMap<>();

  /** The scope of a file with these imports, and with these files behind them, nearest first. */
  public FileScope(MouseFile file, List<MouseFile> imports, List<MouseFile> libraries) {
    for (Namespace namespace : Namespace.values()) {
      visible.put(namespace, new LinkedHashMap<>());
    }
    declarations(file).forEach(this::add);
    for (MouseFile imported : imports) {
      for (Declaration declaration : declarations(imported)) {
        Declaration winner = add(declaration);
        if (!file.equals(winner.eContainer()) && !imported.equals(winner.eContainer())) {
          rivals.putIfAbsent(winner, declaration);
        }
      }
    }
    for (MouseFile library : libraries) {
      declarations(library).forEach(this::add);
    }
  }

  /** What a file itself declares, less any declaration whose name is yet to be typed. */
  public static List<Declaration> declarations(MouseFile file) {
    List<Declaration> named = EcoreUtil2.typeSelect(file.getElements(), Declaration.class);
    named.removeIf(declaration -> declaration.getName() == null);
    return named;
  }

  public Optional<Declaration> find(Namespace namespace, String name) {
    return Optional.ofNullable(names(namespace).get(name));
  }

  /** All that is visible, nearest first. */
  public Map<String, Declaration> visible(Namespace namespace) {
    return Collections.unmodifiableMap(names(namespace));
  }

  /** The declaration that makes a name ambiguous, because another import has it too. */
  public Optional<Declaration> rivalOf(Declaration declaration) {
    return Optional.ofNullable(rivals.get(declaration));
  }

  /** Returns the declaration that holds the name afterwards. */
  private Declaration add(Declaration declaration) {
    return names(Namespace.of(declaration))
        .computeIfAbsent(declaration.getName(), name -> declaration);
  }

  private Map<String, Declaration> names(Namespace namespace) {
    return Objects.requireNonNull(visible.get(namespace));
  }
}
