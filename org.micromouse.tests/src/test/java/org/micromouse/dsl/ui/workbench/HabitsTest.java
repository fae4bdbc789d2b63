package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.ltk.core.refactoring.CheckConditionsOperation;
import org.eclipse.ltk.core.refactoring.PerformRefactoringOperation;
import org.eclipse.ltk.core.refactoring.participants.ProcessorBasedRefactoring;
import org.eclipse.ltk.core.refactoring.participants.RefactoringProcessor;
import org.eclipse.ltk.internal.core.refactoring.resource.MoveResourcesProcessor;
import org.eclipse.ltk.internal.core.refactoring.resource.RenameResourceProcessor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.builder.Markers;

/** What a user of any Eclipse expects to work. */
class HabitsTest extends InEditor {
  @Test
  void theQuickOutlineGoesToAnEntryThatIsTyped() throws Exception {
    edit("a.mouse", "¦rule first = leftHand\nrule second = rightHand\n");
    Ui.run(
        () -> {
          Ui.command(Plugin.ID + ".quickOutline");
          var filter = inPopUps(Text.class).get(0);
          filter.setText("CON");
          filter.notifyListeners(SWT.DefaultSelection, new Event());
        });
    assertThat(textWithCaret()).contains("rule ¦second");
  }

  @Test
  void searchFindsAWordInAllFiles() throws Exception {
    write("b.mouse", "rule other = frontLeft // needle");
    edit("a.mouse", "// needle");
    Ui.run(() -> editor.selectAndReveal(3, 6));
    Ui.display().asyncExec(() -> Ui.command("org.eclipse.search.ui.openSearchDialog"));
    Clicks.button(Clicks.dialog("Search"), "Search");
    Ui.eventually(
        () ->
            assertThat(Ui.controls(Ui.page().getWorkbenchWindow().getShell(), Link.class))
                .anyMatch(summary -> summary.getText().contains("'needle' - 2 matches")));
    Ui.run(
        () ->
            Ui.page()
                .hideView(Ui.page().findViewReference("org.eclipse.search.ui.views.SearchView")));
  }

  @Test
  void occurrencesAreThoseOfTheSameMeaning() throws Exception {
    var text = "contour near = flood to goal // near\nrule near = lowest ¦near\n";
    edit("a.mouse", text);
    Ui.run(() -> editor.selectAndReveal(text.indexOf('¦'), 0));
    var model = viewer.getAnnotationModel();
    Ui.eventually(
        () ->
            assertThat(ImmutableList.copyOf(model.getAnnotationIterator()))
                .filteredOn(it -> it.getType().equals("org.eclipse.ui.genericeditor.text"))
                .map(it -> model.getPosition(it).offset)
                .containsExactlyInAnyOrder(text.indexOf("near"), text.indexOf('¦')));
  }

  @Test
  void pathsFollowRenamedAndMovedFiles() throws Exception {
    var base = write("base.mouse", "rule mine = leftHand");
    write("mazes/m.txt", Parts.FORK);
    write("old/x.txt", "");
    var text = "import \"%s\" test \"base.mouse\" { strategy S on \"%s\" ends finished }";
    var user = write("user.mouse", text.formatted("base.mouse", "mazes/m.txt"));

    var rename = new RenameResourceProcessor(base);
    rename.setNewResourceName("rules.mouse");
    perform(rename);
    assertThat(Locations.of(user)).hasContent(text.formatted("rules.mouse", "mazes/m.txt"));

    var move = new MoveResourcesProcessor(new IResource[] {user, project.getFile("rules.mouse")});
    move.setDestination(project.getFolder("old"));
    perform(move);
    rename = new RenameResourceProcessor(project.getFolder("mazes"));
    rename.setNewResourceName("fields");
    perform(rename);
    assertThat(Locations.of(project).resolve("old/user.mouse"))
        .hasContent(text.formatted("rules.mouse", "../fields/m.txt"));
  }

  @Test
  void generatedCodeIsColoured() throws Exception {
    for (var name : List.of("A.java", "a.c", "a.h")) {
      var code = open(name, "/* int\n */ static int x = 1;");
      Ui.eventually(
          () ->
              assertThat(code.getAdapter(ITextViewer.class).getTextWidget().getStyleRanges())
                  .filteredOn(range -> range.foreground != null)
                  .extracting(
                      range ->
                          document(code).get().substring(range.start, range.start + range.length))
                  .containsExactly("/* int\n */", "static", "int", "1"));
    }
  }

  @Test
  void aFolderThatIsOpenedFromTheFileSystemIsChecked(@TempDir Path parent) throws Exception {
    var folder = Files.createDirectories(parent.resolve("class/ann"));
    Files.writeString(folder.resolve("broken.mouse"), "rule a =");
    Ui.display().asyncExec(() -> Ui.command("org.eclipse.e4.ui.importer.openDirectory"));
    var dialog = Clicks.dialog("Import Projects");
    Ui.run(() -> Ui.controls(dialog, Combo.class).get(0).setText(folder.getParent().toString()));
    Ui.eventually(
        () ->
            assertThat(Ui.controls(dialog, Tree.class).get(0).getItems())
                .anyMatch(item -> item.getText(1).contains("Micromouse")));
    Clicks.button(dialog, "Finish");
    var opened = project.getWorkspace().getRoot().getProject("class");
    Ui.eventually(
        () ->
            assertThat(opened.getFile("ann/broken.mouse").findMarkers(Markers.PROBLEM, false, 0))
                .hasSize(1));
    assertThat(opened.getDefaultCharset(false)).isEqualTo("UTF-8");
    opened.delete(false, true, null);
  }

  private static void perform(RefactoringProcessor processor) throws CoreException {
    var operation =
        new PerformRefactoringOperation(
            new ProcessorBasedRefactoring(processor), CheckConditionsOperation.ALL_CONDITIONS);
    ResourcesPlugin.getWorkspace().run(operation, null);
    assertThat(operation.getConditionStatus().isOK()).isTrue();
  }
}
