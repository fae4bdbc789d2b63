package org.micromouse.dsl.ui.league;

import com.google.common.base.Joiner;
import com.google.common.collect.Streams;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Remembered;
import org.micromouse.dsl.ui.run.MazeChoice;
import org.micromouse.runtime.maze.Folders;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.maze.PassedOver;
import org.micromouse.runtime.maze.Placement;

/** The files and folders of a comparison: those of the strategies, and those of the mazes. */
record LeagueInputs(List<Path> strategies, List<Path> mazes) {
  /** The pages and tables that the view saves beside the strategies. */
  private static final Pattern EXPORT = Pattern.compile("league(-\\d+)?\\.(html|csv)");

  /** Those of the last league, as far as they still exist. */
  static LeagueInputs remembered() {
    return new LeagueInputs(
        existing(Remembered.LEAGUE_STRATEGIES), existing(Remembered.LEAGUE_MAZES));
  }

  void remember() {
    Remembered.LEAGUE_STRATEGIES.set(Joiner.on('\n').join(strategies));
    Remembered.LEAGUE_MAZES.set(Joiner.on('\n').join(mazes));
  }

  /**
   * Sorts what the user has selected. If that has no strategies the old ones stay; if it has no
   * mazes, the old ones stay or else the project's are taken.
   */
  LeagueInputs with(List<Path> selected) {
    Map<Boolean, List<Path>> sorted =
        selected.stream().collect(Collectors.partitioningBy(LeagueInputs::hasStrategies));
    List<Path> own = sorted.getOrDefault(true, List.of());
    List<Path> places = sorted.getOrDefault(false, List.of());
    List<Path> compared = own.isEmpty() ? strategies : own;
    List<Path> chosen = places.isEmpty() ? mazes : places;
    return new LeagueInputs(compared, chosen.isEmpty() ? usualMazes(compared) : chosen);
  }

  /** Whether a file is among them, or is in one of the folders and is not generated. */
  boolean includes(Path file) {
    return mazes.stream().anyMatch(file::startsWith)
        || (isStrategy(file) && strategies.stream().anyMatch(file::startsWith));
  }

  List<Path> strategyFiles() throws MazeFormatException {
    return contents().stream().filter(LeagueInputs::isStrategy).toList();
  }

  /** Such as a student's {@code ann.txt}; the mazes and the generated code are no oversight. */
  PassedOver passedOver() throws MazeFormatException {
    List<Path> others = new ArrayList<>(contents());
    others.removeIf(
        file ->
            isStrategy(file)
                || EXPORT.matcher(String.valueOf(file.getFileName())).matches()
                || mazes.stream().anyMatch(file::startsWith)
                || Streams.stream(file)
                    .map(Path::toString)
                    .anyMatch(Set.of(MazeChoice.FOLDER, Plugin.OUTPUT_FOLDER)::contains));
    return new PassedOver("without the ending " + Frontend.EXTENSION, others);
  }

  List<MazeSource> mazeSources() throws MazeFormatException {
    List<MazeSource> sources = new ArrayList<>();
    for (Path place : mazes) {
      sources.addAll(MazeSource.list(place, Placement.NONE));
    }
    return sources;
  }

  /** Such as "class/" or "a.mouse and 2 more". */
  static String label(List<Path> paths) {
    if (paths.isEmpty()) {
      return "choose a folder";
    }
    return paths.get(0).getFileName()
        + (Files.isDirectory(paths.get(0)) ? "/" : "")
        + (paths.size() > 1 ? " and " + (paths.size() - 1) + " more" : "");
  }

  static boolean hasStrategies(Path path) {
    try {
      return !new LeagueInputs(List.of(path), List.of()).strategyFiles().isEmpty();
    } catch (MazeFormatException unreadable) {
      return false;
    }
  }

  private List<Path> contents() throws MazeFormatException {
    List<Path> files = new ArrayList<>();
    for (Path path : strategies) {
      files.addAll(Files.isDirectory(path) ? Folders.contents(path) : List.of(path));
    }
    return files;
  }

  private static List<Path> existing(Remembered paths) {
    return paths.get().stream().flatMap(String::lines).map(Path::of).filter(Files::exists).toList();
  }

  private static List<Path> usualMazes(List<Path> strategies) {
    return strategies.stream()
        .flatMap(
            path ->
                MazeChoice.folderFor(Files.isDirectory(path) ? path.resolve("any") : path).stream())
        .limit(1)
        .toList();
  }

  private static boolean isStrategy(Path file) {
    return Frontend.isStrategyName(String.valueOf(file.getFileName()));
  }
}
