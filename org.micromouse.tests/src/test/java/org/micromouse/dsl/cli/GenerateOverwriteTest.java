package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.testing.Cli.mouse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.testing.Cli;

/** {@code mouse generate} replaces only what it wrote from the same source and nobody changed. */
class GenerateOverwriteTest {
  @TempDir Path root;
  private Path source;
  private Path out;
  private Path code;

  @BeforeEach
  void generateOnce() throws IOException {
    source = write("project/ann/mine.mouse", "Mine", "rightHand");
    out = root.resolve("project/out");
    code = out.resolve("Mine.java");
    assertThat(generate(source).status()).isZero();
  }

  private Path write(Object path, String strategy, String rule) throws IOException {
    var file = root.resolve(path.toString());
    Files.createDirectories(file.getParent());
    return Files.writeString(
        file, "strategy %s { explore by %s until at goal }\n".formatted(strategy, rule));
  }

  private Cli generate(Path file, String... more) {
    var words = new ArrayList<Object>(List.of("generate", file, "--out", out));
    words.addAll(List.of(more));
    if (!words.contains("--target=c") && !words.contains("--target=java")) {
      words.add("--target=java");
    }
    return mouse(words.toArray());
  }

  private void assertRefused(Path file, String reason) throws IOException {
    var before = Files.readString(code);
    var run = generate(file);
    assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(run.err()).contains(reason, "Nothing was written", "--force");
    assertThat(code).hasContent(before);
  }

  private void assertReplaced(Path file) {
    assertThat(generate(file).err()).isEmpty();
    assertThat(code).content().contains("leftHand");
  }

  @Test
  void anEditIsKeptUntilForced() throws IOException {
    Files.writeString(code, "// tuned\n", StandardOpenOption.APPEND);
    assertRefused(source, "edited by hand");
    assertThat(generate(source, "--force").status()).isZero();
    assertReplaced(write(source, "Mine", "leftHand"));
  }

  @Test
  void oneEditedFileStopsAllWritingAndRemoving() throws IOException {
    Files.writeString(
        source, "strategy Old { explore by leftHand until at goal }", StandardOpenOption.APPEND);
    generate(source);
    Files.writeString(code, "// tuned\n", StandardOpenOption.APPEND);
    Files.writeString(source, Files.readString(source).replace("Old", "New"));
    assertRefused(source, "edited by hand");
    assertThat(out.toFile().list()).containsOnly(".generated", "Mine.java", "Old.java");
  }

  @Test
  void anotherSourceOfTheSameNameIsRefusedEvenOnceTheFirstIsDeleted() throws IOException {
    var other = write("project/bob/mine.mouse", "Mine", "leftHand");
    assertRefused(other, "generated from another file");
    Files.delete(source);
    assertRefused(other, "generated from another file");
    generate(other, "--force");
    assertRefused(write(source, "Mine", "rightHand"), "generated from another file");
  }

  @Test
  void theSameCodeFromTwoSourcesIsNoConflictUntilOneChanges() throws IOException {
    var other = write("project/bob/mine.mouse", "Mine", "rightHand");
    assertThat(generate(other).status()).isZero();
    assertRefused(write(other, "Mine", "leftHand"), "generated from another file");
  }

  @Test
  void codeWithoutARecordIsTakenOverOnlyIfNothingWouldChange() throws IOException {
    Files.delete(out.resolve(".generated"));
    assertRefused(write(source, "Mine", "leftHand"), "no record");
    assertThat(generate(write(source, "Mine", "rightHand")).status()).isZero();
    assertReplaced(write(source, "Mine", "leftHand"));
  }

  @Test
  void aCloneElsewhereWithOtherLineEndsStillOwnsItsCode() throws IOException {
    for (var name : List.of("ann/mine.mouse", "out/Mine.java", "out/.generated")) {
      var copy = root.resolve("far/clone").resolve(name);
      Files.createDirectories(copy.getParent());
      Files.writeString(
          copy, Files.readString(root.resolve("project").resolve(name)).replace("\n", "\r\n"));
    }
    out = root.resolve("far/clone/out");
    code = out.resolve("Mine.java");
    assertReplaced(write("far/clone/ann/mine.mouse", "Mine", "leftHand"));
  }

  @Test
  void aRenamedOrMovedSourceStillOwnsItsCode() throws IOException {
    var renamed = Files.move(source, root.resolve("ours.mouse"));
    assertThat(generate(renamed).status()).isZero();
    assertThat(code).content().contains("from ours.mouse");
    assertReplaced(write(renamed, "Mine", "leftHand"));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs special rights")
  void theWayToTheSourceAndToTheFolderDoesNotMatter() throws IOException {
    write(source, "Mine", "leftHand");
    out = Files.createSymbolicLink(root.resolve("link"), out);
    var folder = Files.createSymbolicLink(root.resolve("ann"), source.getParent());
    assertReplaced(folder.resolve("../out/../ann/mine.mouse"));
  }

  @Test
  void theCodeOfARenamedStrategyGoesUnlessItWasEdited() throws IOException {
    assertThat(generate(write(source, "Next", "rightHand")).err()).contains("Removed " + code);
    assertThat(code).doesNotExist();
    var next = Files.writeString(out.resolve("Next.java"), "// tuned\n", StandardOpenOption.APPEND);
    assertThat(generate(write(source, "Last", "rightHand"), "--force").err())
        .contains("Kept " + next);
    assertThat(next).content().endsWith("// tuned\n");
  }

  @Test
  void otherTargetsPackagesAndStrategiesOfTheSourceStay() throws IOException {
    Files.writeString(
        source, "strategy Two { explore by leftHand until at goal }", StandardOpenOption.APPEND);
    generate(source, "--strategy=Two");
    generate(source, "--package=team");
    generate(source, "--target=c");
    generate(source, "--strategy=Mine");
    assertThat(out.toFile().list()).contains("Mine.java", "Two.java", "Mine.c", "Two.h", "team");
  }

  @Test
  void sourcesThatAreGeneratedAtOnceAreAllRecorded() throws IOException {
    var sources = new ArrayList<Path>();
    for (int i = 0; i < 8; i++) {
      sources.add(write("project/s" + i + ".mouse", "S" + i, "rightHand"));
    }
    sources.parallelStream().forEach(this::generate);
    for (int i = 0; i < 8; i++) {
      assertThat(generate(write(sources.get(i), "S" + i, "leftHand")).err()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({"java, java", "c, c"})
  void aStrategyHasTheSameFileWhenGeneratedAlone(String target, String ending) throws IOException {
    Files.writeString(
        source, "strategy mine { explore by leftHand until at goal }", StandardOpenOption.APPEND);
    generate(source, "--target=" + target);
    var first = Files.readString(out.resolve("Mine." + ending));
    assertThat(generate(source, "--target=" + target, "--strategy=mine").out())
        .contains("Mine2." + ending);
    assertThat(out.resolve("Mine." + ending)).hasContent(first).content().contains("rightHand");
    assertThat(out.resolve("Mine2." + ending)).content().contains("leftHand");
  }

  @Test
  void aHeaderStaysAsLongAsEditedCodeIncludesIt() throws IOException {
    generate(source, "--target=c");
    var edited = Files.writeString(out.resolve("Mine.c"), "/* ! */\n", StandardOpenOption.APPEND);
    assertThat(generate(write(source, "Next", "rightHand"), "--target=c").err())
        .contains("Kept " + edited)
        .doesNotContain("Removed");
    generate(source, "--target=c");
    assertThat(out.resolve("Mine.h")).exists();
    Files.delete(edited);
    assertThat(generate(source, "--target=c").err()).contains("Removed " + out.resolve("Mine.h"));
  }
}
