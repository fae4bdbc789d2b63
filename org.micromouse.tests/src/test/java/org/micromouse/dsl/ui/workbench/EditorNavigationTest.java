package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.part.PageBookView;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ui.Locations;

class EditorNavigationTest extends InEditor {
  private static final String OPEN = "org.eclipse.ui.edit.text.open.hyperlink";
  private static final String IMPORT = "import \"base.mouse\"\n";

  private static void assertSelected(String file, String text) throws InterruptedException {
    Ui.eventually(
        () -> {
          var active = (ITextEditor) Ui.page().getActiveEditor();
          assertThat(active.getEditorInput().getName()).isEqualTo(file);
          var selection = (ITextSelection) active.getSelectionProvider().getSelection();
          assertThat(selection.getText()).isEqualTo(text);
        });
  }

  private String saved(String path) throws IOException {
    return Files.readString(project.getFile(path).getLocation().toPath());
  }

  @Test
  void openDeclarationGoesIntoAnImport() throws Exception {
    write("base.mouse", "\ufeff// 宽\nrule shared = random");
    edit("a.mouse", IMPORT + "rule a = sha¦red");
    Ui.command(OPEN);
    assertSelected("base.mouse", "shared");
  }

  @Test
  void openDeclarationGoesIntoTheLibrary() throws Exception {
    edit("a.mouse", "rule a = ¦centreSplit");
    Ui.command(OPEN);
    assertSelected("standard-library.mouse", "centreSplit");
  }

  @Test
  void theOutlineFollowsTheTextAndLeadsIntoIt() throws Exception {
    edit("a.mouse", "rule first = random\n");
    var view = Ui.get(() -> (PageBookView) Ui.page().showView(IPageLayout.ID_OUTLINE));
    var tree = Ui.get(() -> (Tree) view.getCurrentPage().getControl());
    Ui.run(() -> document(editor).replace(text().length(), 0, "const second = ("));
    Ui.eventually(
        () ->
            assertThat(tree.getItems())
                .extracting(TreeItem::getText)
                .containsExactly("first", "second"));
    Ui.run(
        () -> {
          tree.setSelection(tree.getItem(1));
          tree.notifyListeners(SWT.Selection, new Event());
        });
    assertSelected("a.mouse", "second");
    Ui.run(() -> editor.selectAndReveal(10, 0));
    Ui.eventually(() -> assertThat(tree.getSelection()).containsExactly(tree.getItem(0)));
  }

  @Test
  void referencesAreListedAndOpen() throws Exception {
    write("user.mouse", IMPORT + "rule b = shared");
    edit("base.mouse", "rule sha¦red = random");
    Ui.command("org.eclipse.ui.genericeditor.findReferences");
    Ui.eventually(
        () -> {
          var table =
              Ui.controls(editor.getSite().getShell(), Table.class).stream()
                  .filter(
                      each ->
                          each.getItemCount() == 2 && each.getItem(1).getText().startsWith("user"))
                  .findFirst()
                  .orElseThrow();
          assertThat(table.getItem(1).getText()).isEqualTo("user.mouse:2   rule b = shared");
          table.setSelection(1);
          var open = new Event();
          open.item = table.getItem(1);
          table.notifyListeners(SWT.DefaultSelection, open);
        });
    assertSelected("user.mouse", "shared");
  }

  @Test
  void renameReachesClosedAndUnsavedFilesAndUndoes() throws Exception {
    var closed = Locations.of(write("closed.mouse", "\ufeff" + IMPORT + "rule b = old"));
    Files.createSymbolicLink(closed.resolveSibling("link.mouse"), closed);
    project.refreshLocal(IResource.DEPTH_ONE, null);
    var unsaved = open("unsaved.mouse", IMPORT);
    Ui.run(() -> document(unsaved).set(IMPORT + "rule c = old"));
    edit("base.mouse", "rule o¦ld = random");
    Ui.command("org.micromouse.dsl.ui.rename");
    Ui.eventually(() -> inPopUps(Text.class).get(0).setText("leftHand"));
    assertThat(Ui.get(() -> inPopUps(Text.class).get(0).getShell().getDefaultButton().isEnabled()))
        .isFalse();
    Ui.run(
        () -> {
          var name = inPopUps(Text.class).get(0);
          name.setText("fresh");
          name.getShell().getDefaultButton().notifyListeners(SWT.Selection, new Event());
        });
    Ui.eventually(() -> assertThat(saved("base.mouse")).isEqualTo("rule fresh = random"));
    assertThat(saved("closed.mouse")).isEqualTo("\ufeff" + IMPORT + "rule b = fresh");
    assertThat(document(unsaved).get()).endsWith("rule c = fresh");
    assertThat(saved("unsaved.mouse")).isEqualTo(IMPORT);

    // Eclipse asks before it undoes a change to other files.
    Ui.eventually(() -> assertThat(inPopUps(Text.class)).isEmpty());
    Ui.display().asyncExec(() -> editor.getAction(ITextEditorActionConstants.UNDO).run());
    Ui.eventually(
        () ->
            inPopUps(Button.class)
                .get(0)
                .getShell()
                .getDefaultButton()
                .notifyListeners(SWT.Selection, new Event()));
    Ui.eventually(() -> assertThat(saved("closed.mouse")).endsWith("rule b = old"));
    Ui.eventually(() -> assertThat(text()).isEqualTo("rule old = random"));
    assertThat(document(unsaved).get()).endsWith("rule c = old");
  }
}
