package org.micromouse.dsl.services;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * The file {@code .generated}, which lists what was written into its folder. Paths are relative to
 * that folder, so the list holds when a project is moved or cloned. Lines that are not understood
 * stay as they are.
 */
final class Manifest {
  static final String NAME = ".generated";

  private static final String HEADER =
      "# Written by mouse: source, file, SHA-256 of the file, SHA-256 of the source. Keep it with the files.";
  private static final Pattern DIGEST = Pattern.compile("([0-9a-f]{64})?");

  /** One file, as it was generated from one source. */
  record Entry(String source, String path, String digest, String sourceDigest) {
    /** Release 0.1.0 wrote three fields, and named the source from the folder above. */
    static Optional<Entry> parse(String line) {
      String[] fields = line.split("\t", -1);
      if (fields.length < 3 || fields.length > 4 || !DIGEST.matcher(fields[2]).matches()) {
        return Optional.empty();
      }
      return Optional.of(
          fields.length == 3
              ? new Entry("../" + fields[0], fields[1], fields[2], "")
              : new Entry(fields[0], fields[1], fields[2], fields[3]));
    }

    Entry withDigest(String next) {
      return new Entry(source, path, next, sourceDigest);
    }

    String line() {
      return String.join("\t", source, path, digest, sourceDigest);
    }
  }

  private Manifest() {}

  static synchronized List<Entry> read(Path file) throws IOException {
    if (!Files.exists(file)) {
      return List.of();
    }
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ)) {
      channel.lock(0, Long.MAX_VALUE, true);
      return lines(channel).stream().flatMap(line -> Entry.parse(line).stream()).toList();
    }
  }

  /** Works under a lock, because a parallel make may generate several sources into one folder. */
  static synchronized void change(Path file, Set<Entry> removed, Set<Entry> added)
      throws IOException {
    Set<String> lines = new TreeSet<>();
    try (FileChannel channel =
        FileChannel.open(
            file, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.CREATE)) {
      channel.lock();
      lines(channel).forEach(line -> lines.add(Entry.parse(line).map(Entry::line).orElse(line)));
      lines.remove(HEADER);
      removed.forEach(entry -> lines.remove(entry.line()));
      added.forEach(entry -> lines.add(entry.line()));
      byte[] text =
          (HEADER + "\n" + String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8);
      Channels.newOutputStream(channel.position(0)).write(text);
      channel.truncate(text.length);
    }
    if (lines.isEmpty()) {
      Files.delete(file);
    }
  }

  private static List<String> lines(FileChannel channel) throws IOException {
    byte[] content = Channels.newInputStream(channel).readAllBytes();
    return new String(content, StandardCharsets.UTF_8)
        .lines()
        .filter(line -> !line.isEmpty())
        .toList();
  }

  static String digest(String text) {
    return digest(text.getBytes(StandardCharsets.UTF_8));
  }

  /** Ignores the kind of line break, which Git may change. */
  static String digest(byte[] content) {
    String text = new String(content, StandardCharsets.ISO_8859_1).replace("\r\n", "\n");
    return Hashing.sha256().hashString(text, StandardCharsets.ISO_8859_1).toString();
  }
}
