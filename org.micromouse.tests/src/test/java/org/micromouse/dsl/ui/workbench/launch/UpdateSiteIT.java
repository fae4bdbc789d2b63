package org.micromouse.dsl.ui.workbench.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.micromouse.testing.Project;

/** Installs the update site as a user of another Eclipse would, and runs a strategy there. */
class UpdateSiteIT {
  private static final Path SITE = Project.ROOT.resolve("releng/update-site/target");
  private static final Path PLATFORM = Project.ROOT.resolve("releng/platform/target");
  private static final String PRODUCT =
      """
      <product uid="bare" version="1.0.0" application="org.eclipse.ui.ide.workbench" includeLaunchers="false">
        <plugins>%s</plugins>
        <configurations>
          <plugin id="org.eclipse.equinox.simpleconfigurator" autoStart="true" startLevel="1"/>
          <plugin id="org.eclipse.equinox.common" autoStart="true" startLevel="2"/>
          <plugin id="org.eclipse.equinox.event" autoStart="true" startLevel="2"/>
          <plugin id="org.apache.felix.scr" autoStart="true" startLevel="2"/>
          <plugin id="org.eclipse.core.runtime" autoStart="true" startLevel="4"/>
        </configurations>
      </product>
      """;

  @TestFactory
  Stream<DynamicTest> inABarePlatform() throws Exception {
    var run = WorkbenchRun.prepare("update site");
    var eclipse = run.folder().resolve("eclipse");
    var platform = publishPlatform(run);
    install(run, eclipse, platform, "bare");
    assertThat(eclipse.resolve("plugins")).isDirectoryNotContaining("glob:**micromouse*.jar");
    install(
        run,
        eclipse,
        "file:" + SITE.resolve("repository") + "," + platform,
        "org.micromouse.feature.group,org.micromouse.tests");

    var preferences =
        Files.writeString(
            run.folder().resolve("preferences.ini"),
            "org.eclipse.urischeme/skipAutoRegistration=true\n");
    var command = new ArrayList<>(List.of(java()));
    command.addAll(run.javaOptions("ProductTest.opensAStrategy|MazeViewTest.stepsBothWays"));
    try (var plugins =
        Files.newDirectoryStream(eclipse.resolve("plugins"), "*.equinox.launcher_*")) {
      command.addAll(List.of("-jar", plugins.iterator().next().toString(), "-nosplash"));
    }
    command.addAll(
        List.of(
            "-data", run.workspace().toString(), "-pluginCustomization", preferences.toString()));
    return run.tests(command);
  }

  /** Returns a repository with the platform as the product "bare", and with the tests. */
  private static String publishPlatform(WorkbenchRun run) throws Exception {
    var repository = "file:" + run.folder().resolve("platform");
    var bundles = new ArrayList<>(List.of(TestFragment.writeInto(run.folder()).toString()));
    var plugins = new StringBuilder();
    try (var all = Files.newDirectoryStream(PLATFORM.resolve("plugins"))) {
      for (var bundle : all) {
        bundles.add(bundle.toString());
        plugins.append("<plugin id=\"").append(symbolicName(bundle)).append("\"/>");
      }
    }
    var product =
        Files.writeString(run.folder().resolve("bare.product"), PRODUCT.formatted(plugins));
    var into = List.of("-metadataRepository", repository, "-artifactRepository", repository);
    p2(
        run,
        "publisher.FeaturesAndBundlesPublisher",
        into,
        "-publishArtifacts",
        "-bundles",
        String.join(",", bundles));
    p2(
        run,
        "publisher.ProductPublisher",
        into,
        "-append",
        "-productFile",
        product.toString(),
        "-flavor",
        "tooling",
        "-configs",
        "gtk.linux." + architecture());
    return repository;
  }

  private static void install(WorkbenchRun run, Path eclipse, String repositories, String units)
      throws Exception {
    var place =
        List.of(
            "-destination",
            eclipse.toString(),
            "-bundlepool",
            eclipse.toString(),
            "-profile",
            "IDE");
    p2(
        run,
        "director",
        place,
        "-repository",
        repositories,
        "-installIU",
        units,
        "-p2.os",
        "linux",
        "-p2.ws",
        "gtk",
        "-p2.arch",
        architecture());
  }

  private static void p2(WorkbenchRun run, String application, List<String> where, String... what)
      throws Exception {
    var command = new ArrayList<>(List.of(java(), "-XX:TieredStopAtLevel=1", "-jar"));
    command.add(SITE.resolve("p2/plugins/org.eclipse.equinox.launcher.jar").toString());
    command.addAll(List.of("-application", "org.eclipse.equinox.p2." + application));
    command.addAll(where);
    command.addAll(List.of(what));
    run.execute(command);
  }

  private static String symbolicName(Path bundle) throws IOException {
    if (Files.isDirectory(bundle)) {
      return bundle.getFileName().toString();
    }
    try (var jar = new JarFile(bundle.toFile())) {
      return jar.getManifest().getMainAttributes().getValue("Bundle-SymbolicName").split(";")[0];
    }
  }

  private static String architecture() {
    return System.getProperty("os.arch").replace("amd64", "x86_64");
  }

  private static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }
}
