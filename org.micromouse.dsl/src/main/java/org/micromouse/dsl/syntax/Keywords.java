package org.micromouse.dsl.syntax;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.xtext.GrammarUtil;
import org.micromouse.dsl.services.MouseGrammarAccess;

/** The grammar's words and signs. */
@Singleton
public final class Keywords {
  private final Set<String> all;
  private final Set<String> free;

  @Inject
  Keywords(MouseGrammarAccess grammar) {
    all = new TreeSet<>(GrammarUtil.getAllKeywords(grammar.getGrammar()));
    free =
        GrammarUtil.containedKeywords(grammar.getNameRule()).stream()
            .map(org.eclipse.xtext.Keyword::getValue)
            .collect(Collectors.toSet());
  }

  /** In alphabetical order. */
  Set<String> all() {
    return all;
  }

  /** Whether a keyword may be a name too. */
  boolean isFree(String keyword) {
    return free.contains(keyword);
  }

  public boolean canBeName(Token token) {
    return token.kind() == Token.Kind.NAME || isFree(token.text());
  }
}
