package org.micromouse.dsl.formatting;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.model.ContestDeclaration;
import org.micromouse.dsl.model.Element;
import org.micromouse.dsl.model.MazeSetting;
import org.micromouse.dsl.model.NamedNumber;
import org.micromouse.dsl.model.OtherwiseBlock;
import org.micromouse.dsl.model.ParameterDeclaration;
import org.micromouse.dsl.model.RobotDeclaration;
import org.micromouse.dsl.model.SplitBranch;
import org.micromouse.dsl.model.Statement;
import org.micromouse.dsl.model.TableRow;
import org.micromouse.dsl.model.TableStep;
import org.micromouse.dsl.model.TestExpectation;
import org.micromouse.dsl.model.WhenStatement;

/**
 * Decides line breaks, indentation and single spaces. Each item of a file or a block gets its own
 * line, but the only item of a small block may stay beside its brace. Inside an item, the author's
 * breaks stay wherever a reader would expect one.
 */
final class Spacing {
  private static final int INDENT = Formatter.INDENT.length();
  private static final Set<String> MAY_BEGIN_LINE =
      Set.of(
          "then",
          "and",
          "or",
          "+",
          "-",
          "*",
          "/",
          "until",
          "with",
          "returning",
          "offered",
          "chooses",
          "keeps",
          "ends",
          "by");
  private static final Set<String> MAY_END_LINE =
      Set.of("then", "and", "or", "+", "*", "/", ",", "=", "->", "by", "until", "with", "prefer");

  /** An open pair of braces, or the file. */
  private record Block(int itemIndent, boolean isTable) {}

  private final SpacedTokens pieces;
  private final BitSet itemStarts = new BitSet();
  private final BitSet inlineEnds = new BitSet();
  private final Deque<Block> blocks = new ArrayDeque<>();
  private int lineIndent;

  /** The indentation of the line on which the owner of the next brace began. */
  private int ownerIndent;

  private Spacing(SpacedTokens pieces) {
    this.pieces = pieces;
    blocks.push(new Block(0, false));
  }

  static void apply(SpacedTokens pieces, EObject file) {
    Spacing spacing = new Spacing(pieces);
    file.eAllContents().forEachRemaining(spacing::markItem);
    int next = 0;
    for (int index = 0; index < pieces.size(); index++) {
      while (next < pieces.size() && (next < index || pieces.get(next).isComment())) {
        next++;
      }
      spacing.place(index, next);
      spacing.trackBlocks(index);
    }
  }

  private void markItem(EObject part) {
    if (isInline(part.eContainer()) && (part instanceof Statement || part instanceof NamedNumber)) {
      inlineEnds.set(pieces.last(part) + 1);
    } else if ((part instanceof Element && !(part instanceof ParameterDeclaration))
        || (part instanceof Statement && !isOtherwiseWhen(part))
        || part instanceof OtherwiseBlock
        || part instanceof SplitBranch
        || part instanceof TableRow
        || part instanceof MazeSetting
        || part instanceof NamedNumber
        || part instanceof TestExpectation) {
      itemStarts.set(pieces.first(part));
    } else if (part instanceof TableStep table && !table.getColumns().isEmpty()) {
      itemStarts.set(pieces.first(table.getColumns().get(0)));
    }
  }

  /**
   * Whether a small block has just one simple item, and its author kept that on the brace's line.
   */
  private boolean isInline(@Nullable EObject owner) {
    List<? extends EObject> items =
        owner instanceof RobotDeclaration
                || owner instanceof ContestDeclaration
                || owner instanceof WhenStatement
                || owner instanceof OtherwiseBlock
            ? owner.eContents().stream()
                .filter(it -> it instanceof Statement || it instanceof NamedNumber)
                .limit(2)
                .toList()
            : List.of();
    if (items.size() != 1) {
      return false;
    }
    int first = pieces.first(items.get(0));
    int end = pieces.last(items.get(0)) + 1;
    return pieces.get(first - 1).is("{")
        && pieces.get(end).is("}")
        && IntStream.rangeClosed(first, end)
            .mapToObj(pieces::get)
            .noneMatch(it -> it.writtenBreaks > 0 || it.is("{") || it.isComment());
  }

  private boolean isOtherwiseWhen(EObject line) {
    return line.eContainer() instanceof OtherwiseBlock block
        && pieces.last(block) == pieces.last(line);
  }

  /** A comment is indented like the {@code next} token, which it introduces. */
  private void place(int index, int next) {
    if (index == 0) {
      return;
    }
    SpacedToken before = pieces.get(index - 1);
    SpacedToken piece = pieces.get(index);
    if (!beginsLine(index)) {
      piece.spaces = touch(before, piece) ? 0 : 1;
      return;
    }
    boolean betweenItems =
        next == pieces.size() || itemStarts.get(next) || pieces.get(next).is("}");
    boolean keepsBlankLine = betweenItems && !before.is("{") && !piece.is("}");
    piece.breaks = keepsBlankLine && piece.writtenBreaks > 1 ? 2 : 1;
    int itemIndent = blocks.element().itemIndent();
    if (piece.is("}")) {
      lineIndent = itemIndent - INDENT;
    } else {
      lineIndent = betweenItems ? itemIndent : itemIndent + INDENT;
    }
    piece.spaces = lineIndent;
  }

  private boolean beginsLine(int index) {
    SpacedToken before = pieces.get(index - 1);
    SpacedToken piece = pieces.get(index);
    boolean written = piece.writtenBreaks > 0;
    if (piece.is("}")) {
      return !before.is("{") && !inlineEnds.get(index);
    }
    if (itemStarts.get(index)) {
      boolean commentLeadsLine = before.isComment() && (index == 1 || before.breaks > 0);
      return written || !commentLeadsLine;
    }
    if (piece.isComment() || before.isComment()) {
      return written;
    }
    return written
        && !blocks.element().isTable()
        && (MAY_BEGIN_LINE.contains(piece.text) || MAY_END_LINE.contains(before.text));
  }

  private static boolean touch(SpacedToken before, SpacedToken piece) {
    if (piece.isComment()) {
      return false;
    }
    return piece.is(",")
        || piece.is(")")
        || (piece.is("}") && before.is("{"))
        || piece.is("(", "NameExpression")
        || piece.is("(", "RuleCall")
        || piece.is("(", "RuleDeclaration")
        || piece.is("-", "OutcomeName")
        || before.is("(")
        || before.is("-", "Unary")
        || before.is("-", "OutcomeName");
  }

  private void trackBlocks(int index) {
    SpacedToken piece = pieces.get(index);
    if (itemStarts.get(index) || piece.is("split")) {
      ownerIndent = lineIndent;
    }
    if (piece.is("{")) {
      blocks.push(new Block(ownerIndent + INDENT, piece.is("{", "TableStep")));
    } else if (piece.is("}")) {
      blocks.pop();
    }
  }
}
