package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.testing.Cli.mouse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FormatCommandTest {
  private static final String MESSY = "rule  a=prefer left ,any";
  private static final String TIDY = "rule a = prefer left, any\n";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void formatsAFolderAndListsWhatChanged() throws IOException {
    var messy = write("my maze.mouse", MESSY);
    write("tidy.mouse", TIDY);
    var call = mouse("format", folder);
    assertThat(call.status()).isZero();
    assertThat(call.out().lines()).containsExactly("Formatted " + messy);
    assertThat(messy).hasContent(TIDY);
    assertThat(mouse("format", "--check", folder).status()).isZero();
  }

  @Test
  void checkingChangesNothingAndFails() throws IOException {
    var messy = write("a.mouse", MESSY);
    var call = mouse("format", "--check", messy);
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.out()).contains("a.mouse");
    assertThat(messy).hasContent(MESSY);
  }

  @Test
  void aBrokenFileIsLeftAloneAndStopsNoOther() throws IOException {
    var broken = write("a.mouse", "\nrule  a = prefer left,, any");
    var importer = write("b.mouse", "import   \"a.mouse\"");
    var call = mouse("format", broken, importer);
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("a.mouse:2:", "[syntax]", "Left " + broken + " as it is");
    assertThat(broken).hasContent("\nrule  a = prefer left,, any");
    assertThat(importer).hasContent("import \"a.mouse\"");
  }

  @Test
  void unreadableInputIsLeftAlone() throws IOException {
    byte[] latin1 = {'/', '/', (byte) 0xe9, ' ', ' '};
    var file = Files.write(folder.resolve("a.mouse"), latin1);
    var call = mouse("format", file, folder.resolve("missing.mouse"));
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("UTF-8", "no such file");
    assertThat(file).hasBinaryContent(latin1);
    assertThat(folder.resolve("missing.mouse")).doesNotExist();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs POSIX permissions and links")
  void linksAndPermissionsStay() throws IOException {
    var file = write("a.mouse", MESSY);
    var permissions = PosixFilePermissions.fromString("rw-r-----");
    Files.setPosixFilePermissions(file, permissions);
    var link = Files.createSymbolicLink(folder.resolve("link.mouse"), file);
    assertThat(mouse("format", link).status()).isZero();
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent(TIDY);
    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(permissions);
  }
}
