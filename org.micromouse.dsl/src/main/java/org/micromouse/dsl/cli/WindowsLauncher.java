package org.micromouse.dsl.cli;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Decides for {@code mouse.cmd} what the launcher {@code mouse} decides by itself, since a batch
 * file cannot compare dates. It prints {@code start:}, the class archive's name and the JVM's
 * options, or nothing if the checkout must be built first.
 */
public final class WindowsLauncher {
  private static final int FEW_ARGUMENTS = 12;

  private static final List<String> SOURCES =
      List.of(
          "pom.xml",
          "org.micromouse.runtime/pom.xml",
          "org.micromouse.runtime/src",
          "org.micromouse.dsl/pom.xml",
          "org.micromouse.dsl/src");

  private static final List<String> IDE_SOURCES =
      List.of(
          "org.micromouse.dsl.ui/pom.xml", "org.micromouse.dsl.ui/src", "releng/platform/pom.xml");

  private static final String PLUGIN =
      "org.micromouse.dsl.ui/target/ide/plugins/org.micromouse.dsl.ui.jar";

  private WindowsLauncher() {}

  /** Takes the jar and, if that may be out of date, the checkout. */
  public static void main(String[] args) throws InterruptedException {
    File jar = new File(args[0]);
    List<String> call = WindowsArguments.asTyped();
    if (args.length > 1 && needsBuilding(new File(args[1]), jar, call)) {
      return;
    }
    int key =
        List.of(System.getProperty("java.home"), System.getProperty("java.vm.version"), args[0])
            .hashCode();
    File archive = new File(jar.getParent(), "mouse-" + Integer.toUnsignedString(key) + ".jsa");
    try {
      ClassArchive.update(jar, archive);
    } catch (IOException readOnly) {
      // The command starts more slowly.
    }
    List<String> options = new ArrayList<>(StartUp.javaOptions());
    if (!isLong(call)) {
      options.add("-XX:TieredStopAtLevel=1");
    }
    System.out.println("start: " + archive.getName() + " " + String.join(" ", options));
  }

  static boolean needsBuilding(File checkout, File jar, List<String> call) {
    File plugin = new File(checkout, PLUGIN);
    return isOld(jar, checkout, SOURCES)
        || (call.indexOf("ide") == 0
            && (isOld(plugin, checkout, SOURCES) || isOld(plugin, checkout, IDE_SOURCES)));
  }

  /** Whether the optimising compiler pays. */
  static boolean isLong(List<String> call) {
    for (StartUp.Row row : StartUp.table()) {
      if (call.indexOf(row.command()) == 0) {
        return row.optimise().equals("always")
            || (row.optimise().equals("many-mazes") && namesManyFiles(call));
      }
    }
    return false;
  }

  private static boolean namesManyFiles(List<String> call) {
    for (String word : call) {
      if (word.contains("*") || new File(word).isDirectory()) {
        return true;
      }
    }
    return call.size() > FEW_ARGUMENTS;
  }

  private static boolean isOld(File made, File checkout, List<String> sources) {
    for (String source : sources) {
      if (hasChanged(new File(checkout, source), made.lastModified())) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasChanged(File source, long since) {
    for (File part : Objects.requireNonNullElse(source.listFiles(), new File[0])) {
      if (hasChanged(part, since)) {
        return true;
      }
    }
    return source.lastModified() > since;
  }
}
