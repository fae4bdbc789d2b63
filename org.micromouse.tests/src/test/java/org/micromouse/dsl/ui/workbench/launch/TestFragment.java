package org.micromouse.dsl.ui.workbench.launch;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A fragment of the plugin that brings the tests, JUnit and AssertJ into the workbench. */
final class TestFragment {
  private static final Pattern TEST_CODE =
      Pattern.compile("test-classes|(junit|opentest4j|assertj|byte-buddy).*\\.jar");

  private static final String EXTENSIONS =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <?eclipse version="3.4"?>
      <fragment>
        <extension point="org.eclipse.ui.startup"><startup class="%s"/></extension>
      </fragment>
      """
          .formatted(InsideRunner.class.getName());

  private TestFragment() {}

  static Path writeInto(Path folder) throws IOException {
    var manifest = new Manifest();
    var headers = manifest.getMainAttributes();
    headers.putValue("Manifest-Version", "1.0");
    headers.putValue("Bundle-ManifestVersion", "2");
    headers.putValue("Bundle-SymbolicName", "org.micromouse.tests;singleton:=true");
    headers.putValue("Bundle-Version", "1.0.0");
    headers.putValue("Fragment-Host", "org.micromouse.dsl.ui");
    headers.putValue("Bundle-ClassPath", classPath());
    var jar = folder.resolve("org.micromouse.tests.jar");
    try (var out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
      out.putNextEntry(new JarEntry("fragment.xml"));
      out.write(EXTENSIONS.getBytes(StandardCharsets.UTF_8));
    }
    return jar;
  }

  static Path testClasses() {
    return entries().filter(entry -> entry.endsWith("test-classes")).findFirst().orElseThrow();
  }

  private static String classPath() {
    return entries()
        .map(entry -> "\"external:" + entry.toString().replace(File.separatorChar, '/') + "\"")
        .collect(Collectors.joining(","));
  }

  private static Stream<Path> entries() {
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(entry -> Path.of(entry).toAbsolutePath())
        .filter(entry -> TEST_CODE.matcher(entry.getFileName().toString()).matches());
  }
}
