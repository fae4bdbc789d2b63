package org.micromouse.dsl.checks;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.diagnostic.SourceText;
import org.micromouse.dsl.plan.Origin;

/** Finds how a part of the plan was written, with the brackets and commas that the plan drops. */
final class ModelLookup {
  private ModelLookup() {}

  /** The innermost part of this type that begins at an origin, or encloses its beginning. */
  static <T extends EObject> T at(Origin origin, Class<T> type, EObject model) {
    INode leaf =
        NodeModelUtils.findLeafNodeAtOffset(NodeModelUtils.getNode(model), origin.offset());
    return EcoreUtil2.getContainerOfType(NodeModelUtils.findActualSemanticObjectFor(leaf), type);
  }

  /** Adds a line before the closing brace of a split, laid out like the last line, if any. */
  static Edit addLine(EObject split, List<? extends EObject> lines, String line) {
    SourceText source = Origins.source(split);
    int brace = Origins.of(split).end() - 1;
    if (!source.beginsLine(brace)) {
      String gap = Character.isWhitespace(source.text().charAt(brace - 1)) ? "" : " ";
      return new Edit(brace, 0, gap + line + " ");
    }
    String indent =
        lines.isEmpty()
            ? source.indent(brace) + "  "
            : source.indent(Origins.of(lines.get(lines.size() - 1)).offset());
    return new Edit(source.lineStart(brace), 0, indent + line + source.lineBreak());
  }
}
