package org.micromouse.dsl.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.util.CancelIndicator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.dsl.diagnostic.Fix;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;

/**
 * Each program in {@code faulty/} has its messages and quick fixes in a {@code .txt} file beside
 * it. With {@code MOUSE_REFRESH=1} in the environment those files are written rather than compared.
 */
class FaultyProgramsTest {
  private static final Path FOLDER =
      Project.ROOT.resolve("org.micromouse.tests/src/test/resources/faulty");

  static List<String> programs() throws IOException {
    try (var files = Files.list(FOLDER)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".mouse"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("programs")
  void givesItsGoldenMessages(String name) throws IOException {
    var analysis = Frontend.instance().analyse(FOLDER.resolve(name), Depth.SOLVES);
    var report =
        Programs.messages(analysis).replace(FOLDER + File.separator, "").replace('\\', '/')
            + fixes(analysis);
    if (System.getenv("MOUSE_REFRESH") != null) {
      Files.writeString(golden(name), report);
    }
    assertThat(analysis.diagnostics()).isNotEmpty();
    assertThat(report).isEqualTo(Files.readString(golden(name)));
  }

  /** A program with several slips is clean once the fix of each has been applied in turn. */
  @ParameterizedTest
  @MethodSource("programs")
  void everyQuickFixLeadsToACleanFileWithTheSameLineBreaks(String name) {
    var file = FOLDER.resolve(name);
    var saved = Frontend.instance().analyse(file, Depth.NAMES).text();
    for (var lineBreak : List.of("\n", "\r\n")) {
      var faulty = analyse(file, saved.replace("\n", lineBreak));
      for (var fix :
          faulty.diagnostics().stream().flatMap(each -> each.fixes().stream()).toList()) {
        var mended = analyse(file, Edit.apply(faulty.text(), fix.edits()));
        for (int others = faulty.diagnostics().size() - 1; others > 0; others--) {
          var next =
              mended.diagnostics().stream().flatMap(each -> each.fixes().stream()).findFirst();
          mended = analyse(file, Edit.apply(mended.text(), next.map(Fix::edits).orElse(List.of())));
        }
        assertThat(Programs.messages(mended)).as("%s:%n%s", fix.title(), mended.text()).isEmpty();
        assertThat(mended.text().replace(lineBreak, "")).doesNotContain("\r", "\n");
      }
    }
  }

  @ParameterizedTest
  @MethodSource("programs")
  void hasTheSameProblemsAsWindowsSavesIt(String name) {
    var file = FOLDER.resolve(name);
    var text = Frontend.instance().analyse(file, Depth.NAMES).text();
    var windows = "\ufeff" + text.stripTrailing().replace("\n", "\r\n");
    assertThat(Programs.messages(analyse(file, windows)))
        .isEqualTo(Programs.messages(analyse(file, text)));
  }

  @Test
  void everyCodeHasAProgramAndARowInTheManual() throws IOException {
    var goldens = new StringBuilder();
    for (var name : programs()) {
      goldens.append(Files.readString(golden(name)));
    }
    var manual = Files.readString(Project.ROOT.resolve("docs/diagnostics.md"));
    assertThat(Code.values())
        .filteredOn(code -> goldens.indexOf("[" + code.id() + "]") < 0)
        .as("codes without a faulty program")
        .isEmpty();
    assertThat(Code.values())
        .filteredOn(
            code -> !manual.contains("| `" + code.id() + "` | " + code.severity().word() + " |"))
        .as("codes without a row in docs/diagnostics.md")
        .isEmpty();
  }

  private static Analysis analyse(Path file, String text) {
    return Frontend.instance()
        .analyse(file, Sources.DISK.with(file, text), Depth.EXACT, CancelIndicator.NullImpl);
  }

  private static Path golden(String name) {
    return FOLDER.resolve(name.replace(".mouse", ".txt"));
  }

  /** Each fix's title, with the lines that it takes away and brings. */
  private static String fixes(Analysis analysis) {
    var report = new StringBuilder();
    for (var fix :
        analysis.diagnostics().stream().flatMap(each -> each.fixes().stream()).toList()) {
      var before = analysis.text();
      var after = Edit.apply(before, fix.edits());
      report.append("fix: ").append(fix.title()).append('\n');
      onlyIn(before, after)
          .forEach(line -> report.append(("- " + line).stripTrailing()).append('\n'));
      onlyIn(after, before)
          .forEach(line -> report.append(("+ " + line).stripTrailing()).append('\n'));
    }
    return report.toString();
  }

  private static List<String> onlyIn(String text, String other) {
    var lines = new ArrayList<>(text.lines().toList());
    other.lines().forEach(lines::remove);
    return lines;
  }
}
