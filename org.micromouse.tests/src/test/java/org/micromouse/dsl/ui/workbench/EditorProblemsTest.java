package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.IInformationControlExtension2;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.source.CompositeRuler;
import org.eclipse.jface.text.source.IVerticalRulerInfo;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.dsl.ui.builder.MouseNature;
import org.micromouse.dsl.ui.editor.StrategyHover;

class EditorProblemsTest extends InEditor {
  private static final String TYPO = "rule a = rightHnd\n";

  private IMarker built(String path) throws CoreException {
    MouseNature.addTo(project);
    project.build(IncrementalProjectBuilder.FULL_BUILD, null);
    var markers = project.getFile(path).findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO);
    assertThat(markers).hasSize(1);
    return markers[0];
  }

  @Test
  void aProblemShowsOnceAndGoesWhenMendedThoughItsMarkerStays() throws Exception {
    edit("a.mouse", TYPO);
    var marker = built("a.mouse");
    Ui.eventually(() -> assertThat(squiggles(editor)).containsExactly("rightHnd"));
    Ui.run(() -> document(editor).replace(TYPO.indexOf("nd"), 0, "a"));
    Ui.eventually(() -> assertThat(squiggles(editor)).isEmpty());
    assertThat(marker.exists()).isTrue();
  }

  @Test
  void anImporterFollowsUnsavedAndSavedChanges() throws Exception {
    var base = open("base.mouse", "rule shared = random");
    edit("user.mouse", "import \"base.mouse\" rule a = shared");
    Ui.run(() -> document(base).set("rule other = random"));
    Ui.eventually(() -> assertThat(squiggles(editor)).containsExactly("shared"));
    Ui.run(() -> Ui.page().closeEditor(base, false));
    Ui.eventually(() -> assertThat(squiggles(editor)).isEmpty());
    write("base.mouse", "");
    Ui.eventually(() -> assertThat(squiggles(editor)).containsExactly("shared"));
  }

  @Test
  void aFileOutsideTheWorkspaceIsCheckedToo(@TempDir Path folder) throws Exception {
    var store = EFS.getStore(Files.writeString(folder.resolve("a.mouse"), "\ufeff" + TYPO).toUri());
    var outside = Ui.get(() -> (ITextEditor) IDE.openEditorOnFileStore(Ui.page(), store));
    Ui.eventually(() -> assertThat(squiggles(outside)).containsExactly("rightHnd"));
  }

  @Test
  void quickFixOnTheLineIsOneStepToUndo() throws Exception {
    edit("a.mouse", "¦" + TYPO);
    Ui.eventually(() -> assertThat(squiggles(editor)).hasSize(1));
    Ui.command(ITextEditorActionDefinitionIds.QUICK_ASSIST);
    pick("Change to 'rightHand'");
    assertThat(text()).isEqualTo("rule a = rightHand\n");
    Ui.run(() -> viewer.getUndoManager().undo());
    assertThat(text()).isEqualTo(TYPO);
  }

  @Test
  void aClickOnTheLightBulbListsTheFixes() throws Exception {
    edit("a.mouse", TYPO);
    Ui.eventually(() -> assertThat(squiggles(editor)).hasSize(1));
    Ui.eventually(
        () -> {
          var ruler = (CompositeRuler) editor.getAdapter(IVerticalRulerInfo.class);
          ruler.setLocationOfLastMouseButtonActivity(2, 2);
          editor.getAction(ITextEditorActionConstants.RULER_CLICK).run();
          assertThat(inPopUps(Table.class)).isNotEmpty();
        });
    pick("Change to 'rightHand'");
    assertThat(text()).isEqualTo("rule a = rightHand\n");
  }

  @Test
  void theProblemsViewMendsTheTextAsItIsNow() throws Exception {
    edit("a.mouse", TYPO);
    var marker = built("a.mouse");
    Ui.run(() -> document(editor).replace(0, 0, "// unsaved\n"));
    assertThat(IDE.getMarkerHelpRegistry().hasResolutions(marker)).isTrue();
    var fix = IDE.getMarkerHelpRegistry().getResolutions(marker)[0];
    Ui.run(() -> fix.run(marker));
    assertThat(text()).isEqualTo("// unsaved\nrule a = rightHand\n");
  }

  @Test
  void theHoverOverAProblemHasALinkToItsFix() throws Exception {
    edit("a.mouse", TYPO);
    var hover = hoverAt(TYPO.indexOf("Hnd"));
    Ui.run(
        () -> {
          assertThat(hover.getText()).contains("did you mean");
          var link = hover.getLocationAtOffset(hover.getText().indexOf("Change to") + 2);
          var click = new Event();
          click.x = link.x + 1;
          click.y = link.y + 2;
          hover.notifyListeners(SWT.MouseUp, click);
        });
    assertThat(text()).isEqualTo("rule a = rightHand\n");
  }

  @Test
  void theHoverOverARuleSaysWhatItDecides() throws Exception {
    edit("a.mouse", "rule a = leftHand");
    var hover = hoverAt(12);
    assertThat(Ui.<String>get(hover::getText))
        .contains("The left-hand rule", "Choice: left, front");
    Ui.run(() -> hover.getShell().dispose());
  }

  @Test
  void aLoopingStrategyOffersItsMaze() throws Exception {
    edit("a.mouse", "strategy S { search by ¦leftHand until at goal }");
    Ui.eventually(() -> assertThat(squiggles(editor)).hasSize(1));
    var hover = hoverAt(text().indexOf(Ui.get(() -> squiggles(editor)).get(0)));
    assertThat(Ui.<String>get(hover::getText)).contains("Show the failing maze");
    Ui.run(() -> hover.getShell().dispose());
  }

  private StyledText hoverAt(int offset) {
    var hover = new StrategyHover();
    Object info =
        ((ITextHoverExtension2) hover).getHoverInfo2(viewer, hover.getHoverRegion(viewer, offset));
    return Ui.get(
        () -> {
          var control =
              hover.getHoverControlCreator().createInformationControl(editor.getSite().getShell());
          ((IInformationControlExtension2) control).setInput(info);
          control.setSize(control.computeSizeHint().x, control.computeSizeHint().y);
          control.setVisible(true);
          return inPopUps(StyledText.class).get(0);
        });
  }
}
