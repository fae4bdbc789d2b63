package org.micromouse.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Programs outside the JDK. A test that asks for a missing one is skipped. */
public final class Tools {
  private Tools() {}

  public static ProcessBuilder command(String program, Object... args) {
    assumeTrue(
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder).resolve(program))),
        program + " is not installed");
    var command = new ProcessBuilder(program);
    Arrays.stream(args).map(String::valueOf).forEach(command.command()::add);
    return command;
  }

  /** Runs a program that must succeed, and returns all that it printed. */
  public static String run(String program, Object... args)
      throws IOException, InterruptedException {
    Process process = command(program, args).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as("%s printed:%n%s", program, output).isZero();
    return output;
  }
}
