package org.micromouse.dsl.cli;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The JVM's archive of loaded classes, which halves the start-up time. It fits one JDK and one jar
 * in one place, so the launchers name it after those.
 */
public final class ClassArchive {
  /** An update leaves the last JDK's archive behind. One that is still in use is made again. */
  private static final Duration KEPT = Duration.ofDays(30);

  /** The step in which the coarsest file systems count time. */
  private static final long TICK_MILLIS = 2000;

  private ClassArchive() {}

  /** Takes the jar and the archive. */
  public static void main(String[] args) throws IOException, InterruptedException {
    update(new File(args[0]), new File(args[1]));
  }

  /** Makes the archive if it is missing or older than the jar. */
  static void update(File jar, File archive) throws IOException, InterruptedException {
    if (archive.lastModified() > jar.lastModified()) {
      return;
    }
    Path draft = Path.of(archive + "." + ProcessHandle.current().pid());
    // Fails at once in a folder that is read-only.
    Files.createFile(draft);
    try {
      removeOutdated(jar);
      boolean isMade = train(jar, draft);
      // The JVM makes it read-only, and Windows replaces no such file.
      draft.toFile().setWritable(true);
      if (!isMade || !Files.exists(draft)) {
        // The JVM ignores an empty archive, and no later call tries again.
        Files.write(draft, new byte[0]);
      }
      // A jar that was zipped in another time zone may be dated in the future.
      draft
          .toFile()
          .setLastModified(Math.max(System.currentTimeMillis(), jar.lastModified() + TICK_MILLIS));
      Files.move(draft, archive.toPath(), StandardCopyOption.ATOMIC_MOVE);
    } finally {
      draft.toFile().delete();
    }
  }

  private static boolean train(File jar, Path draft) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(StartUp.javaOptions());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:ArchiveClassesAtExit=" + draft));
    command.addAll(List.of("-cp", jar.toString(), StartUp.class.getName()));
    ProcessBuilder training = new ProcessBuilder(command).redirectErrorStream(true);
    return training.redirectOutput(Redirect.DISCARD).start().waitFor() == 0;
  }

  private static void removeOutdated(File jar) {
    long limit = Math.max(jar.lastModified(), System.currentTimeMillis() - KEPT.toMillis());
    for (File file : Objects.requireNonNullElse(jar.getParentFile().listFiles(), new File[0])) {
      if (file.getName().matches("mouse.*\\.jsa") && file.lastModified() <= limit) {
        file.delete();
      }
    }
  }
}
