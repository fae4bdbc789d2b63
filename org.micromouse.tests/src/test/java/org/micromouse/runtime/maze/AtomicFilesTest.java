package org.micromouse.runtime.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.runtime.maze.AtomicFiles.Existing;

class AtomicFilesTest {
  @TempDir Path folder;

  @Test
  void makesFoldersAndKeepsWhatIsThere() throws IOException {
    var file = folder.resolve("new/a.txt");
    AtomicFiles.write(file, "first", Existing.KEEP);
    assertThrows(
        FileAlreadyExistsException.class, () -> AtomicFiles.write(file, "second", Existing.KEEP));
    assertThat(file).hasContent("first");
    assertThat(folder.resolve("new").toFile().list()).containsExactly("a.txt");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs POSIX permissions")
  void replacingKeepsLinksAndPermissions() throws IOException {
    var file = Files.writeString(folder.resolve("a.txt"), "first");
    var permissions = PosixFilePermissions.fromString("rwxr-----");
    Files.setPosixFilePermissions(file, permissions);
    var link = Files.createSymbolicLink(folder.resolve("link"), file);
    AtomicFiles.write(link, "second", Existing.REPLACE);
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("second");
    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(permissions);
  }

  @Test
  void aFileInTheWayIsNamed() throws IOException {
    var file = Files.writeString(folder.resolve("a"), "");
    var problem =
        assertThrows(
            IOException.class, () -> AtomicFiles.write(file.resolve("b"), "", Existing.REPLACE));
    assertThat(AtomicFiles.reason(problem)).endsWith("a is no folder");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs special rights")
  void aLinkToAFileThatIsNotThereYetStaysALink() throws IOException {
    var link = Files.createSymbolicLink(folder.resolve("link"), Path.of("a.txt"));
    AtomicFiles.write(link, "first", Existing.KEEP);
    assertThat(link).isSymbolicLink();
    assertThat(folder.resolve("a.txt")).hasContent("first");

    var circle = Files.createSymbolicLink(folder.resolve("circle"), Path.of("circle"));
    assertThrows(IOException.class, () -> AtomicFiles.write(circle, "", Existing.REPLACE));
    assertThat(circle).isSymbolicLink();
  }

  /** On Windows, an open file cannot be replaced. */
  @Test
  void waitsForAProgramThatHasTheFileOpenForAMoment() throws Exception {
    var file = Files.writeString(folder.resolve("scanned"), "old");
    var scanner = new FileInputStream(file.toFile());
    var timer = Executors.newSingleThreadScheduledExecutor();
    var closed =
        timer.schedule(
            () -> {
              scanner.close();
              return true;
            },
            100,
            TimeUnit.MILLISECONDS);
    timer.shutdown();
    AtomicFiles.write(file, "new", AtomicFiles.Existing.REPLACE);
    closed.get();
    assertThat(file).hasContent("new");
  }
}
