package org.micromouse.runtime.maze;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files of folders that a command did not use, and the words that tell the user so.
 *
 * @param why for each file, completes "Passed over 2 files ..."
 */
public record PassedOver(Function<Path, String> why, List<Path> files) {
  public static final PassedOver NONE = new PassedOver("", List.of());

  private static final int MOST_NAMED = 8;

  /** Files that were all passed over for one reason. */
  public PassedOver(String why, List<Path> files) {
    this(file -> why, files);
  }

  /** Those for which {@link MazeSource#read} gave nothing. */
  public static PassedOver asMazes(List<Path> files) {
    return new PassedOver(PassedOver::whyNoMaze, files);
  }

  private static String whyNoMaze(Path file) {
    if (!Files.isRegularFile(file)) {
      return "for not being an ordinary file";
    }
    return Folders.isDocument(file)
        ? "for being named like a document (readme*, .md, .rst, .html)"
        : "in which no maze was recognised";
  }

  /** Such as "; 2 files passed over", for the end of a summary. Empty if there are none. */
  public String inSummary() {
    return files.isEmpty() ? "" : "; " + count() + " passed over";
  }

  /** A sentence for each reason, which names the first few files and counts the rest. */
  public Optional<String> note() {
    Map<String, List<Path>> byReason =
        files.stream().collect(Collectors.groupingBy(why, TreeMap::new, Collectors.toList()));
    return byReason.entrySet().stream()
        .map(group -> new PassedOver(why, group.getValue()).sentence(group.getKey()))
        .reduce((first, next) -> first + " " + next);
  }

  private String sentence(String reason) {
    Optional<Path> folder = commonFolder();
    String names =
        files.stream()
            .limit(MOST_NAMED)
            .map(
                file ->
                    folder
                        .map(it -> file.subpath(it.getNameCount(), file.getNameCount()))
                        .orElse(file))
            .map(Path::toString)
            .collect(Collectors.joining(", "));
    String place = folder.map(it -> " of " + it).orElse("");
    return "Passed over " + count() + place + " " + reason + ": " + names + rest() + ".";
  }

  private String count() {
    return files.size() + (files.size() == 1 ? " file" : " files");
  }

  private Optional<Path> commonFolder() {
    return Stream.iterate(files.get(0).getParent(), Objects::nonNull, Path::getParent)
        .filter(
            folder ->
                files.stream().allMatch(file -> file.startsWith(folder) && !file.equals(folder)))
        .findFirst();
  }

  private String rest() {
    if (files.size() <= MOST_NAMED) {
      return "";
    }
    Map<String, Long> endings =
        files.stream()
            .skip(MOST_NAMED)
            .collect(Collectors.groupingBy(Folders::ending, TreeMap::new, Collectors.counting()));
    String counts =
        endings.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .limit(MOST_NAMED)
            .map(
                it ->
                    it.getValue()
                        + (it.getKey().isEmpty() ? " without an ending" : " ." + it.getKey()))
            .collect(Collectors.joining(", ", "(", endings.size() > MOST_NAMED ? ", ...)" : ")"));
    return " and " + (files.size() - MOST_NAMED) + " more " + counts;
  }
}
