package org.micromouse.dsl.formatting;

import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.TerminalRule;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.micromouse.dsl.diagnostic.DiagnosticPrinter;

/** A token or a comment, with the white space that it is to have before it. */
final class SpacedToken {
  final String text;
  final int offset;

  /** The line breaks that the author put before it. */
  final int writtenBreaks;

  /** The line breaks that it gets. */
  int breaks;

  /** The spaces that it gets; after a break, its indentation. */
  int spaces;

  private final ILeafNode leaf;

  SpacedToken(ILeafNode leaf, int writtenBreaks) {
    this.leaf = leaf;
    this.text = leaf.getText().stripTrailing();
    this.offset = leaf.getTotalOffset();
    this.writtenBreaks = writtenBreaks;
  }

  static boolean isWhiteSpace(ILeafNode leaf) {
    return leaf.getGrammarElement() instanceof TerminalRule rule && rule.getName().equals("WS");
  }

  boolean isComment() {
    return leaf.isHidden();
  }

  boolean is(String token) {
    return text.equals(token);
  }

  /** Whether it is the given token, in the role that it has in the named rule of the grammar. */
  boolean is(String token, String grammarRule) {
    return is(token)
        && GrammarUtil.containingRule(leaf.getGrammarElement()).getName().equals(grammarRule);
  }

  boolean spansLines() {
    return lastLineStart() > 0;
  }

  /** The columns that its last line takes up. */
  int width() {
    return DiagnosticPrinter.width(text.substring(lastLineStart()));
  }

  int end() {
    return offset + text.length();
  }

  private int lastLineStart() {
    return Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
  }
}
