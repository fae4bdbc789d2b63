package org.micromouse.dsl.ide.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.micromouse.dsl.syntax.DeclarationHeads;
import org.micromouse.dsl.syntax.Token;

/**
 * A text cut into {@link TextPart}s at the words that begin them. Unlike the parser, it does not
 * let a half-typed line disturb the lines around it.
 */
public final class TextStructure {
  private static final Set<String> DECLARATIONS =
      Set.of("import", "maze", "const", "region", "contour", "robot", "rule", "strategy", "test");

  /** These begin a declaration too, but may be names. */
  private static final Set<String> SOFT = Set.of("let", "contest");

  private static final Set<String> BEFORE_NAME =
      Set.of(
          "let", "contest", "like", "for", "in", "at", "to", "by", "then", "lowest", "highest",
          "prefer", "not", "and", "or", "is", "around", "weight");
  private static final Set<String> TEST_LINES = Set.of("rule", "strategy");
  private static final Set<String> LINES =
      Set.of("search", "explore", "go", "sprint", "complete", "repeat", "when", "otherwise");

  private static final Set<String> SETTINGS = Set.of("seed", "ram");

  /** Deeper blocks are not told apart, so that no service recurses without bound. */
  private static final int DEEPEST = 32;

  private final List<TextPart> declarations = new ArrayList<>();

  /** The part that takes the next token, after the parts that hold it. */
  private final List<TextPart> path = new ArrayList<>();

  /** For each open brace, how much of the path leads to its owner. */
  private final List<Integer> braces = new ArrayList<>();

  public TextStructure(List<Token> tokens) {
    List<Token> code = tokens.stream().filter(each -> !each.isComment()).toList();
    for (int index = 0; index < code.size(); index++) {
      Token token = code.get(index);
      if (path.isEmpty() || beginsDeclaration(code, index)) {
        braces.clear();
        begin(declarations, 0);
      } else if (!braces.isEmpty() && beginsLine(code, index) && innermostOwner() < DEEPEST) {
        begin(path.get(innermostOwner() - 1).children(), innermostOwner());
      } else if (!braces.isEmpty() && token.is("}")) {
        leaveTo(braces.remove(braces.size() - 1));
      }
      path.get(path.size() - 1).tokens().add(token);
      if (token.is("{")) {
        braces.add(path.size());
      }
    }
  }

  /** Whether a keyword begins a declaration or a line of a block. */
  public static boolean beginsPart(String keyword) {
    return DECLARATIONS.contains(keyword)
        || SOFT.contains(keyword)
        || LINES.contains(keyword)
        || SETTINGS.contains(keyword);
  }

  public List<TextPart> declarations() {
    return declarations;
  }

  /** The part in which the text ends, after the parts that hold it. */
  public List<TextPart> lastPath() {
    return path;
  }

  /** Whether a keyword sets something for the whole run, while the text ends inside a block. */
  public boolean isMisplaced(String keyword) {
    return SETTINGS.contains(keyword) && !braces.isEmpty() && innermostOwner() > 1;
  }

  private boolean beginsDeclaration(List<Token> code, int index) {
    if (inTest() && TEST_LINES.contains(code.get(index).text())) {
      // The test may lack its closing brace.
      return index + 2 < code.size()
          && (Set.of("=", "{").contains(code.get(index + 2).text())
              || DeclarationHeads.beginsParameters(code, index + 2));
    }
    if (SOFT.contains(code.get(index).text())) {
      // Two values never stand side by side.
      return DeclarationHeads.beginsAt(code, index)
          || (braces.isEmpty() && endsValue(code.get(index - 1)));
    }
    return DECLARATIONS.contains(code.get(index).text());
  }

  private static boolean endsValue(Token token) {
    return token.isWord()
        ? !BEFORE_NAME.contains(token.text()) && !DECLARATIONS.contains(token.text())
        : token.kind() != Token.Kind.OTHER || token.is(")") || token.is("}");
  }

  private boolean beginsLine(List<Token> code, int index) {
    Token token = code.get(index);
    if (inTest()) {
      return TEST_LINES.contains(token.text());
    }
    if (SETTINGS.contains(token.text()) && index + 1 < code.size()) {
      // The keyword may be a name too, but then no value follows it.
      Token next = code.get(index + 1);
      return next.is("budget") || Set.of(Token.Kind.NUMBER, Token.Kind.NAME).contains(next.kind());
    }
    return LINES.contains(token.text());
  }

  private boolean inTest() {
    return !braces.isEmpty() && path.get(0).keyword().equals("test");
  }

  private int innermostOwner() {
    return braces.get(braces.size() - 1);
  }

  private void begin(List<TextPart> siblings, int depth) {
    leaveTo(depth);
    TextPart part = new TextPart();
    siblings.add(part);
    path.add(part);
  }

  private void leaveTo(int depth) {
    path.subList(depth, path.size()).clear();
  }
}
