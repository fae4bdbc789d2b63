package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.maze.MazeEditor;
import org.micromouse.dsl.ui.wizard.ExampleProject;
import org.micromouse.dsl.ui.wizard.NewMazeWizard;
import org.micromouse.dsl.ui.wizard.NewProjectWizard;
import org.micromouse.dsl.ui.wizard.NewStrategyWizard;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.MazeFiles;
import org.micromouse.testing.Project;

class WizardTest extends InWorkbench {
  @Test
  void aNewProjectHasTheExamplesAndMazesAndBuilds() throws Exception {
    finish(NewProjectWizard.ID, "New Micromouse Project", "team");
    var team = project.getWorkspace().getRoot().getProject("team");
    Ui.eventually(() -> assertThat(activeFile()).isEqualTo(team.getFile("centre-split.mouse")));
    assertThat(Locations.of(team.getFile("flood.mouse")))
        .hasSameTextualContentAs(Project.example("flood"));
    assertThat(team.getFile("mazes/classic-1.txt").exists()).isTrue();
    assertThat(team.getDescription().getBuildSpec()).hasSize(1);
    Ui.run(() -> Ui.page().closeAllEditors(false));
    team.delete(true, true, null);
  }

  @Test
  void aNewStrategyIsNamedAfterItsFileAndChecksClean() throws Exception {
    finish(NewStrategyWizard.ID, "New strategy", "2nd my-first");
    var file = project.getFile("2nd my-first.mouse");
    Ui.eventually(() -> assertThat(activeFile()).isEqualTo(file));
    var analysis = Frontend.instance().analyse(Locations.of(file), Depth.SOLVES);
    assertThat(analysis.diagnostics()).isEmpty();
    assertThat(analysis.text()).contains("strategy NdMyFirst {");
  }

  @Test
  void aNewMazeOpensInTheMazeEditor() throws Exception {
    finish(NewMazeWizard.ID, "New maze", "practice");
    Ui.eventually(() -> assertThat(Ui.page().getActiveEditor()).isInstanceOf(MazeEditor.class));
    assertThat(MazeFiles.read(Locations.of(project.getFile("practice.txt"))).maze().layout())
        .isEqualTo(Layout.CLASSIC);
  }

  @Test
  void aProjectThatIsCreatedOverAnOldOneKeepsItsFilesAndEncoding() throws Exception {
    var old = project.getWorkspace().getRoot().getProject("old");
    old.create(null);
    old.open(null);
    old.setDefaultCharset("GBK", null);
    var mine = Files.writeString(Locations.of(old).resolve("flood.mouse"), "// mine");
    old.delete(false, true, null);
    ExampleProject.create(
        project.getWorkspace().newProjectDescription("old"), new NullProgressMonitor());
    assertThat(mine).hasContent("// mine");
    assertThat(old.getDefaultCharset()).isEqualTo("GBK");
    old.delete(true, true, null);
  }

  @Test
  void withNothingSelectedANewFileGoesBesideTheEditors() throws Exception {
    open("team/a.mouse", "");
    finish(NewStrategyWizard.ID, "New strategy", "b", StructuredSelection.EMPTY);
    Ui.eventually(() -> assertThat(activeFile()).isEqualTo(project.getFile("team/b.mouse")));
  }

  private void finish(String wizardId, String title, String name) throws Exception {
    finish(wizardId, title, name, new StructuredSelection(project));
  }

  private void finish(String wizardId, String title, String name, StructuredSelection selection)
      throws Exception {
    var workbench = PlatformUI.getWorkbench();
    var wizard = Ui.get(() -> workbench.getNewWizardRegistry().findWizard(wizardId).createWizard());
    Ui.display()
        .asyncExec(
            () -> {
              wizard.init(workbench, selection);
              new WizardDialog(null, wizard).open();
            });
    var dialog = Clicks.dialog(title);
    Ui.run(
        () ->
            Ui.controls(dialog, Text.class).stream()
                .filter(text -> text.getEditable() && text.getText().isEmpty())
                .findFirst()
                .orElseThrow()
                .setText(name));
    Clicks.button(dialog, "Finish");
  }

  private static IFile activeFile() {
    return Ui.page().getActiveEditor().getEditorInput().getAdapter(IFile.class);
  }
}
