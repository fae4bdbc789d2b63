package org.micromouse.dsl.formatting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** A file's tokens and comments in order, and where each part of the model lies among them. */
final class SpacedTokens {
  private static final Pattern LINE_BREAK = Pattern.compile("\r\n|\r|\n");

  private final List<SpacedToken> pieces = new ArrayList<>();
  private final int[] offsets;

  SpacedTokens(ICompositeNode root) {
    int breaks = 0;
    for (ILeafNode leaf : root.getLeafNodes()) {
      if (SpacedToken.isWhiteSpace(leaf)) {
        for (Matcher matcher = LINE_BREAK.matcher(leaf.getText()); matcher.find(); ) {
          breaks++;
        }
      } else if (leaf.getTotalLength() > 0) {
        pieces.add(new SpacedToken(leaf, breaks));
        breaks = 0;
      }
    }
    offsets = pieces.stream().mapToInt(piece -> piece.offset).toArray();
  }

  int size() {
    return pieces.size();
  }

  SpacedToken get(int index) {
    return pieces.get(index);
  }

  /** The index of a part's first token. */
  int first(EObject part) {
    return Arrays.binarySearch(offsets, NodeModelUtils.findActualNodeFor(part).getOffset());
  }

  /** The index of a part's last token. */
  int last(EObject part) {
    int end = NodeModelUtils.findActualNodeFor(part).getEndOffset();
    int found = Arrays.binarySearch(offsets, end);
    return (found < 0 ? -found - 1 : found) - 1;
  }

  /** The index of a token on the line where a part begins, or -1. */
  int onFirstLine(EObject part, String token) {
    int first = first(part);
    int last = last(part);
    for (int index = first + 1; index <= last && continuesLine(index); index++) {
      if (get(index).is(token)) {
        return index;
      }
    }
    return -1;
  }

  boolean onOneLine(int first, int last) {
    for (int index = first + 1; index <= last; index++) {
      if (!continuesLine(index)) {
        return false;
      }
    }
    return true;
  }

  boolean continuesLine(int index) {
    return index > 0 && get(index).breaks == 0 && !get(index - 1).spansLines();
  }
}
