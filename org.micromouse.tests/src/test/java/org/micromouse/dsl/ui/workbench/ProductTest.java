package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IViewReference;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ui.Plugin;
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
}
