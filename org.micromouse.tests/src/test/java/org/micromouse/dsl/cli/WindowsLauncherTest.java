package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsLauncherTest {
  @TempDir Path checkout;

  @Test
  void splitsArgumentsAtSpacesOutsideQuotes() {
    assertThat(
            WindowsArguments.split(" run\t\"中心 a.mouse\"  C:\\m\\ --svg=\"a & b\" \"\" \"open end"))
        .containsExactly("run", "中心 a.mouse", "C:\\m\\", "--svg=a & b", "", "open end");
  }

  @Test
  void onlyLongWorkIsOptimised() {
    assertThat(WindowsLauncher.isLong(List.of("prove", "a.mouse"))).isTrue();
    assertThat(WindowsLauncher.isLong(List.of("run", "a.mouse", checkout.toString()))).isTrue();
    assertThat(WindowsLauncher.isLong(List.of("run", "a.mouse", "*.maz"))).isTrue();
    assertThat(WindowsLauncher.isLong(List.of("run", "a.mouse", "a.maz"))).isFalse();
    assertThat(WindowsLauncher.isLong(List.of("check", "prove", checkout.toString()))).isFalse();
    assertThat(WindowsLauncher.isLong(List.of())).isFalse();
  }

  @Test
  void buildsWhatIsOlderThanItsSources() throws IOException {
    long later = System.currentTimeMillis() + 10_000;
    File jar = dated("org.micromouse.dsl/target/mouse.jar", later);
    dated("org.micromouse.dsl/src/deep/A.java", later - 2000);
    dated("org.micromouse.dsl.ui/src/B.java", later + 2000);
    assertThat(needsBuilding(jar, "run")).isFalse();
    assertThat(needsBuilding(jar, "ide")).isTrue();
    dated("org.micromouse.dsl.ui/target/ide/plugins/org.micromouse.dsl.ui.jar", later + 4000);
    assertThat(needsBuilding(jar, "ide")).isFalse();
    dated("org.micromouse.dsl/src/deep/A.java", later + 2000);
    assertThat(needsBuilding(jar, "run")).isTrue();
  }

  private boolean needsBuilding(File jar, String command) {
    return WindowsLauncher.needsBuilding(checkout.toFile(), jar, List.of(command));
  }

  private File dated(String name, long time) throws IOException {
    Files.createDirectories(checkout.resolve(name).getParent());
    File file = Files.writeString(checkout.resolve(name), "").toFile();
    assertThat(file.setLastModified(time)).isTrue();
    return file;
  }
}
