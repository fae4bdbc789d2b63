package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IViewReference;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.builder.MouseNature;
import org.micromouse.dsl.ui.drawing.Ink;
import org.micromouse.dsl.ui.product.ProblemsView;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

@Order(0)
class ProductTest extends InWorkbench {
  private static List<String> firstEditors;

  @BeforeAll
  static void lookAtTheNewWorkspace() {
    firstEditors =
        Ui.get(
            () ->
                Arrays.stream(Ui.page().getEditorReferences())
                    .map(IEditorReference::getName)
                    .toList());
  }

  @Test
  void theFirstStartOpensAnExampleInThePerspective() {
    assertThat(firstEditors).containsExactly("centre-split.mouse");
    assertThat(Ui.get(() -> Ui.page().getPerspective().getId())).isEqualTo(Plugin.PERSPECTIVE);
    assertThat(
            Ui.get(
                () ->
                    Arrays.stream(Ui.page().getViewReferences())
                        .map(IViewReference::getPartName)
                        .toList()))
        .contains("Maze", "Decisions", "Tests", "Results", "Problems");
  }

  @Test
  void everyBundleForThisSystemResolves() {
    var bundles = FrameworkUtil.getBundle(Platform.class).getBundleContext().getBundles();
    assertThat(Arrays.stream(bundles))
        .filteredOn(bundle -> bundle.getState() == Bundle.INSTALLED)
        .filteredOn(bundle -> bundle.getHeaders().get("Eclipse-PlatformFilter") == null)
        .isEmpty();
  }

  @Test
  void theWindowIsTitledMicromouse() {
    assertThat(Ui.get(() -> Ui.page().getWorkbenchWindow().getShell().getText()))
        .endsWith("Micromouse");
  }

  @Test
  void opensAStrategy() throws Exception {
    var text = "strategy Right { explore by rightHand until at goal }\n";
    var editor = open("right.mouse", text);
    assertThat(document(editor).get()).isEqualTo(text);
    assertThat(project.getFile("right.mouse").getContentDescription().getContentType().getId())
        .isEqualTo(Plugin.STRATEGY_TYPE);
  }

  @Test
  void problemsAreListedInFullWithoutGroupsOrBackticks() throws Exception {
    MouseNature.addTo(project);
    write(
        "a.mouse",
        "rule a = split { when heading is north or east -> rightHand otherwise -> leftHand }");
    project.build(IncrementalProjectBuilder.FULL_BUILD, null);
    var view = Parts.freshView(ProblemsView.ID);
    Ui.eventually(
        () -> {
          var tree = Ui.controls(view, Tree.class).get(0);
          var row = tree.getItem(0);
          assertThat(row.getText(0)).startsWith("'east' speaks of one way");
          assertThat(row.getText(1)).isEqualTo("a.mouse:1");
          assertThat(tree.getColumn(0).getWidth()).isGreaterThan(tree.getClientArea().width / 2);
        });
  }

  @Test
  void theThemeChangesOnlyWithTheNextStart() throws Exception {
    var engine = InstanceScope.INSTANCE.getNode("org.eclipse.e4.ui.css.swt.theme");
    Ui.display().asyncExec(() -> Ui.command(Plugin.ID + ".theme"));
    Clicks.button(Clicks.dialog("Theme"), "Later");
    Ui.eventually(
        () ->
            assertThat(engine.get("themeid", "")).isEqualTo("org.eclipse.e4.ui.css.theme.e4_dark"));
    engine.remove("themeid");
    assertThat(Ui.get(() -> Ink.isDark(Ui.page().getWorkbenchWindow().getShell()))).isFalse();
  }
}
