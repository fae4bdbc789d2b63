package org.micromouse.dsl.services;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.eclipse.xtext.util.CancelIndicator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.dsl.generator.GeneratedFile;
import org.micromouse.dsl.generator.GeneratorOptions;

class OutputFolderTest {
  /** What sha256sum gives for "old code" and a line break. */
  private static final String OLD_CODE =
      "fb1b7cc798775a6de1463b30c828563510edc06ee2079186640653e34ccdd08d";

  @TempDir Path project;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(project.resolve(name).getParent());
    return Files.writeString(project.resolve(name), text);
  }

  private Analysis source(String name) throws IOException {
    var text = "// " + name + "\nstrategy S { explore by leftHand until at goal }";
    return CheckService.load(write(name, text), Sources.DISK, CancelIndicator.NullImpl);
  }

  private OutputFolder output() throws WriteException {
    return OutputFolder.open(project.resolve("src-gen"));
  }

  private List<String> put(String source, GeneratedFile... files) throws Exception {
    var update = output().update(source(source), List.of(files), path -> true, false);
    update.apply();
    return update.obstacles().stream().map(WriteException::reason).toList();
  }

  @Test
  void aProjectOfTheFirstReleaseKeepsItsEditsAndRenewsTheRest() throws Exception {
    var plain = write("src-gen/lib/a/S.java", "old code\r\n");
    var edited = write("src-gen/b/S.java", "my code\n");
    var orphan = write("src-gen/gone/S.java", "old code\n");
    write(
        "src-gen/.generated",
        "b.mouse\tb/S.java\t%1$s\ngone.mouse\tgone/S.java\t%1$s\nlib/a.mouse\tlib/a/S.java\t%1$s\n"
            .formatted(OLD_CODE));
    var a = source("lib/a.mouse");
    var b = source("b.mouse");
    var java = Set.of(Target.JAVA);
    var output = output();

    output.prune(List.of(a.file(), b.file()));

    assertThat(orphan.getParent()).doesNotExist();
    assertThat(GenerateService.build(a, java, GeneratorOptions.DEFAULT, output, "lib/a")).isEmpty();
    assertThat(plain).content().contains("class S");
    assertThat(GenerateService.build(b, java, GeneratorOptions.DEFAULT, output, "b")).hasSize(1);
    assertThat(edited).hasContent("my code");
    Files.writeString(edited, "old code\n");
    assertThat(GenerateService.build(b, java, GeneratorOptions.DEFAULT, output(), "b")).isEmpty();
  }

  @Test
  void aFileThatNamesNoSourceIsSharedRenewedByAnyAndRemovedWithTheLast() throws Exception {
    var header = project.resolve("src-gen/engine.h");
    assertThat(put("a.mouse", new GeneratedFile("engine.h", "first"))).isEmpty();
    assertThat(put("b.mouse", new GeneratedFile("engine.h", "first"))).isEmpty();
    assertThat(put("c.mouse", new GeneratedFile("engine.h", "second"))).isEmpty();
    put("c.mouse");
    put("a.mouse");
    assertThat(header).hasContent("second");
    put("b.mouse");
    assertThat(header).doesNotExist();
  }

  @Test
  void anEditedSharedFileIsKept() throws Exception {
    put("a.mouse", new GeneratedFile("engine.h", "first"));
    var header = write("src-gen/engine.h", "tuned");
    assertThat(put("b.mouse", new GeneratedFile("engine.h", "second")))
        .singleElement()
        .asString()
        .contains("edited by hand");
    assertThat(header).hasContent("tuned");
  }

  @Test
  void everyFileThatDependsOnItsSourceSaysSo() throws Exception {
    var plan = CheckService.plan(source("a.mouse"));
    for (var target : Target.values()) {
      assertThat(target.generate(plan, plan.ownStrategies(), GeneratorOptions.DEFAULT))
          .allMatch(file -> file.namesSource() == file.path().startsWith("S."));
    }
  }

  @Test
  void aDamagedManifestLosesNoLineAndReachesNoFileOutside() throws Exception {
    var outside = write("mine.txt", "old code\n");
    var manifest =
        write("src-gen/.generated", "my note\n../gone.mouse\t../mine.txt\t" + OLD_CODE + "\t\n");
    output().prune(List.of());
    put("a.mouse", new GeneratedFile("engine.h", "first"));
    assertThat(outside).exists();
    assertThat(manifest).content().contains("my note\n");
  }
}
