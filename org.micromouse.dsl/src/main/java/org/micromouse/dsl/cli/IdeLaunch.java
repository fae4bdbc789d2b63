package org.micromouse.dsl.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The command that starts the workbench. Eclipse keeps its caches in the workspace, so nothing is
 * written to the installation.
 *
 * @param installation the folder that holds {@code plugins}
 */
public record IdeLaunch(Path installation, Path workspace) {
  private static final String FRAMEWORK = "org.eclipse.osgi.jar";

  /** The bundles that must be running before the others, with their OSGi start levels. */
  private static final Map<String, String> STARTED =
      Map.of(
          "org.apache.felix.scr.jar", "@2:start",
          "org.eclipse.equinox.common.jar", "@2:start",
          "org.eclipse.equinox.event.jar", "@2:start",
          "org.eclipse.core.runtime.jar", "@start");

  public Path launcher() {
    return plugins().resolve("org.eclipse.equinox.launcher.jar");
  }

  /** Whether SWT is installed for a system and a processor, as Java names them. */
  boolean runsOn(String system, String processor) {
    String toolkit =
        system.startsWith("Windows")
            ? "win32.win32"
            : system.startsWith("Mac") ? "cocoa.macosx" : "gtk." + system.toLowerCase(Locale.ROOT);
    return Files.exists(
        plugins()
            .resolve(
                "org.eclipse.swt."
                    + toolkit
                    + "."
                    + processor.replace("amd64", "x86_64")
                    + ".jar"));
  }

  /** The whole command line, with further options for its Java and bundles from elsewhere. */
  public List<String> command(List<String> javaOptions, List<Path> moreBundles) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    if (System.getProperty("os.name").startsWith("Mac")) {
      command.addAll(List.of("-XstartOnFirstThread", "-Xdock:name=Micromouse"));
      command.add("-Dorg.eclipse.swt.internal.carbon.smallFonts");
    }
    // From version 24, Java warns of SWT's native code and of libraries that use Unsafe.
    command.add("--enable-native-access=ALL-UNNAMED");
    if (Runtime.version().feature() >= 24) {
      command.add("--sun-misc-unsafe-memory-access=allow");
    }
    // Eclipse draws its icons with AWT, which must not look for a display of its own.
    command.add("-Djava.awt.headless=true");
    command.add("-Dosgi.framework=file:" + plugins().resolve(FRAMEWORK));
    command.add("-Dosgi.bundles=" + bundles(moreBundles));
    command.add("-Dosgi.bundles.defaultStartLevel=4");
    // Drops the caches when a bundle has changed since the last start.
    command.add("-Dosgi.checkConfiguration=true");
    // Java's report of a crash would go to the current folder, or nowhere.
    command.add("-XX:ErrorFile=" + workspace.resolve(".metadata").resolve("crash-%p.log"));
    Optional.ofNullable(System.getProperty("mouse.home"))
        .ifPresent(home -> command.add("-Dmouse.home=" + home));
    command.addAll(javaOptions);
    command.addAll(List.of("-jar", launcher().toString()));
    command.addAll(List.of("-product", "org.micromouse.dsl.ui.product", "-nosplash"));
    command.addAll(List.of("-data", workspace.toString()));
    command.addAll(List.of("-configuration", workspace.resolve(".metadata/osgi").toString()));
    return command;
  }

  private String bundles(List<Path> more) throws IOException {
    try (Stream<Path> installed = Files.list(plugins())) {
      Stream<String> names =
          installed
              .map(bundle -> bundle.getFileName().toString())
              .filter(name -> !name.equals(FRAMEWORK))
              .sorted()
              .map(name -> name + STARTED.getOrDefault(name, ""));
      return Stream.concat(names, more.stream().map(bundle -> "reference:file:" + bundle))
          .collect(Collectors.joining(","));
    }
  }

  private Path plugins() {
    return installation.resolve("plugins");
  }
}
