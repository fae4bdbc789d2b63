package org.micromouse.dsl.ide;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.parser.IParseResult;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.scoping.Namespace;
import org.micromouse.dsl.syntax.Token;

/** A name in a text, where it is declared or used. */
public record Occurrence(Span span, Symbol symbol, Role role) {
  private static final Set<String> BEFORE_RULE = Set.of("rule", "by", "then", "->");
  private static final Map<String, Namespace> AFTER =
      Map.of(
          "strategy",
          Namespace.STRATEGY,
          "robot",
          Namespace.ROBOT,
          "contest",
          Namespace.CONTEST,
          "for",
          Namespace.ROBOT,
          "like",
          Namespace.ROBOT);

  /** What a name does where it stands. */
  public enum Role {
    DECLARATION,
    USE
  }

  static List<Occurrence> all(Snapshot snapshot) {
    Map<Integer, List<Namespace>> parsed = parsedWords(snapshot);
    List<Occurrence> found = new ArrayList<>();
    String previous = "";
    for (Token token : snapshot.tokens()) {
      if (token.isWord()) {
        List<Namespace> namespaces = parsed.get(token.start());
        (namespaces != null ? namespaces : guess(previous))
            .stream()
                .flatMap(
                    namespace ->
                        snapshot.symbols().find(namespace, token.text(), token.start()).stream())
                .findFirst()
                .ifPresent(symbol -> found.add(of(token, symbol, snapshot)));
      }
      previous = token.text();
    }
    return found;
  }

  private static Occurrence of(Token token, Symbol symbol, Snapshot snapshot) {
    boolean declares =
        symbol
            .definition()
            .filter(name -> name.offset() == token.start() && name.file().equals(snapshot.file()))
            .isPresent();
    return new Occurrence(Span.of(token), symbol, declares ? Role.DECLARATION : Role.USE);
  }

  /** For each token that the parser placed, the namespace in which it is a name, if it is one. */
  private static Map<Integer, List<Namespace>> parsedWords(Snapshot snapshot) {
    IParseResult parsed = snapshot.analysis().resource().getParseResult();
    Map<Integer, List<Namespace>> words = new HashMap<>();
    for (ILeafNode leaf : parsed.getRootNode().getLeafNodes()) {
      if (!leaf.isHidden() && leaf.getGrammarElement() instanceof AbstractElement element) {
        boolean isName = GrammarUtil.containingRule(element).getName().equals("Name");
        words.put(
            leaf.getTotalOffset(),
            isName ? namespaceOf(leaf.getParent()).stream().toList() : List.of());
      }
    }
    return words;
  }

  private static Optional<Namespace> namespaceOf(INode name) {
    if (name.getGrammarElement() instanceof CrossReference reference) {
      return Optional.of(Namespace.of((EClass) reference.getType().getClassifier()));
    }
    EObject owner = name.getSemanticElement();
    return owner instanceof Declaration declaration
        ? Optional.of(Namespace.of(declaration))
        : Optional.empty();
  }

  /** Where to look for a word that the parser gave up on, most likely first. */
  private static List<Namespace> guess(String previous) {
    if (AFTER.containsKey(previous)) {
      return List.of(AFTER.get(previous));
    }
    return BEFORE_RULE.contains(previous)
        ? List.of(Namespace.RULE, Namespace.VALUE)
        : List.of(Namespace.VALUE, Namespace.RULE);
  }
}
