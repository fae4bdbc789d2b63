package org.micromouse.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.micromouse.dsl.generator.GeneratedFile;

/** Compiles generated Java as a strict user would. */
public final class Javac {
  private Javac() {}

  /** The jar or folder that a class was loaded from. */
  public static Path home(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException problem) {
      throw new IllegalStateException(problem);
    }
  }

  /**
   * Writes the files into the folder and compiles them there, as ASCII, with no warning allowed.
   */
  public static void compile(List<GeneratedFile> files, Path classPath, Path folder)
      throws IOException {
    var arguments = new ArrayList<>(List.of("-Xlint:all", "-Werror", "-encoding", "US-ASCII"));
    arguments.addAll(List.of("-cp", classPath.toString(), "-d", folder.toString()));
    for (var file : files) {
      var path = folder.resolve(file.path());
      Files.createDirectories(path.getParent());
      arguments.add(Files.writeString(path, file.text()).toString());
    }
    var messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertThat(messages.toString(StandardCharsets.UTF_8)).isEmpty();
    assertThat(status).isZero();
  }
}
