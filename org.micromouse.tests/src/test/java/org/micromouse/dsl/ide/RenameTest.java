package org.micromouse.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.micromouse.dsl.diagnostic.Edit;
import org.micromouse.testing.Caret;

class RenameTest {
  @TempDir Path folder;
  private final List<Path> files = new ArrayList<>();

  private void write(String name, String text) throws IOException {
    files.add(Files.writeString(folder.resolve(name + ".mouse"), text));
  }

  private Map<String, String> rename(String marked, String name) throws Rename.Refusal {
    var caret = Caret.in(folder.resolve("main.mouse"), marked);
    var texts = new TreeMap<String, String>();
    for (var change : Rename.changes(caret.snapshot(), caret.offset(), name, files)) {
      var file = change.file().file().getFileName().toString().replace(".mouse", "");
      texts.put(file, Edit.apply(change.file().text(), change.edits()));
    }
    return texts;
  }

  @Test
  void reachesTheDeclarationAndEveryImporterButNoNamesake() throws Exception {
    write("common", "rule old = random // old\nconst old = 1 rule b = lowest old then old");
    write("user", "import \"./common.mouse\" test \"old\" { rule old offered left chooses left }");
    write("shadow", "import \"common.mouse\" rule old = random rule 新 = old");
    write("stranger", "rule old = random rule c = old");
    write("indirect", "import \"user.mouse\" rule d = old");
    assertThat(rename("import \"common.mouse\" rule a = ol¦d", "新"))
        .isEqualTo(
            Map.of(
                "main", "import \"common.mouse\" rule a = 新",
                "common", "rule 新 = random // old\nconst old = 1 rule b = lowest old then 新",
                "user",
                    "import \"./common.mouse\" test \"old\" { rule 新 offered left chooses left }"));
  }

  @Test
  void leavesAKeywordOfTheSameSpelling() throws Exception {
    assertThat(rename("const ¦weight = 1 contour c = flood to goal with turn weight weight", "w"))
        .containsValue("const w = 1 contour c = flood to goal with turn weight w");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rule ¦a = random rule b = random | b         | `b` is already a rule in main.mouse:1.
          rule ¦a = random                 | leftHand  | `leftHand` is already a rule of the standard library.
          const ¦a = 1                     | width     | `width` is already a built-in word.
          rule ¦a = random                 | prefer    | `prefer` is a keyword.
          rule ¦a = random                 | two words | A name is a letter
          rule ¦a = random                 | 2nd       | A name is a letter
          rule ¦a = random                 | ''        | A name is a letter
          rule a = ¦leftHand               | b         | `leftHand` is a rule of the standard library and
          rule a = prefer ¦left            | b         | `left` is a built-in word and keeps its name.
          rule a = pre¦fer left            | b         | There is no declared name here
          rule ¦a = random rule b = ) a    | c         | Mend the syntax error in main.mouse
          """)
  void refusesWithTheReason(String text, String name, String reason) {
    assertThatThrownBy(() -> rename(text, name)).hasMessageStartingWith(reason);
  }

  @Test
  void refusesCaptureInAnImporter() throws IOException {
    write("user", "import \"main.mouse\"\nrule b = random rule c = a");
    assertThatThrownBy(() -> rename("rule ¦a = random", "b"))
        .hasMessage("`b` is already a rule in user.mouse:2.");
  }

  @Test
  void refusesToMakeAnImportersNameAmbiguous() throws IOException {
    write("other", "rule b = random");
    write("user", "import \"main.mouse\" import \"other.mouse\" rule c = b");
    assertThatThrownBy(() -> rename("rule ¦a = random", "b")).hasMessageContaining("other.mouse:1");
  }

  @Test
  void aBrokenFileThatIsNotAffectedDoesNotMatter() throws Exception {
    write("broken", "rule a = (");
    assertThat(rename("rule ¦a = random", "b")).containsOnlyKeys("main");
  }

  @ParameterizedTest
  @CsvSource({"GBK, a", "GBK, 旧", "UTF-16, a", "UTF-16, 旧"})
  void refusesToLeaveOutAnImporterThatIsNotUtf8(Charset charset, String old) throws Exception {
    var file = folder.resolve("user.mouse");
    files.add(Files.writeString(file, "// 注释\nrule c = " + old, charset));
    assertThat(rename("rule ¦" + old + " = random", "b")).containsOnlyKeys("main");
    Files.writeString(file, "// 注释\nimport \"main.mouse\" rule c = " + old, charset);
    assertThatThrownBy(() -> rename("rule ¦" + old + " = random", "b"))
        .hasMessageStartingWith("user.mouse may use `" + old + "`, but cannot be read")
        .hasMessageContaining("UTF-8");
  }
}
