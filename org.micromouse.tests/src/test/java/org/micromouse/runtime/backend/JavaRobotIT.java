package org.micromouse.runtime.backend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.runtime.maze.MazeFiles;
import org.micromouse.testing.Cli;
import org.micromouse.testing.MockMms;
import org.micromouse.testing.Project;
import org.micromouse.testing.Strategies;
import org.micromouse.testing.Tools;

/** Generated Java with the packaged jars, as users build and run it. */
class JavaRobotIT {
  private static final String VERSION = "0.2.0";
  private static final Path RUNTIME = Project.ROOT.resolve("org.micromouse.runtime");
  private static final Path RUNTIME_JAR =
      RUNTIME.resolve("target/org.micromouse.runtime-" + VERSION + ".jar");
  private static final Path MOUSE_JAR = Project.ROOT.resolve("org.micromouse.dsl/target/mouse.jar");
  private static final Path MAZE = Project.EXAMPLES.resolve("mazes/classic-1.txt");
  private static final Path JDK = Path.of(System.getProperty("java.home"), "bin");

  @TempDir Path folder;

  @Test
  void theExampleProjectBuildsAndMakesTheSimulatorsMoves() throws Exception {
    Path example = Project.EXAMPLES.resolve("java-robot");
    Path project = folder.resolve("my robot");
    for (String file :
        List.of(
            "pom.xml",
            "strategy.mouse",
            "src/main/java/robot/Main.java",
            "src/main/java/robot/MyRobot.java")) {
      copy(example.resolve(file), project.resolve(file));
    }

    Tools.run(
        "mvn",
        "-B",
        "-q",
        "-Dmaven.repo.local=" + privateRepository(),
        "-s",
        settings(),
        "-f",
        project,
        "-Dmouse.jar=" + MOUSE_JAR,
        "package");
    var lines =
        Tools.run(JDK + "/java", "-jar", project.resolve("target/robot.jar"), MAZE)
            .lines()
            .toList();

    var expected =
        Strategies.run(
            Files.readString(example.resolve("strategy.mouse")), MazeFiles.read(MAZE).maze());
    assertThat(lines.get(lines.size() - 1)).startsWith("finished");
    assertThat(
            lines.stream()
                .limit(lines.size() - 1)
                .map(line -> line.substring(0, 1))
                .collect(Collectors.joining()))
        .isEqualTo(expected.search() + expected.sprint());
  }

  @Test
  void mmsCanStartTheCommandLineOrAGeneratedMain() throws Exception {
    var maze = MazeFiles.read(MAZE).maze();
    var expected = Strategies.example("racer").newSimulator().run(maze);
    Path racer = Project.example("racer");
    Cli.mouse("generate", racer, "--target", "java", "--main", "mms", "--out", folder);
    Tools.run(
        JDK + "/javac", "-Xlint:all", "-Werror", "-cp", RUNTIME_JAR, folder.resolve("Racer.java"));

    for (var algorithm :
        List.of(
            Tools.command(JDK + "/java", "-jar", MOUSE_JAR, "mms", racer, "--diagonals"),
            Tools.command(
                JDK + "/java",
                "-cp",
                RUNTIME_JAR + File.pathSeparator + folder,
                "Racer",
                "--diagonals"))) {
      var mms = new MockMms(maze).withNewerCommands();

      assertThat(mms.run(algorithm)).isZero();
      assertThat(mms.moves()).isEqualTo(expected.search() + expected.sprint());
    }
  }

  /** Holds the jar just built. */
  private Path privateRepository() throws Exception {
    Path repository = folder.resolve("repository");
    copy(Project.ROOT.resolve("pom.xml"), installed(repository, "micromouse-parent", "pom"));
    copy(RUNTIME.resolve("pom.xml"), installed(repository, "org.micromouse.runtime", "pom"));
    copy(RUNTIME_JAR, installed(repository, "org.micromouse.runtime", "jar"));
    return repository;
  }

  /** Plugins are copied from the user's repository, which is only read. */
  private Path settings() throws Exception {
    return Files.writeString(
        folder.resolve("settings.xml"),
        """
        <settings>
          <mirrors><mirror><id>user</id><mirrorOf>*</mirrorOf><url>%s</url></mirror></mirrors>
        </settings>
        """
            .formatted(Path.of(System.getProperty("localRepository")).toUri()));
  }

  private static Path installed(Path repository, String artifact, String type) {
    return repository.resolve(
        "org/micromouse/%1$s/%2$s/%1$s-%2$s.%3$s".formatted(artifact, VERSION, type));
  }

  private static void copy(Path from, Path to) throws Exception {
    Files.createDirectories(to.getParent());
    Files.copy(from, to);
  }
}
