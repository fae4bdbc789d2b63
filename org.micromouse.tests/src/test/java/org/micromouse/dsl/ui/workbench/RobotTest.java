package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.dsl.services.CheckService;
import org.micromouse.dsl.services.LoadService;
import org.micromouse.dsl.services.RobotChoice;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.OpenBuffers;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Resources;
import org.micromouse.dsl.ui.maze.MazeEditor;
import org.micromouse.dsl.ui.run.MazeView;
import org.micromouse.dsl.ui.run.RobotView;
import org.micromouse.dsl.ui.run.StepsView;
import org.micromouse.runtime.backend.serial.TetheredRobot;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.testing.Project;
import org.micromouse.testing.Strategies;

class RobotTest extends InWorkbench {
  private static final String MAIN = "strategy Main { explore by leftHand until at goal }";

  @Test
  void cIsExportedWithItsRamAgainstTheChosenChip() throws Exception {
    open("racer.mouse", Files.readString(Project.example("racer")));
    var wizard = startExport();
    Clicks.choose(wizard, "Chip", "ATmega328P (Arduino Uno, Nano)");
    Parts.awaitText(wizard, "of the chip's 2048. It does not fit.");
    Clicks.choose(wizard, "Chip", "STM32F411");
    Parts.awaitText(wizard, "of the chip's 131072. That leaves");
    var needed = Ui.get(() -> Parts.text(wizard)).replaceFirst("(?s).*needs (\\d+) bytes.*", "$1");
    Clicks.button(wizard, "Finish");
    Ui.eventually(() -> assertThat(project.getFile("racer-robot/Racer.c").exists()).isTrue());
    assertThat(Locations.of(project).resolve("racer-robot/Racer.h"))
        .content()
        .containsPattern("RAM_BYTES +" + needed);
  }

  @Test
  void aSketchIsExportedWithItsFlashBesideTheChips() throws Exception {
    open("a.mouse", MAIN);
    var wizard = startExport();
    Clicks.choose(wizard, "Chip", "ATmega328P (Arduino Uno, Nano)");
    Clicks.choose(wizard, "Project", "An Arduino sketch with the rolling loop");
    Parts.awaitText(wizard, "The project needs");
    Parts.awaitText(wizard, "is estimated at");
    Parts.awaitText(wizard, "This chip has 32768", "The maze is assumed to be 16x16.");
    Clicks.button(wizard, "Finish");
    Ui.eventually(() -> assertThat(project.getFile("a-robot/a-robot.ino").exists()).isTrue());
    assertThat(project.getFile("a-robot/mouse_loop.c").exists()).isTrue();
  }

  @Test
  void aJavaRobotBuildsAsItsReadmeSaysAndKeepsTheUsersBackend() throws Exception {
    var maze = Locations.of(write("fork.txt", Parts.FORK));
    open("a.mouse", MAIN);
    exportJava();
    var folder = Locations.of(project).resolve("a-robot");
    var commands =
        Files.readAllLines(folder.resolve("README.txt")).stream()
            .filter(line -> line.startsWith("    "))
            .toList();
    var shell =
        new ProcessBuilder(
                "sh", "-ec", String.join("\n", commands).replace("MAZE", "'" + maze + "'"))
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    assertThat(shell.getInputStream())
        .asString(StandardCharsets.UTF_8)
        .startsWith("N to (0,1)")
        .contains("finished at (2,1)");

    Files.writeString(folder.resolve("src/robot/MyRobot.java"), "mine");
    exportJava();
    assertThat(folder.resolve("src/robot/MyRobot.java")).hasContent("mine");
  }

  @Test
  void aBrokenFileIsNotExported() throws Exception {
    open("a.mouse", "strategy A { explore by nothing until at goal }");
    var wizard = startExport();
    Ui.eventually(
        () ->
            assertThat(Ui.controls(wizard, Text.class))
                .anyMatch(message -> message.getText().contains("a.mouse:1:")));
    Clicks.button(wizard, "Cancel");
  }

  @Test
  void theRunCommandForMmsIsCopied() throws Exception {
    open("my mouse.mouse", MAIN + MAIN.replace("Main", "Other"));
    Ui.command(Plugin.ID + ".mms");
    var dialog = Clicks.dialog("Run Command for mms");
    assertThat(Clicks.clipboard()).endsWith("mouse mms \"my mouse.mouse\" --strategy Main");
    Clicks.button(dialog, "Copy the Directory");
    Ui.eventually(() -> assertThat(Clicks.clipboard()).isEqualTo(Locations.of(project).toString()));
  }

  @Test
  void aSavedMapOpensAsAMazeAndCanBeRunOn() throws Exception {
    var view = Parts.freshView(MazeView.ID);
    open("a.mouse", MAIN);
    Parts.awaitText(view, "of 256 cells");
    var loaded =
        LoadService.one(
            CheckService.load(
                Locations.of(project).resolve("a.mouse"), OpenBuffers.SAVED, () -> false),
            Optional.empty(),
            RobotChoice.AS_WRITTEN);
    var mouse = new Mouse(LoadService.forBackend(loaded).apply(Layout.of(3, 3)));
    mouse.step(Ways.LEFT | Ways.RIGHT);
    var file = project.getFile("a.mousemap");
    Resources.write(file, mouse.saveMap());
    assertThat(Ui.get(() -> IDE.openEditor(Ui.page(), file))).isInstanceOf(MazeEditor.class);
    var editor = Ui.get(() -> Parts.root(Ui.page().getActiveEditor()));
    Parts.awaitText(editor, "this is a saved map");
    assertThat(Ui.get(() -> Parts.text(editor))).doesNotContain("no route leads");
    Ui.command(Plugin.ID + ".run");
    Parts.awaitText(view, "of 9 cells");
    Clicks.tool(editor, "Generate a maze");
    Ui.eventually(() -> assertThat(Parts.text(editor)).doesNotContain("saved map"));
  }

  @Test
  void aTetheredRobotIsDrivenStoppedAndDrivenOnWithItsMap(@TempDir Path folder) throws Exception {
    open("a.mouse", MAIN);
    var view = Parts.freshView(RobotView.ID);
    var shell = Ui.get(view::getShell);
    var maze = MazeGenerator.generate(Layout.CLASSIC, 5);
    try (var robot = new TetheredRobot(TetheredRobot.build(folder), folder, maze, Map.of())) {
      var answers = new AtomicInteger();
      robot.up = line -> line.contains("DROVE") && answers.incrementAndGet() > 3 ? "" : line;
      Ui.run(() -> Clicks.find(view, Combo.class, "Port").setText(robot.port.toString()));
      Clicks.button(shell, "Drive");
      Parts.awaitText(view, "Main: Driving.", "Step 4 of 4");
      Clicks.button(shell, "Stop");
      Parts.awaitText(view, "Stopped: no further command is sent.", "The map is in a.mousemap.");

      robot.up = line -> line;
      robot.boot();
      Clicks.button(shell, "Start with the map of the last drive");
      Clicks.button(shell, "Drive");
      Parts.awaitText(
          view, "Main finished", "finished: every phase has ended", "The map is in a.mousemap.");
      Clicks.tool(view, "To the start");
      Parts.awaitText(view, "Step 1 of", "at (0,0) heading north");
    } finally {
      Ui.run(() -> Ui.page().hideView(Ui.page().findViewReference(RobotView.ID)));
    }
  }

  @Test
  void aFlightLogIsSteppedThrough() throws Exception {
    var lines = new StringBuilder();
    var mouse = new Mouse(Strategies.example("flood").create(Layout.CLASSIC));
    mouse.record(line -> lines.append(line).append('\n'));
    for (int step = 0; step < 3; step++) {
      mouse.step(Ways.LEFT | Ways.RIGHT);
    }
    var log = write("flood.mouselog", lines.toString());
    var view = Parts.freshView(RobotView.ID);
    try {
      open("a.mouse", MAIN);
      Ui.get(() -> Optional.ofNullable(IDE.openEditor(Ui.page(), log)));
      Parts.awaitText(view, "was not made by Main");

      open("flood.mouse", Files.readString(Project.example("flood")));
      Ui.get(() -> Optional.ofNullable(IDE.openEditor(Ui.page(), log)));
      Parts.awaitText(view, "flood.mouselog has 1 flight.", "Step 1 of 3 at (0,0)");
      Clicks.tool(view, "To the next stop or the end");
      Parts.awaitText(view, "Step 3 of 3 at (0,2)");
    } finally {
      Ui.run(() -> Ui.page().hideView(Ui.page().findViewReference(RobotView.ID)));
    }
  }

  @Test
  void theStepsViewFollowsTheRunInFrontAndALogOpensBehindAMazeEditor() throws Exception {
    var lines = new StringBuilder();
    var mouse = new Mouse(Strategies.example("flood").create(Layout.CLASSIC));
    mouse.record(line -> lines.append(line).append('\n'));
    mouse.step(Ways.LEFT | Ways.RIGHT);
    mouse.step(Ways.LEFT | Ways.RIGHT);
    var log = write("flood.mouselog", lines.toString());
    var maze = write("mazes/fork.txt", Parts.FORK);
    var simulated = Parts.freshView(MazeView.ID);
    var steps = Parts.freshView(StepsView.ID);
    open("flood.mouse", Files.readString(Project.example("flood")));
    Parts.awaitText(simulated, "finished", "of 6 cells");
    Ui.run(() -> IDE.openEditor(Ui.page(), maze));
    var view = Parts.freshView(RobotView.ID);
    try {
      Ui.run(() -> IDE.openEditor(Ui.page(), log));
      Parts.awaitText(view, "Step 1 of 2");
      Ui.run(
          () -> {
            assertThat(Parts.rows(steps)).hasSize(2);
            var table = Ui.controls(steps, Table.class).get(0);
            table.setSelection(1);
            table.notifyListeners(SWT.Selection, new Event());
          });
      Parts.awaitText(view, "Step 2 of 2");
      Ui.run(() -> Ui.page().showView(MazeView.ID));
      Ui.eventually(() -> assertThat(Parts.rows(steps)).last().asString().contains("finished"));
    } finally {
      Ui.run(
          () ->
              Stream.of(RobotView.ID, StepsView.ID)
                  .forEach(id -> Ui.page().hideView(Ui.page().findViewReference(id))));
    }
  }

  private static void exportJava() throws InterruptedException {
    var wizard = startExport();
    Ui.run(
        () ->
            Ui.controls(wizard, Button.class).stream()
                .filter(Button::getSelection)
                .forEach(radio -> radio.setSelection(false)));
    Clicks.button(wizard, "A Java robot, with the runtime jar");
    Clicks.button(wizard, "Finish");
    Ui.eventually(() -> assertThat(wizard.isDisposed()).isTrue());
  }

  private static Shell startExport() throws InterruptedException {
    Ui.run(
        () -> {
          var workbench = PlatformUI.getWorkbench();
          var wizard =
              workbench.getExportWizardRegistry().findWizard(Plugin.ID + ".export").createWizard();
          wizard.init(workbench, StructuredSelection.EMPTY);
          var dialog = new WizardDialog(Ui.page().getWorkbenchWindow().getShell(), wizard);
          dialog.setBlockOnOpen(false);
          dialog.open();
        });
    return Clicks.dialog("Export to a Robot");
  }
}
