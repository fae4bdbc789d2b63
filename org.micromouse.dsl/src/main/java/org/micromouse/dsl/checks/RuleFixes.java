package org.micromouse.dsl.checks;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.dsl.diagnostic.Fixes;
import org.micromouse.dsl.diagnostic.Origins;
import org.micromouse.dsl.model.ChainStep;
import org.micromouse.dsl.model.MouseFile;
import org.micromouse.dsl.model.PreferStep;
import org.micromouse.dsl.model.SplitStep;
import org.micromouse.dsl.model.TableRow;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.Step;

/**
 * Quick fixes that add to a rule, or take from it. A method that may have no fix to offer returns
 * an array.
 */
final class RuleFixes {
  private static final Fix[] NONE = {};

  private final MouseFile model;

  RuleFixes(MouseFile model) {
    this.model = model;
  }

  Fix addPreference(Step.Prefer prefer, String missing) {
    return new Fix(
        "Add `" + missing + "`", List.of(new Edit(prefer.origin().end(), 0, ", " + missing)));
  }

  Fix addOtherwise(Step.Split split) {
    SplitStep written = ModelLookup.at(split.origin(), SplitStep.class, model);
    Edit edit = ModelLookup.addLine(written, written.getBranches(), "otherwise -> prefer any");
    return new Fix("Add `otherwise`", List.of(edit));
  }

  Fix removeStep(Step.Chain chain, int index) {
    ChainStep written = ModelLookup.at(chain.origin(), ChainStep.class, model);
    return new Fix("Remove this step", List.of(Fixes.removalFromList(written.getSteps(), index)));
  }

  Fix[] removePreference(Step.Prefer prefer, int index) {
    List<? extends EObject> items =
        ModelLookup.at(prefer.origin(), PreferStep.class, model).getConditions();
    if (items.size() == 1) {
      return NONE;
    }
    int first = Origins.of(items.get(0)).offset();
    Edit edit =
        index > 0
            ? Fixes.removalFromList(items, index)
            : new Edit(
                first, Origins.of(items.get(1)).offset() - first, " ".repeat(gap(prefer, first)));
    return new Fix[] {new Fix("Remove this preference", List.of(edit))};
  }

  Fix[] removeBranch(Step.Split split, int index) {
    Edit edit = Fixes.removal(Origins.source(model), split.branches().get(index).origin());
    return split.branches().size() == 1
        ? NONE
        : new Fix[] {new Fix("Remove this branch", List.of(edit))};
  }

  /** The entries in the row that begins with this one; 0 if it begins no row. */
  int entriesOfRowFrom(Step.Split table, int index) {
    List<? extends EObject> entries = row(table, index).getEntries();
    Origin entry = table.branches().get(index).origin();
    return Origins.of(entries.get(0)).offset() == entry.offset() ? entries.size() : 0;
  }

  Fix[] removeRow(Step.Split table, int index) {
    TableRow row = row(table, index);
    return row.getEntries().size() == table.branches().size()
        ? NONE
        : new Fix[] {Fixes.remove("Remove this row", row)};
  }

  /** Turns {@code x} into {@code nextX}, and {@code y} into {@code nextY}. */
  Fix[] lookBeyond(Step.Extreme extreme) {
    String text = extreme.origin().text();
    String mended = text.replaceAll("(?U)\\bx\\b", "nextX").replaceAll("(?U)\\by\\b", "nextY");
    return mended.equals(text) || text.contains("here")
        ? NONE
        : new Fix[] {Fixes.replace(extreme.origin(), mended)};
  }

  private TableRow row(Step.Split table, int index) {
    return ModelLookup.at(table.branches().get(index).origin(), TableRow.class, model);
  }

  /** In {@code prefer(a), b} only the bracket parts the keyword from what follows. */
  private static int gap(Step.Prefer prefer, int firstCondition) {
    return firstCondition == prefer.origin().offset() + "prefer".length() ? 1 : 0;
  }
}
