package org.micromouse.dsl.ui.robot;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.Platform;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.generator.GeneratorOptions;
import org.micromouse.dsl.generator.c.ProjectKind;
import org.micromouse.dsl.services.GenerateService;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.services.Target;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.runtime.maze.AtomicFiles;

/** Writes a strategy's code into a folder. No file that the user wrote or edited is replaced. */
record RobotExport(Analysis source, String strategy, Path folder) {
  private static final String RUNTIME = "lib/org.micromouse.runtime.jar";
  private static final String PACKAGE = "strategy";

  private static final String README =
      """
      A Java robot. It needs only Java 17 or later.

          javac -encoding UTF-8 -cp %1$s -sourcepath src -d classes src/robot/Main.java
          java -cp %1$s:classes robot.Main MAZE

      On Windows, write ; for the : in the second command.

      src/robot/MyRobot.java pretends to be hardware in the maze file that you name. Replace its
      last three methods with your own. Another export renews src/%2$s and the jar, and leaves
      src/robot as it is.
      """
          .formatted(RUNTIME, PACKAGE);

  /** The files that {@code mouse generate --target c} writes. */
  void writeC() throws ServiceException {
    generate(Target.C, GeneratorOptions.DEFAULT, folder);
  }

  /** The files that {@code mouse generate --target c --project} writes. */
  void writeProject(ProjectKind kind) throws ServiceException {
    GenerateService.project(source, request(Target.C, GeneratorOptions.DEFAULT), kind, folder);
  }

  /** The strategy's class, the runtime jar, and the example robot to fit to the hardware. */
  void writeJava() throws ServiceException, IOException {
    Path code =
        generate(
                Target.JAVA, new GeneratorOptions(Optional.empty(), PACKAGE), folder.resolve("src"))
            .get(0);
    String type = PACKAGE + "." + MoreFiles.getNameWithoutExtension(code);
    write(RUNTIME, entry(RUNTIME));
    writeOnce("README.txt", README);
    writeOnce("src/robot/MyRobot.java", text("robot/MyRobot.java"));
    writeOnce(
        "src/robot/Main.java",
        text("robot/Main.java")
            .replace("new Searcher(", "new " + type + "(")
            .replace("java -jar robot.jar", "java robot.Main"));
  }

  private List<Path> generate(Target target, GeneratorOptions options, Path place)
      throws ServiceException {
    return GenerateService.generate(source, request(target, options), place).files();
  }

  private GenerateService.Request request(Target target, GeneratorOptions options) {
    return new GenerateService.Request(Optional.of(strategy), target, options, false);
  }

  private void writeOnce(String name, String text) throws IOException {
    if (!Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
      write(name, text.getBytes(StandardCharsets.UTF_8));
    }
  }

  private void write(String name, byte[] content) throws IOException {
    MoreFiles.createParentDirectories(folder.resolve(name));
    AtomicFiles.write(folder.resolve(name), content, AtomicFiles.Existing.REPLACE);
  }

  private static String text(String name) throws IOException {
    return new String(entry(name), StandardCharsets.UTF_8);
  }

  private static byte[] entry(String name) throws IOException {
    try (InputStream content = Platform.getBundle(Plugin.ID).getEntry(name).openStream()) {
      return content.readAllBytes();
    }
  }
}
