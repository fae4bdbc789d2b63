package org.micromouse.dsl.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileUrisTest {
  private static final boolean ON_WINDOWS = OS.WINDOWS.isCurrentOs();

  @ParameterizedTest
  @CsvSource({
    "file:///a/b.mouse, /a/b.mouse",
    "file:/a/b.mouse, /a/b.mouse",
    "FILE://LocalHost/a/../b.mouse, /b.mouse",
    "file:///[1] a+b/%5B2%5D%20{c}^#.mouse, /[1] a+b/[2] {c}^#.mouse",
    "file:///100%/%25zz%2, /100%/%zz%2",
    "file:///中%E5%bf%83%F0%9F%90%AD.mouse, /中心🐭.mouse",
  })
  void everySpellingNamesItsFile(String uri, String path) {
    assertThat(FileUris.pathOf(uri)).isEqualTo(Path.of(path).toAbsolutePath());
  }

  @ParameterizedTest
  @CsvSource({
    "file:///c%3A/a.mouse, C:\\a.mouse, /c:/a.mouse",
    "file://localhost/C:/a.mouse, C:\\a.mouse, /C:/a.mouse",
    "file://lab/mice/a.mouse, \\\\lab\\mice\\a.mouse, /lab/mice/a.mouse",
  })
  void windowsHasDrivesAndShares(String uri, String onWindows, String elsewhere) {
    assertThat(FileUris.pathOf(uri)).isEqualTo(Path.of(ON_WINDOWS ? onWindows : elsewhere));
  }

  @Test
  void whatNoFileCanBeNamedIsABuffer() {
    assertThat(FileUris.pathOf("file:///a%00").getFileName()).hasToString("file----a-00.mouse");
    assertThat(FileUris.pathOf("untitled:1").getFileName()).hasToString("untitled-1.mouse");
  }
}
