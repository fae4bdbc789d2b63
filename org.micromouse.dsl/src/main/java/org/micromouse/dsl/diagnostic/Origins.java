package org.micromouse.dsl.diagnostic;

import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.util.ITextRegion;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.model.ModelPackage;
import org.micromouse.dsl.plan.Origin;

/** Finds where in its file a part of the model was written. */
public final class Origins {
  private Origins() {}

  /** Records the text from which a file's model was parsed. */
  public static void attach(EObject root, SourceText source) {
    root.eAdapters().add(new Attachment(source));
  }

  public static SourceText source(EObject part) {
    EObject root = EcoreUtil.getRootContainer(part);
    return ((Attachment) EcoreUtil.getExistingAdapter(root, SourceText.class)).source;
  }

  /** The whole part, without the comments around it. */
  public static Origin of(EObject part) {
    ICompositeNode node = NodeModelUtils.findActualNodeFor(part);
    // A cell's opening parenthesis is parsed before it is known to be one, and so lies in its x.
    boolean isX = ModelPackage.Literals.CELL_EXPRESSION__X.equals(part.eContainingFeature());
    return of(part, isX ? node.getLastChild() : node);
  }

  /** One feature of a part, such as its name. */
  public static Origin of(EObject part, EStructuralFeature feature) {
    return of(part, NodeModelUtils.findNodesForFeature(part, feature).get(0));
  }

  private static Origin of(EObject part, INode node) {
    ITextRegion region = node.getTextRegion();
    return source(part).origin(region.getOffset(), region.getOffset() + region.getLength());
  }

  public static Origin nameOf(Declaration declaration) {
    return of(declaration, ModelPackage.Literals.DECLARATION__NAME);
  }

  private static final class Attachment extends AdapterImpl {
    private final SourceText source;

    Attachment(SourceText source) {
      this.source = source;
    }

    @Override
    public boolean isAdapterForType(Object type) {
      return type == SourceText.class;
    }
  }
}
