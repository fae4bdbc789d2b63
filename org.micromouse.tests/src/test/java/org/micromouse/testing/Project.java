package org.micromouse.testing;

import java.nio.file.Path;

/** The checkout's own files. Tests run in their module's folder. */
public final class Project {
  public static final Path ROOT =
      Path.of(System.getProperty("mouse.root", "..")).toAbsolutePath().normalize();
  public static final Path EXAMPLES = ROOT.resolve("examples");

  private Project() {}

  public static Path example(String name) {
    return EXAMPLES.resolve(name + ".mouse");
  }
}
