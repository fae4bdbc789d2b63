package org.micromouse.dsl.ui.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.services.Target;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.builder.BuildSettings;
import org.micromouse.dsl.ui.builder.Markers;
import org.micromouse.dsl.ui.builder.MouseNature;

class BuilderTest extends InWorkbench {
  private static final String RIGHT = "strategy Right { explore by rightHand until at goal }\n";
  private static final String OUTPUT = "src-gen/a/Right.java";

  @BeforeEach
  void addBuilder() throws CoreException {
    MouseNature.addTo(project);
  }

  @Test
  void writesWhatTheCommandLineGenerates() throws Exception {
    var file = Locations.of(write("a.mouse", RIGHT));
    var plan = Frontend.instance().analyse(file, Depth.NAMES).plan().orElseThrow();
    var expected = Target.JAVA.generate(plan, plan.strategies(), GeneratorOptions.DEFAULT).get(0);
    Ui.eventually(() -> assertThat(onDisk(OUTPUT)).hasContent(expected.text()));
  }

  @Test
  void marksAProblemWhereTheEditorHasItAndKeepsTheLastGoodCode() throws Exception {
    var file = write("a.mouse", RIGHT);
    build();
    var text = "// 迷宫\r\n" + RIGHT.replace("rightHand", "rihgtHand");
    write("a.mouse", "\ufeff" + text);
    build();
    var marker = file.findMarkers(Markers.PROBLEM, false, 0)[0];
    assertThat(marker.getAttribute(IMarker.SEVERITY)).isEqualTo(IMarker.SEVERITY_ERROR);
    assertThat(marker.getAttribute(IMarker.LINE_NUMBER)).isEqualTo(2);
    assertThat(marker.getAttribute(IMarker.CHAR_START)).isEqualTo(text.indexOf("rihgt"));
    assertThat(onDisk(OUTPUT)).exists();
    write("a.mouse", RIGHT);
    build();
    assertThat(messages(file)).isEmpty();
  }

  @Test
  void rebuildsFilesThatImportTheSavedOne() throws Exception {
    var main = write("a.mouse", "import \"lib/b.mouse\"\n" + RIGHT.replace("rightHand", "mine"));
    build();
    assertThat(messages(main)).isNotEmpty();
    write("lib/b.mouse", "import \"c.mouse\"\nrule mine = deep\n");
    write("lib/c.mouse", "rule deep = rightHand\n");
    build();
    assertThat(messages(main)).isEmpty();
    assertThat(onDisk(OUTPUT)).content().doesNotContain("leftHand");
    write("lib/c.mouse", "rule deep = leftHand\n");
    build();
    assertThat(onDisk(OUTPUT)).content().contains("leftHand");
  }

  @Test
  void removesStaleOutput() throws Exception {
    var file = write("a.mouse", RIGHT);
    build();
    write("a.mouse", RIGHT.replace("Right ", "Other "));
    build();
    assertThat(onDisk(OUTPUT)).doesNotExist();
    assertThat(onDisk("src-gen/a/Other.java")).exists();
    file.delete(true, null);
    build();
    assertThat(onDisk("src-gen")).doesNotExist();
  }

  @Test
  void twoFilesMayNameTheirStrategiesAlike() throws Exception {
    write("a.mouse", RIGHT);
    write("b.mouse", RIGHT.replace("rightHand", "leftHand"));
    build();
    assertThat(onDisk(OUTPUT)).content().contains("rightHand");
    assertThat(onDisk("src-gen/b/Right.java")).content().contains("leftHand");
  }

  @Test
  void neverTouchesAFileThatItDidNotWrite() throws Exception {
    write(OUTPUT, "mine");
    var file = write("a.mouse", RIGHT);
    build();
    assertThat(messages(file)).singleElement().asString().startsWith(OUTPUT).contains("no record");
    file.delete(true, null);
    build();
    project.build(IncrementalProjectBuilder.CLEAN_BUILD, null);
    assertThat(onDisk(OUTPUT)).hasContent("mine");
  }

  @Test
  void keepsGeneratedCodeThatWasEditedUntilItIsDeleted() throws Exception {
    write("a.mouse", RIGHT);
    build();
    var edited = Files.readString(onDisk(OUTPUT)) + "// tuned\n";
    Files.writeString(onDisk(OUTPUT), edited);
    var file = write("a.mouse", RIGHT.replace("rightHand", "leftHand"));
    build();
    assertThat(onDisk(OUTPUT)).hasContent(edited);
    assertThat(messages(file)).hasSize(1);
    project.getFile(OUTPUT).delete(true, null);
    build();
    assertThat(onDisk(OUTPUT)).content().contains("leftHand");
    assertThat(messages(file)).isEmpty();
  }

  @Test
  void reportsOutputThatCannotBeWritten() throws Exception {
    write("src-gen", "a file, not a folder");
    var file = write("a.mouse", RIGHT);
    build();
    assertThat(messages(file)).singleElement().asString().contains("src-gen is no folder");
  }

  @Test
  void thePropertyPageChoosesTheTargets() throws Exception {
    write("a.mouse", RIGHT);
    build();
    Ui.run(() -> IDE.openEditor(Ui.page(), project.getFile("a.mouse")));
    Ui.display().asyncExec(() -> Ui.command(Plugin.ID + ".openSettings"));
    var dialog = Clicks.dialog("Properties for");
    Ui.run(() -> Clicks.find(dialog, Text.class, "Empty for none").setText("team.robot"));
    Clicks.button(dialog, "C");
    Clicks.button(dialog, "Apply and Close");
    Ui.eventually(
        () -> {
          assertThat(onDisk(OUTPUT)).doesNotExist();
          assertThat(onDisk("src-gen/a/team/robot/Right.java")).exists();
          assertThat(onDisk("src-gen/a")).isDirectoryContaining("glob:**.c");
        });
  }

  @Test
  void saysWhatATargetCannotExpressAndStillWritesTheOther() throws Exception {
    new BuildSettings(EnumSet.allOf(Target.class), GeneratorOptions.DEFAULT).saveIn(project);
    var file = write("a.mouse", "strategy Right { explore by lowest forecast(2) until at goal }");
    build();
    assertThat(messages(file)).anyMatch(message -> message.contains("needs the Java target"));
    assertThat(onDisk(OUTPUT)).exists();
  }

  @Test
  void takesOverWhatTheFirstReleaseGenerated() throws Exception {
    var digest = "fb1b7cc798775a6de1463b30c828563510edc06ee2079186640653e34ccdd08d";
    project
        .getWorkspace()
        .run(
            monitor -> {
              write(OUTPUT, "old code\n");
              write("src-gen/.generated", "a.mouse\ta/Right.java\t" + digest + "\n");
              write("a.mouse", RIGHT);
            },
            null);
    build();
    assertThat(messages(project.getFile("a.mouse"))).isEmpty();
    assertThat(onDisk(OUTPUT)).content().contains("rightHand");
    assertThat(project.getFolder("src-gen").isSynchronized(IResource.DEPTH_INFINITE)).isTrue();
  }

  @Test
  void generatesOnceAFileInTheWayIsDeletedAndCleansUp() throws Exception {
    var mine = write(OUTPUT, "mine");
    write("a.mouse", RIGHT);
    build();
    mine.delete(true, null);
    build();
    assertThat(mine.exists()).isTrue();
    project
        .getWorkspace()
        .run(
            monitor -> {
              project.build(IncrementalProjectBuilder.CLEAN_BUILD, null);
              assertThat(project.getFolder("src-gen").exists()).isFalse();
            },
            null);
  }

  private void build() throws CoreException {
    project.build(IncrementalProjectBuilder.INCREMENTAL_BUILD, null);
  }

  private Path onDisk(String path) {
    return Locations.of(project).resolve(path);
  }

  private static List<String> messages(IFile file) throws CoreException {
    return Arrays.stream(file.findMarkers(IMarker.PROBLEM, true, 0))
        .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
        .toList();
  }
}
