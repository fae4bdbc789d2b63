package org.micromouse.dsl.names;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.model.Declaration;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.scoping.Namespace;

/** A name that one part of the model uses. */
public record NameUse(EObject part, EReference reference) {
  /** The uses in a part and all within it, in the order of the text. */
  public static List<NameUse> within(EObject whole) {
    List<NameUse> uses = new ArrayList<>();
    collect(whole, uses);
    return uses;
  }

  public static List<NameUse> of(EObject part) {
    List<NameUse> uses = new ArrayList<>(1);
    for (EReference reference : part.eClass().getEAllReferences()) {
      if (!reference.isContainment() && part.eIsSet(reference)) {
        uses.add(new NameUse(part, reference));
      }
    }
    return uses;
  }

  private static void collect(EObject part, List<NameUse> uses) {
    uses.addAll(of(part));
    for (EObject child : part.eContents()) {
      collect(child, uses);
    }
  }

  /** What the name stands for; empty if it is unknown. */
  public Optional<Declaration> target() {
    Declaration target = (Declaration) part.eGet(reference);
    return target.eIsProxy() ? Optional.empty() : Optional.of(target);
  }

  Namespace namespace() {
    return Namespace.of(reference.getEReferenceType());
  }

  Origin origin() {
    return Origins.of(part, reference);
  }
}
