package org.micromouse.dsl.compare;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.maze.MazeWarning;
import org.micromouse.runtime.maze.PassedOver;

/**
 * Every competitor's run on every maze. It does not depend on the number of threads.
 *
 * @param mazes the results on each maze that could be read, in the order of the sources
 * @param unrecognised the files of folders in which no maze was recognised
 */
public record Comparison(
    Competitors competitors,
    List<MazeResults> mazes,
    List<MazeFormatException> unreadable,
    List<MazeWarning> warnings,
    List<Path> unrecognised) {

  /**
   * Reads each maze once.
   *
   * @param progress is told, on the caller's thread, how many sources are done
   * @param cancelled is asked at every move, on any thread
   * @throws java.util.concurrent.CancellationException once it returns true
   */
  public static Comparison run(
      Competitors competitors,
      List<MazeSource> sources,
      int threads,
      IntConsumer progress,
      BooleanSupplier cancelled) {
    Comparison all =
        new Comparison(
            competitors,
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    AtomicInteger done = new AtomicInteger();
    ParallelWork.run(
        sources,
        threads,
        () -> {
          CompetitorRunner runner = new CompetitorRunner(competitors, cancelled);
          return source -> of(competitors, source, runner);
        },
        (Comparison one) -> {
          all.mazes.addAll(one.mazes);
          all.unreadable.addAll(one.unreadable);
          all.warnings.addAll(one.warnings);
          all.unrecognised.addAll(one.unrecognised);
          progress.accept(done.incrementAndGet());
        });
    return all;
  }

  private static Comparison of(
      Competitors competitors, MazeSource source, CompetitorRunner runner) {
    try {
      Optional<MazeFile> file = source.read();
      List<MazeResults> results = file.stream().map(read -> runner.run(source, read)).toList();
      return new Comparison(
          competitors,
          results,
          List.of(),
          file.map(MazeFile::warnings).orElse(List.of()),
          file.isEmpty() ? List.of(source.path()) : List.of());
    } catch (MazeFormatException problem) {
      return new Comparison(competitors, List.of(), List.of(problem), List.of(), List.of());
    }
  }

  /** What was passed over among the strategies and among the mazes, in a sentence each. */
  public List<String> passedOverNotes() {
    return Stream.of(competitors.passedOver(), PassedOver.asMazes(unrecognised))
        .flatMap(files -> files.note().stream())
        .toList();
  }

  /** The mazes that have a route. Only these count, as no strategy can solve the others. */
  public List<MazeResults> solvable() {
    return mazes.stream().filter(results -> results.shortest().isPresent()).toList();
  }
}
