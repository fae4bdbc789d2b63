package org.micromouse.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.testing.Caret;

class NavigationTest {
  @TempDir Path folder;

  private Origin definition(String marked) {
    var caret = Caret.in(folder.resolve("main.mouse"), marked);
    return Navigation.definition(caret.snapshot(), caret.offset()).orElseThrow().to();
  }

  @Test
  void aNameLeadsToTheDeclarationOfItsOwnKind() {
    assertThat(definition("rule a = lowest ¦b\nrule b = a\nconst b = 1").line()).isEqualTo(3);
  }

  @Test
  void aDeclarationAfterASyntaxErrorIsFound() {
    assertThat(definition("rule a = ) , then ¦b\nstrategy {\nrule b = random").line()).isEqualTo(3);
  }

  @Test
  void importsAndTheirNamesLeadToTheOtherFile() throws IOException {
    var other = Files.writeString(folder.resolve("other.mouse"), "\nrule b = random");
    assertThat(definition("import \"oth¦er.mouse\"").file()).isEqualTo(other);
    assertThat(definition("import \"other.mouse\" rule a = b¦").fileAndLine())
        .isEqualTo("other.mouse:2");
  }

  @Test
  void aLibraryRuleLeadsIntoACopyOfTheLibrary() throws IOException {
    var origin = definition("rule a = ¦centreSplit");
    assertThat(origin.isInLibrary()).isTrue();
    assertThat(Files.readString(Navigation.libraryCopy(folder)).substring(origin.offset()))
        .startsWith("centreSplit = split by");
  }

  @Test
  void referencesToALibraryRuleSkipFilesWithTheirOwn() throws IOException {
    var user = Files.writeString(folder.resolve("a.mouse"), "rule a = centre then centre");
    var owner =
        Files.writeString(folder.resolve("b.mouse"), "rule centre = random rule b = centre");
    var caret = Caret.in(folder.resolve("main.mouse"), "rule m = ¦centre");
    assertThat(Navigation.references(caret.snapshot(), caret.offset(), List.of(user, owner)))
        .map(found -> found.file().file().getFileName() + " " + found.occurrences().size())
        .containsExactly("main.mouse 1", "a.mouse 2");
  }
}
