package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Resources;
import org.micromouse.dsl.ui.drawing.MazeCanvas;
import org.micromouse.dsl.ui.maze.MazeEditor;
import org.micromouse.dsl.ui.run.MazeView;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFiles;
import org.micromouse.runtime.maze.MazeFormat;
import org.micromouse.runtime.maze.MazeRoutes;

class MazeEditorTest extends InWorkbench {
  private IFile file;
  private IEditorPart editor;
  private Composite root;
  private MazeCanvas canvas;

  @Test
  void clicksSetWallsStartAndGoalAndTheNotesStay() throws Exception {
    edit("m.txt", "Practice maze\n" + Parts.FORK + "by the club\n");
    Clicks.at(canvas, 0.95, 1.5);
    Clicks.drag(canvas, 0.5, 0.95, 1.8, 0.9);
    Clicks.tool(root, "Start");
    Clicks.at(canvas, 1.5, 1.5);
    Clicks.at(canvas, 1.5, 1.5);
    Clicks.tool(root, "Goal");
    Clicks.at(canvas, 0.5, 1.5);
    Clicks.at(canvas, 2.5, 1.5);
    save();
    assertThat(Locations.of(file))
        .hasContent(
            """
            Practice maze
            +---+---+---+
            | G   S>    |
            +---+---+---+
            |           |
            +---+---+---+
            by the club
            """);
  }

  @Test
  void undoesAndRedoesAndWarnsOfBrokenContestRules() throws Exception {
    edit("m.txt", Parts.FORK);
    var second = write("n.txt", Parts.FORK);
    Ui.run(() -> IDE.openEditor(Ui.page(), second));
    Ui.run(() -> Ui.page().activate(editor));
    Clicks.at(canvas, 2.05, 1.5);
    Parts.awaitText(root, "no route leads from the start to the goal");
    assertThat(Ui.get(editor::isDirty)).isTrue();
    Ui.command(IWorkbenchCommandConstants.EDIT_UNDO);
    Parts.awaitText(root, "The shortest route has 3 moves");
    assertThat(Ui.get(editor::isDirty)).isFalse();
    Ui.command(IWorkbenchCommandConstants.EDIT_REDO);
    Parts.awaitText(root, "no route leads");
  }

  @Test
  void makesNewAndGeneratedMazesOfAnySize() throws Exception {
    edit("m.txt", Parts.FORK);
    Ui.run(() -> Ui.controls(root, Spinner.class).forEach(side -> side.setSelection(12)));
    Clicks.tool(root, "Generate a maze");
    save();
    var generated = MazeFiles.read(Locations.of(file)).maze();
    assertThat(generated.layout()).isEqualTo(Layout.of(12, 12));
    assertThat(MazeRoutes.shortest(generated).orElseThrow()).isGreaterThan(10);
    Clicks.tool(root, "New empty maze");
    save();
    assertThat(MazeFiles.read(Locations.of(file)).maze())
        .isEqualTo(Maze.builder(Layout.of(12, 12)).build());
  }

  @Test
  void opensEveryFormatAndSavesInIt() throws Exception {
    var empty = Maze.builder(Layout.of(32, 32)).build();
    for (var format : MazeFormat.values()) {
      edit("m." + format.extension(), format.write(empty));
      Clicks.at(canvas, 3.5, 4.95);
      save();
      assertThat(Locations.of(file))
          .hasBinaryContent(format.write(empty.toBuilder().close(3, 4, Heading.NORTH).build()));
    }
  }

  @Test
  void offersAnotherNameWhenTheFormatCannotHoldTheEdit() throws Exception {
    var binary = MazeFormat.BINARY.write(Maze.builder(Layout.CLASSIC).build());
    edit("m.maz", binary);
    Clicks.tool(root, "Goal");
    Clicks.at(canvas, 3.5, 3.5);
    Ui.display().asyncExec(() -> Ui.page().saveEditor(editor, false));
    var question = Clicks.dialog("Save Maze");
    Parts.awaitText(question, "cannot hold this maze's goal");
    Clicks.button(question, "Yes");
    Clicks.button(Clicks.dialog("Save As"), "OK");
    Ui.eventually(() -> assertThat(editor.getTitle()).isEqualTo("m.txt"));
    assertThat(Locations.of(file)).hasBinaryContent(binary);
    assertThat(MazeFiles.read(Locations.of(project).resolve("m.txt")).maze().layout().goal())
        .contains(new Cell(3, 3));
  }

  @Test
  void asksBeforeReplacingAFileThatTheWorkspaceHasNotNoticed() throws Exception {
    edit("m.txt", Parts.FORK);
    Ui.display().asyncExec(editor::doSaveAs);
    var dialog = Clicks.dialog("Save As");
    var mine = Files.writeString(Locations.of(project).resolve("m-2.txt"), "mine");
    Clicks.button(dialog, "OK");
    var question = Clicks.dialog("Replace File");
    Clicks.button(question, "No");
    Ui.eventually(() -> assertThat(question.isDisposed()).isTrue());
    assertThat(mine).hasContent("mine");
  }

  @Test
  void followsTheDiskButKeepsUnsavedEdits() throws Exception {
    edit("m.txt", Parts.FORK);
    write("m.txt", Parts.FORK.substring(0, 40));
    Parts.awaitText(root, "m.txt:3");
    write("m.txt", Parts.FORK);
    Parts.awaitText(root, "3 moves");
    Clicks.at(canvas, 2.05, 1.5);
    write("m.txt", "Changed\n" + Parts.FORK);
    Ui.display().asyncExec(() -> Ui.page().saveEditor(editor, false));
    var question = Clicks.dialog("Save Maze");
    Parts.awaitText(question, "has been changed");
    Clicks.button(question, "No");
    Ui.eventually(() -> assertThat(question.isDisposed()).isTrue());
    assertThat(Ui.get(editor::isDirty)).isTrue();
    assertThat(Locations.of(file)).content().startsWith("Changed");
  }

  @Test
  void followsARenamedFileWithOrWithoutUnsavedEdits() throws Exception {
    edit("m.txt", Parts.FORK);
    file.move(project.getFile("n.txt").getFullPath(), true, null);
    Ui.eventually(() -> assertThat(editor.getTitle()).isEqualTo("n.txt"));
    Clicks.at(canvas, 2.05, 1.5);
    var renamed = project.getFile("o.txt");
    project.getFile("n.txt").move(renamed.getFullPath(), true, null);
    Ui.eventually(() -> assertThat(editor.getTitle()).isEqualTo("o.txt"));
    save();
    assertThat(Locations.of(renamed)).content().contains("|   |   | G |");
  }

  @Test
  void runTakesTheMazeAsItIsEditedAndNoOtherTextForOne() throws Exception {
    var view = Parts.freshView(MazeView.ID);
    open("a.mouse", "strategy A { explore by leftHand until at goal }");
    Parts.awaitText(view, "of 256 cells");
    edit("m.txt", Parts.FORK);
    Clicks.at(canvas, 2.05, 1.5);
    Ui.command(Plugin.ID + ".run");
    Parts.awaitText(view, "no-route", "visited 5 of 6 cells");
    Clicks.choose(view, "Speed", "0.1×");
    open("A.md", "No maze.");
    Ui.command(Plugin.ID + ".run");
    Ui.eventually(() -> Clicks.toolItem(view, "Pause"));
    Clicks.tool(view, "To the next stop or the end");
    Parts.awaitText(view, "visited 5 of 6 cells");

    Clicks.at(canvas, 2.05, 1.5);
    Clicks.at(canvas, 0.95, 1.5);
    save();
    Parts.awaitText(view, "finished");
    assertThat(Ui.get(() -> Clicks.find(view, Combo.class, "Maze").getText())).isEqualTo("m.txt");
  }

  @Test
  void aDragFromAPostGoesItsWayAndRoundCorners() throws Exception {
    var empty = Maze.builder(Layout.of(4, 4)).build();
    edit("m.txt", MazeFormat.DRAWING.write(empty));
    Clicks.drag(canvas, 1.1, 1.02, 1.1, 2, 1.05, 3, 2, 3.1, 3, 2.9);
    save();
    assertThat(MazeFiles.read(Locations.of(file)).maze())
        .isEqualTo(
            empty.toBuilder()
                .close(0, 1, Heading.EAST)
                .close(0, 2, Heading.EAST)
                .close(1, 2, Heading.NORTH)
                .close(2, 2, Heading.NORTH)
                .build());
    Clicks.drag(canvas, 3, 3, 1, 3, 1, -1);
    save();
    assertThat(MazeFiles.read(Locations.of(file)).maze()).isEqualTo(empty);
  }

  @Test
  void aNewSizeKeepsTheWallsThoughASmallerOneCameBetween() throws Exception {
    edit("m.txt", Parts.FORK);
    Ui.run(
        () -> {
          var width = Clicks.find(root, Spinner.class, "Width");
          for (int typed : new int[] {1, 4}) {
            width.setSelection(typed);
            width.notifyListeners(SWT.Selection, new Event());
          }
        });
    save();
    assertThat(Locations.of(file))
        .hasContent(
            """
        +---+---+---+---+
        |   |     G     |
        +   +   +---+   +
        | S             |
        +---+---+---+---+
        """);
  }

  @Test
  void anEmptyMazeDrawsNoWarningsAndExportsAPicture() throws Exception {
    edit("m.txt", MazeFormat.DRAWING.write(Maze.builder(Layout.CLASSIC).build()));
    Parts.awaitText(root, "checked once most posts have a wall");
    Ui.display().asyncExec(() -> Clicks.tool(root, "Export a picture"));
    Clicks.button(Clicks.dialog("Save As"), "OK");
    Ui.eventually(() -> assertThat(project.getFile("m.png").exists()).isTrue());
    var picture = new ImageData(Locations.of(project).resolve("m.png").toString());
    assertThat(picture.width).isEqualTo(picture.height).isGreaterThan(1500);
    // Along a row, white paper is crossed by two dark lines: the outer walls.
    var row =
        IntStream.range(0, picture.width)
            .mapToObj(x -> picture.palette.getRGB(picture.getPixel(x, picture.height / 4)))
            .map(colour -> colour.red < 40 ? "#" : " ")
            .collect(Collectors.joining());
    assertThat(row).matches(" +#+ +#+ +");
  }

  @Test
  void otherTextFilesKeepTheirEditor() throws Exception {
    assertThat(document(open("notes.txt", "no maze")).get()).isEqualTo("no maze");
    assertThat(document(open("main.c", "int a[] = {1};")).get()).startsWith("int");
  }

  private void edit(String name, String text) throws CoreException {
    edit(name, text.getBytes(StandardCharsets.UTF_8));
  }

  private void edit(String name, byte[] content) throws CoreException {
    file = project.getFile(name);
    Resources.write(file, content);
    editor = Ui.get(() -> IDE.openEditor(Ui.page(), file));
    assertThat(editor).isInstanceOf(MazeEditor.class);
    root = Ui.get(() -> Parts.root(editor));
    canvas = Parts.canvas(root);
  }

  private void save() {
    Ui.run(() -> Ui.page().saveEditor(editor, false));
    assertThat(Ui.get(editor::isDirty)).isFalse();
  }
}
