package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.dsl.ide.Navigation;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.builder.Markers;
import org.micromouse.dsl.ui.builder.MouseNature;
import org.micromouse.dsl.ui.drawing.Ink;
import org.micromouse.dsl.ui.drawing.MazeCanvas;
import org.micromouse.dsl.ui.run.MazeView;
import org.micromouse.testing.Project;

class MazeViewTest extends InWorkbench {
  /** On {@link Parts#FORK} it tries north, turns round, and goes east, north and east. */
  private static final String AHEAD =
      """
      rule ahead = prefer front, left, right
      strategy Ahead {
        explore by ahead until at goal
      }
      """;

  private static final String FLOOD =
      """
      contour toGoal = flood to goal
      strategy Flood {
        search by lowest toGoal then rightHand until at goal
      }
      """;

  private Composite view;

  @BeforeEach
  void openView() throws CoreException {
    write("mazes/fork.txt", Parts.FORK);
    view = Parts.freshView(MazeView.ID);
  }

  @Test
  void stepsBothWaysAndSaysWhyTheOtherWaysLost() throws Exception {
    var editor = open("a.mouse", AHEAD);
    Parts.awaitText(view, "at (2,1)", "finished", "No sprint from start to goal");
    Clicks.tool(view, "To the start");
    Parts.awaitText(view, "Step 1 ", "front, by ahead", "not right: ahead prefers front");
    assertThat(marked(editor, "decider")).containsExactly("prefer front, left, right");
    assertThat(marked(editor, "phase")).containsExactly("explore by ahead until at goal");
    Clicks.tool(view, "Step forward");
    Parts.awaitText(view, "at (0,1)", "returning to a crossroad");
    assertThat(marked(editor, "decider")).isEmpty();
    Clicks.slide(view, "Step", 3);
    Parts.awaitText(view, "Step 4 ", "at (1,0)");
    Clicks.tool(view, "Step back");
    Parts.awaitText(view, "Step 3 ", "at (0,0) heading south");
  }

  @Test
  void aLibraryRuleIsHighlightedWhereItIsCalled() throws Exception {
    var editor = open("a.mouse", FLOOD);
    Parts.awaitText(view, "finished");
    Clicks.tool(view, "To the start");
    Parts.awaitText(view, "right, by rightHand");
    assertThat(marked(editor, "decider")).containsExactly("rightHand");
  }

  @Test
  void drawsSeenAndUnseenWallsAndTheMouse() throws Exception {
    open("a.mouse", AHEAD);
    Parts.awaitText(view, "finished");
    var canvas = Parts.canvas(view);
    awaitInk(canvas, 1, 1.5, Ink.WALL);
    awaitInk(canvas, 2.5, 1.5, Ink.MOUSE);
    Clicks.tool(view, "To the start");
    awaitInk(canvas, 1, 1.8, Ink.UNSEEN_WALL);
    awaitInk(canvas, 0.5, 0.5, Ink.MOUSE);
  }

  @Test
  void showsTheContourInUseOrAChosenOne() throws Exception {
    var text = FLOOD.replace("at goal", "at goal search by lowest toStart until at start");
    open("a.mouse", "contour toStart = flood to start\n" + text);
    Parts.awaitText(view, "finished");
    Clicks.tool(view, "To the start");
    assertThat(Clicks.pointAt(Parts.canvas(view), 1.5, 0.5)).isEqualTo("(1,0): 3");
    Clicks.choose(view, "Contour", "toStart");
    assertThat(Clicks.pointAt(Parts.canvas(view), 1.5, 0.5)).isEqualTo("(1,0): 2");
  }

  @Test
  void aFinishedRunShowsTheStrategysOwnContourOrNone() throws Exception {
    open("a.mouse", FLOOD.replace("at goal", "at goal go to start"));
    Parts.awaitText(view, "finished");
    assertThat(Clicks.pointAt(Parts.canvas(view), 1.5, 0.5)).isEqualTo("(1,0): 3");
    assertThat(Ui.get(() -> Clicks.find(view, Combo.class, "Contour").getText()))
        .isEqualTo("auto: toGoal");
    open("b.mouse", AHEAD);
    Parts.awaitText(view, "explore by ahead");
    assertThat(Clicks.pointAt(Parts.canvas(view), 1.5, 0.5)).isEqualTo("(1,0)");
  }

  @Test
  void theMazeTheSpeedAndTheTogglesAreKept() throws Exception {
    write("mazes/pair.txt", "+---+---+\n| S   G |\n+---+---+\n");
    open("a.mouse", AHEAD);
    Clicks.choose(view, "Maze", "pair.txt");
    Clicks.choose(view, "Speed", "3×");
    Parts.awaitText(view, "of 2 cells");
    Ui.run(() -> Clicks.toolItem(view.getShell(), "Contour shading").setSelection(false));
    Clicks.tool(Ui.get(view::getShell), "Contour shading");
    view = Parts.reopenedView(MazeView.ID);
    Parts.awaitText(view, "of 2 cells");
    Ui.run(
        () -> {
          assertThat(Clicks.find(view, Combo.class, "Speed").getText()).isEqualTo("3×");
          assertThat(Clicks.toolItem(view.getShell(), "Contour shading").getSelection()).isFalse();
          assertThat(Clicks.toolItem(view.getShell(), "Contour numbers").getSelection()).isTrue();
        });
  }

  @Test
  void drawsTheQuickestRouteWithItsDiagonal() throws Exception {
    write(
        "mazes/fork.txt",
        "+---+---+---+\n|   |     G |\n+---+   +---+\n|       |   |\n+   +---+   +\n| S |       |\n+---+---+---+\n");
    open("a.mouse", Files.readString(Project.example("racer")));
    Parts.awaitText(view, "finished");
    awaitInk(Parts.canvas(view), 1.25, 1.75, Ink.QUICKEST);
  }

  @Test
  void onlyTheTimedRunIsDrawnAsTheSprint() throws Exception {
    write("mazes/fork.txt", "+---+---+---+\n| S       G |\n+---+---+---+\n");
    var lines = "at goal sprint to start sprint to goal by quickest route";
    open("a.mouse", AHEAD.replace("at goal", lines));
    Parts.awaitText(view, "finished");
    var canvas = Parts.canvas(view);
    awaitInk(canvas, 1.2, 0.5, Ink.QUICKEST);
    Clicks.slide(view, "Step", 2);
    Parts.awaitText(view, "Step 3 ", "sprint to start");
    Ui.eventually(
        () ->
            assertThat(Parts.colourAt(canvas, 1.2, 0.5))
                .isNotEqualTo(Ink.QUICKEST.on(canvas).getRGB()));
  }

  @Test
  void saysWhatWasProvedTheCellSizeAndWhatWasAssumed() throws Exception {
    open("a.mouse", AHEAD.replace("at goal", "explored go to start sprint to goal"));
    Parts.awaitText(view, "Sprint: 3 moves", "proved shortest", "robot middling, 180 mm cells.");
    write("a.mouse", Files.readString(Project.example("racer")));
    Parts.awaitText(view, "proved quickest for this robot");
    var wall = "+---".repeat(17) + "+\n";
    write("mazes/fork.txt", wall + "|" + " ".repeat(67) + "|\n" + wall);
    Parts.awaitText(view, "90 mm cells; no start or goal is marked, so (0,0) heading north and");
  }

  @Test
  void playsUpToACellAndPauses() throws Exception {
    open("a.mouse", AHEAD);
    Parts.awaitText(view, "finished");
    Clicks.choose(view, "Speed", "100×");
    Clicks.at(Parts.canvas(view), 0.5, 1.5);
    Clicks.at(Parts.canvas(view), 1.5, 0.5);
    Ui.command(Plugin.ID + ".run");
    awaitPauseAt("(0,1)");
    Clicks.tool(view, "Play");
    awaitPauseAt("(1,0)");
    Clicks.choose(view, "Speed", "0.1×");
    Ui.run(
        () -> {
          Clicks.tool(view, "Play");
          Clicks.tool(view, "Pause");
        });
    awaitPauseAt("(1,0)");
  }

  @Test
  void runsAgainWhenTheFileAnImportOrTheMazeIsSaved() throws Exception {
    write("b.mouse", "rule mine = leftHand\n");
    var editor = open("a.mouse", AHEAD);
    Parts.awaitText(view, "Search: 7 moves");
    Ui.run(
        () -> {
          document(editor)
              .set("import \"b.mouse\"\nstrategy Mine { explore by mine until at goal }");
          Ui.page().saveEditor(editor, false);
        });
    Parts.awaitText(view, "explore by mine", "Search: 5 moves");
    write("b.mouse", "rule mine = split { when x is 0 -> rightHand otherwise -> leftHand }");
    Parts.awaitText(view, "Search: 3 moves");
    write("mazes/fork.txt", "+---+---+\n| S   G |\n+---+---+\n");
    Parts.awaitText(view, "Search: 1 move,");
  }

  @Test
  void runsAgainWhenAFileOutsideTheWorkspaceIsSaved(@TempDir Path folder) throws Exception {
    var file = Files.writeString(folder.resolve("a.mouse"), AHEAD);
    var editor = Ui.get(() -> (ITextEditor) Locations.open(Ui.page(), file).orElseThrow());
    Parts.awaitText(view, "explore by ahead");
    Ui.run(
        () -> {
          document(editor).set(FLOOD);
          Ui.page().saveEditor(editor, false);
        });
    Parts.awaitText(view, "search by lowest");
  }

  @Test
  void showsTroubleInPlaceAndRecovers() throws Exception {
    open("a.mouse", "strategy A { explore by nothing until at goal }");
    Parts.awaitText(view, "a.mouse:1:", "nothing");
    write("a.mouse", "strategy A { search by prefer back, any until at goal }");
    Parts.awaitText(view, "looping");
    write("mazes/fork.txt", Parts.FORK.substring(0, 40));
    Parts.awaitText(view, "fork.txt:3");
    write("mazes/fork.txt", Parts.FORK);
    write("a.mouse", "maze { size 4 by 4 }\n" + AHEAD);
    Parts.awaitText(view, "fork.txt: ", "4x4");
    Clicks.tool(view, "Run on a generated maze");
    Parts.awaitText(view, "finished", "of 16 cells");
  }

  @Test
  void theMazeStaysFromFileToFileWhereItFits() throws Exception {
    write("mazes/pair.txt", "+---+---+\n| S   G |\n+---+---+\n");
    open("a.mouse", AHEAD);
    Clicks.choose(view, "Maze", "pair.txt");
    Parts.awaitText(view, "of 2 cells");
    open("b.mouse", FLOOD);
    Parts.awaitText(view, "search by lowest", "of 2 cells");
    open("c.mouse", "maze { size 3 by 2 }\n" + AHEAD);
    Parts.awaitText(view, "explore by ahead", "of 6 cells");
  }

  @Test
  void aVisitToTheLibraryKeepsTheStrategy() throws Exception {
    open("a.mouse", AHEAD);
    Parts.awaitText(view, "finished");
    Ui.run(() -> Locations.open(Ui.page(), Navigation.libraryCopy(Plugin.libraryFolder())));
    Clicks.tool(view, "Run on a generated maze");
    Parts.awaitText(view, "explore by ahead", "of 256 cells");
  }

  @Test
  void aRunThatIsLongInComingTakesTheOldOneAway() throws Exception {
    open("a.mouse", AHEAD);
    Parts.awaitText(view, "finished");
    Job.getJobManager().suspend();
    try {
      Clicks.tool(view, "Run on a generated maze");
      Parts.awaitText(view, "Running a.mouse");
      assertThat(Ui.get(() -> Parts.text(view))).doesNotContain("finished");
    } finally {
      Job.getJobManager().resume();
    }
    Parts.awaitText(view, "of 256 cells");
  }

  @Test
  void runSaysWhatIsWrongWithAMazeThatOpensAsText() throws Exception {
    open("a.mouse", AHEAD);
    Parts.awaitText(view, "finished");
    open("mazes/torn.txt", Parts.FORK.substring(0, 40));
    Ui.command(Plugin.ID + ".run");
    Parts.awaitText(view, "torn.txt:3");
  }

  @Test
  void opensAndSavesTheMazeOfAProblem() throws Exception {
    MouseNature.addTo(project);
    var file = write("a.mouse", Files.readString(Project.example("wall-follower")));
    project.build(IncrementalProjectBuilder.INCREMENTAL_BUILD, null);
    var problem = file.findMarkers(Markers.PROBLEM, false, 0)[0];
    assertThat(problem.getAttribute(Markers.CODE)).isEqualTo("fails-on-maze");
    Ui.run(
        () ->
            Arrays.stream(IDE.getMarkerHelpRegistry().getResolutions(problem))
                .filter(fix -> fix.getLabel().equals("Show the failing maze"))
                .findFirst()
                .orElseThrow()
                .run(problem));
    Parts.awaitText(view, "looping");
    Ui.display().asyncExec(() -> Clicks.tool(view.getShell(), "Save this maze"));
    Clicks.button(Clicks.dialog("Save As"), "OK");
    var saved = Locations.of(project).resolve("mazes/maze.txt");
    Ui.eventually(() -> assertThat(saved).hasContent(problem.getAttribute(Markers.MAZE, "")));
  }

  private void awaitPauseAt(String cell) throws InterruptedException {
    Ui.eventually(
        () -> {
          assertThat(Parts.text(view)).contains(" at " + cell);
          Clicks.toolItem(view, "Play");
        });
  }

  private static void awaitInk(MazeCanvas canvas, double x, double y, Ink ink)
      throws InterruptedException {
    Ui.eventually(
        () -> assertThat(Parts.colourAt(canvas, x, y)).isEqualTo(ink.on(canvas).getRGB()));
  }

  private static List<String> marked(ITextEditor editor, String type) throws BadLocationException {
    var model = editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput());
    var texts = new ArrayList<String>();
    for (var annotations = model.getAnnotationIterator(); annotations.hasNext(); ) {
      var annotation = annotations.next();
      if (annotation.getType().equals(Plugin.ID + "." + type)) {
        var position = model.getPosition(annotation);
        texts.add(document(editor).get(position.offset, position.length));
      }
    }
    return texts;
  }
}
