package org.micromouse.dsl.cli;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.maze.AtomicFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code mouse ide}. */
@Command(name = "ide", description = "Opens the editor, the maze view and the code generator.")
final class IdeCommand implements Callable<Integer> {
  /** The statuses with which Eclipse asks to be started again, as after a change of theme. */
  private static final Set<Integer> RESTART = Set.of(23, 24);

  private static final List<String> PRINT_UTF_8 =
      List.of("-Dsun.stdout.encoding=UTF-8", "-Dstdout.encoding=UTF-8");

  @Parameters(
      arity = "0..1",
      paramLabel = "WORKSPACE",
      description = "The folder of your projects. Default: micromouse-workspace in your home.")
  private @Nullable Path workspace;

  @Override
  public Integer call() throws IOException, InterruptedException {
    requireDisplay();
    IdeLaunch launch = new IdeLaunch(installation(), passable(writableWorkspace()));
    requireToolkit(launch);
    while (true) {
      Process eclipse =
          new ProcessBuilder(launch.command(PRINT_UTF_8, List.of()))
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      Path next = nextWorkspace(eclipse).orElse(launch.workspace());
      int status = eclipse.waitFor();
      if (status == 0) {
        return ExitStatus.OK;
      } else if (!RESTART.contains(status)) {
        Path logs = launch.workspace().resolve(".metadata");
        throw new CommandFailure(ExitStatus.FAILED, "The IDE failed; its logs are in " + logs);
      }
      launch = new IdeLaunch(launch.installation(), passable(next));
    }
  }

  /**
   * To switch workspace, Eclipse prints "-data" and then the new path. A URL there means no switch.
   */
  private static Optional<Path> nextWorkspace(Process eclipse) throws IOException {
    try (BufferedReader output = eclipse.inputReader(StandardCharsets.UTF_8)) {
      return output.lines().toList().stream()
          .dropWhile(line -> !line.equals("-data"))
          .skip(1)
          .findFirst()
          .filter(workspace -> !workspace.startsWith("file:"))
          .map(Path::of);
    }
  }

  /** On Windows, the short (8.3) name of a folder whose own would not reach Eclipse whole. */
  private static Path passable(Path folder) throws IOException {
    if (File.separatorChar == '/' || WindowsArguments.survives(folder.toString())) {
      return folder;
    }
    Process cmd =
        new ProcessBuilder("cmd /d /c for %f in (.) do @echo %~sf".split(" ", -1))
            .directory(Files.createDirectories(folder).toFile())
            .start();
    try (BufferedReader output = cmd.inputReader()) {
      File named = new File(Objects.requireNonNullElse(output.readLine(), "").strip());
      if (named.isDirectory() && Files.isSameFile(named.toPath(), folder)) {
        return named.toPath();
      }
    }
    throw CommandFailure.badInput(
        "Java cannot open "
            + folder
            + ". Name a workspace whose path has only letters from A to Z.");
  }

  private static void requireDisplay() {
    if (System.getProperty("os.name").equals("Linux")
        && System.getenv("DISPLAY") == null
        && System.getenv("WAYLAND_DISPLAY") == null) {
      throw CommandFailure.badInput("The IDE needs a graphical desktop, and DISPLAY is not set.");
    }
  }

  private static void requireToolkit(IdeLaunch launch) {
    String system = System.getProperty("os.name");
    String processor = System.getProperty("os.arch");
    if (!launch.runsOn(system, processor)) {
      throw CommandFailure.badInput(
          ("The IDE does not run on " + system + " with a Java for " + processor + ".")
              + (system.startsWith("Windows") ? " Point JAVA_HOME at a Java for x64." : ""));
    }
  }

  /** The folder of the IDE: in the unpacked archive, or where a checkout builds it. */
  private static Path installation() {
    Path home = Path.of(System.getProperty("mouse.home", "")).toAbsolutePath();
    return Stream.of("ide", "org.micromouse.dsl.ui/target/ide")
        .map(home::resolve)
        .filter(Files::isDirectory)
        .findFirst()
        .orElseThrow(() -> CommandFailure.badInput("The IDE is not installed in " + home + "."));
  }

  private Path writableWorkspace() {
    Path usual = Path.of(System.getProperty("user.home"), "micromouse-workspace");
    Path folder = Objects.requireNonNullElse(workspace, usual).toAbsolutePath().normalize();
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw CommandFailure.badInput(folder + " is a file; a workspace is a folder.");
    }
    try {
      Files.createDirectories(folder.resolve(".metadata"));
    } catch (IOException problem) {
      throw CommandFailure.badInput(
          "Cannot write to " + folder + ": " + AtomicFiles.reason(problem));
    }
    return folder;
  }
}
