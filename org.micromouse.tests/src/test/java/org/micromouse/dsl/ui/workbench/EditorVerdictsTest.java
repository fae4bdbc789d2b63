package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ui.builder.Markers;
import org.micromouse.dsl.ui.builder.MouseNature;
import org.micromouse.dsl.ui.run.MazeView;

class EditorVerdictsTest extends InEditor {
  private static final String HAND =
      "strategy Hand {\n  ¦search by rightHand until at goal\n  go to start sprint to goal\n}";

  @Test
  void verdictsFollowTheTextAndOpenTheirMazeOrReason() throws Exception {
    var view = Parts.freshView(MazeView.ID);
    edit("a.mouse", HAND);
    awaitVerdicts("solves: fails on a .* maze, shortest: fails.*");
    Ui.run(() -> verdicts().get(0).getAction().accept(null));
    Parts.awaitText(view, "Hand", "loops on a solvable", "looping");

    Ui.run(() -> Ui.page().activate(editor));
    Ui.command(ITextEditorActionDefinitionIds.QUICK_ASSIST);
    pick("Change 'search' to 'explore'");
    awaitVerdicts("solves: proved, shortest: fails on a .* maze");
    Ui.eventually(() -> assertThat(squiggles(editor)).isEmpty());
    Ui.run(
        () -> {
          verdicts().get(0).getAction().accept(null);
          var reason = inPopUps(StyledText.class).get(0);
          assertThat(reason.getText()).contains("It is proved that Hand", "On line 2");
          reason.getShell().dispose();
        });

    Ui.run(() -> document(editor).set(text().replace("until at goal", "until explored")));
    awaitVerdicts("solves: proved, shortest: proved");
    Ui.run(() -> document(editor).set(text().replace("explored", "")));
    awaitVerdicts("no verdict while the file has errors");
  }

  @Test
  void anUndecidedStrategyHasANoteInTheRulerAndInProblems() throws Exception {
    edit(
        "a.mouse",
        "contour c = flood to goal\nstrategy Level { search by prefer c <= here(c) until at goal }");
    awaitVerdicts("solves: undecided, .*");
    Ui.eventually(
        () ->
            assertThat(ImmutableList.copyOf(viewer.getAnnotationModel().getAnnotationIterator()))
                .filteredOn(it -> it.getType().equals("org.eclipse.ui.workbench.texteditor.info"))
                .singleElement()
                .satisfies(
                    note ->
                        assertThat(note.getText())
                            .contains("not proved")
                            .doesNotContain("mouse prove")));
    MouseNature.addTo(project);
    project.build(IncrementalProjectBuilder.FULL_BUILD, null);
    assertThat(project.findMaxProblemSeverity(Markers.PROBLEM, true, IResource.DEPTH_ONE))
        .isEqualTo(IMarker.SEVERITY_INFO);
  }
}
