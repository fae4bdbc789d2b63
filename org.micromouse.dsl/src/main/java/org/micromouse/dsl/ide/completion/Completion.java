package org.micromouse.dsl.ide.completion;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.ide.editor.contentassist.antlr.FollowElementComputer;
import org.eclipse.xtext.ide.editor.contentassist.antlr.IContentAssistParser;
import org.micromouse.dsl.diagnostic.Reporter;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.ide.EditorLanguage;
import org.micromouse.dsl.ide.Snapshot;
import org.micromouse.dsl.ide.text.Span;
import org.micromouse.dsl.ide.text.TextPart;
import org.micromouse.dsl.ide.text.TextStructure;
import org.micromouse.dsl.syntax.SyntaxCheck;
import org.micromouse.dsl.syntax.Token;

/**
 * What can be written at a caret.
 *
 * @param typed the start of a word before the caret, which a proposal replaces
 * @param proposals best first
 */
public record Completion(Span typed, List<Proposal> proposals) {
  public static Completion at(Snapshot snapshot, int caret) {
    List<Token> before =
        new ArrayList<>(
            snapshot.tokens().stream().takeWhile(each -> each.start() < caret).toList());
    Span typed = new Span(caret, 0);
    Token last = before.isEmpty() ? null : before.get(before.size() - 1);
    if (last != null && extendsToken(last, caret)) {
      if (!last.isWord()) {
        return PathCompletion.in(snapshot, before, caret);
      }
      typed = Span.between(before.remove(before.size() - 1).start(), caret);
    }
    TextStructure structure = new TextStructure(before);
    int previousEnd = before.isEmpty() ? 0 : before.get(before.size() - 1).end();
    boolean beginsLine =
        before.isEmpty()
            || before.get(before.size() - 1).is("{")
            || snapshot.source().lineIndex(previousEnd) < snapshot.source().lineIndex(caret);
    Proposals all = new Proposals(snapshot.symbols(), structure.lastPath());
    for (AbstractElement element : whatCanFollow(structure.lastPath())) {
      boolean isMisplaced =
          element instanceof Keyword word && structure.isMisplaced(word.getValue());
      if (!isMisplaced && (beginsLine || !Proposals.beginsPart(element))) {
        all.addFor(element);
      }
    }
    return matching(snapshot, typed, all.inOrder());
  }

  /** Whether a word is one of the proposals, with nothing left to insert. */
  public boolean isWhole(String word) {
    return proposals.stream().anyMatch(proposal -> proposal.template().equals(word));
  }

  /** A word that is typed out already comes first, so that accepting the list keeps it. */
  static Completion matching(Snapshot snapshot, Span typed, List<Proposal> proposals) {
    String word = typed.in(snapshot.text());
    return new Completion(
        typed,
        proposals.stream()
            .filter(proposal -> proposal.matches(word))
            .sorted(Comparator.comparing(proposal -> !proposal.label().equals(word)))
            .toList());
  }

  /**
   * Asks Xtext's content-assist parser, showing it only the line at the caret and the heads of the
   * blocks around it. So neither the file's length nor its other mistakes matter.
   */
  private static Set<AbstractElement> whatCanFollow(List<TextPart> path) {
    Set<AbstractElement> elements = new LinkedHashSet<>();
    List<Token> tokens = new ArrayList<>();
    for (int depth = 0; depth < path.size(); depth++) {
      // A strategy's `otherwise` needs a `when` before it.
      if (depth > 0
          && path.get(depth).keyword().equals("otherwise")
          && !Proposals.hasRule(path.get(depth - 1))) {
        tokens.addAll(Token.all(" when any { } "));
      }
      tokens.addAll(path.get(depth).tokens());
    }
    StringBuilder input = new StringBuilder();
    for (int index = 0; index < tokens.size(); index++) {
      boolean touches = index > 0 && tokens.get(index - 1).end() == tokens.get(index).start();
      input.append(touches ? "" : " ").append(tokens.get(index).text());
    }
    SourceText source = new SourceText(Path.of(""), input.toString());
    if (!EditorLanguage.get(SyntaxCheck.class).isSafeToParse(source, new Reporter())) {
      return elements;
    }
    EditorLanguage.get(FollowElementComputer.class)
        .computeFollowElements(
            EditorLanguage.get(IContentAssistParser.class).getFollowElements(input + " ", false),
            elements);
    return elements;
  }

  /** Whether typing at the caret would add to a token that starts before it. */
  private static boolean extendsToken(Token token, int caret) {
    boolean isOpen =
        switch (token.kind()) {
          case COMMENT -> token.text().startsWith("//");
          case QUOTED -> false;
          case NAME, NUMBER, BROKEN -> true;
          case OTHER -> token.isWord() || token.isString();
        };
    return caret < token.end() || (caret == token.end() && isOpen);
  }
}
