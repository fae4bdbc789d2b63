package org.micromouse.dsl.scoping;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.micromouse.dsl.model.Declaration;

/** The documentation of a declaration: the comments directly above it. */
public final class DocComments {
  private DocComments() {}

  /** The text without comment marks, its lines joined by {@code \n}; empty if there is none. */
  public static String of(Declaration declaration) {
    Optional<Builtin> builtin = Builtin.of(declaration);
    if (builtin.isPresent()) {
      return builtin.get().doc();
    }
    List<String> lines = new ArrayList<>();
    ICompositeNode node = NodeModelUtils.findActualNodeFor(declaration);
    // A comment on the line where the declaration before ends belongs to that one.
    boolean isOnOwnLine = node.getTotalOffset() == 0;
    for (ILeafNode leaf : node.getLeafNodes()) {
      if (!leaf.isHidden()) {
        break;
      }
      String text = leaf.getText();
      if (!text.startsWith("/")) {
        long lineBreaks = (text + " ").lines().count() - 1;
        isOnOwnLine |= lineBreaks > 0;
        if (lineBreaks > 1) {
          lines.clear();
        }
      } else if (isOnOwnLine) {
        lines.addAll(withoutMarks(text));
      }
    }
    return String.join("\n", lines).strip();
  }

  private static List<String> withoutMarks(String comment) {
    if (comment.startsWith("//")) {
      return List.of(withoutLeading('/', comment));
    }
    String inside = comment.substring(2, Math.max(2, comment.length() - 2));
    return inside.lines().map(line -> withoutLeading('*', line.strip())).toList();
  }

  private static String withoutLeading(char mark, String line) {
    int start = 0;
    while (start < line.length() && line.charAt(start) == mark) {
      start++;
    }
    return line.substring(start).strip();
  }
}
