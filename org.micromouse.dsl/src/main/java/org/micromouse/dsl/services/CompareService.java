package org.micromouse.dsl.services;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.compare.Comparison;
import org.micromouse.dsl.compare.Competitor;
import org.micromouse.dsl.compare.Competitors;
import org.micromouse.dsl.compare.League;
import org.micromouse.dsl.compare.Sweep;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Sources;
import org.micromouse.runtime.maze.MazeSource;
import org.micromouse.runtime.maze.PassedOver;
import org.micromouse.runtime.sim.Faults;

/**
 * Runs many strategies on many mazes. A {@link League} then ranks the result by any measure without
 * running again.
 */
public final class CompareService {
  private static final int MAX_SWEEP_VALUES = 250;
  private static final int MAX_COMBINATIONS = 1_000;

  /**
   * The strategies to compare.
   *
   * @param files one that is named twice takes part once
   * @param passedOver the files beside them that were not taken for strategies
   * @param sweeps every combination of their values is tried
   * @param robot with the contest, a built-in one, or else one that any of the files declares
   */
  public record Request(
      List<Path> files,
      PassedOver passedOver,
      Sources sources,
      RobotChoice robot,
      List<Sweep> sweeps,
      Faults faults,
      int threads) {}

  private CompareService() {}

  /** Reads {@code NAME=FROM..TO[:STEP]}; both ends count, and the range may run downward. */
  public static Sweep sweep(String text) throws RequestException {
    Matcher parts =
        Pattern.compile("([^=]+)=(-?\\d{1,9})\\.\\.(-?\\d{1,9})(?::([1-9]\\d{0,8}))?")
            .matcher(text.replace(" ", ""));
    if (!parts.matches()) {
      throw new RequestException(
          "A sweep is NAME=FROM..TO or NAME=FROM..TO:STEP in whole numbers, not '" + text + "'.");
    }
    long from = Long.parseLong(parts.group(2));
    long to = Long.parseLong(parts.group(3));
    long step =
        (parts.group(4) == null ? 1 : Long.parseLong(parts.group(4))) * (to < from ? -1 : 1);
    long count = (to - from) / step + 1;
    if (count > MAX_SWEEP_VALUES) {
      throw new RequestException(
          "A sweep takes at most " + MAX_SWEEP_VALUES + " values, not " + count + ". Add a :STEP.");
    }
    return new Sweep(
        parts.group(1), LongStream.range(0, count).mapToObj(i -> (int) (from + i * step)).toList());
  }

  /**
   * Compiles every strategy of the files. A broken file is skipped, and the rest take part.
   *
   * @throws RequestException if no file has the robot, or the constant to sweep
   */
  public static Competitors load(Request request, CancelIndicator cancel) throws RequestException {
    Set<String> constants = new HashSet<>();
    long combinations = 1;
    for (Sweep sweep : request.sweeps()) {
      combinations *= sweep.values().size();
      if (!constants.add(sweep.constant())) {
        throw new RequestException("There are two sweeps of " + sweep.constant() + ".");
      } else if (combinations > MAX_COMBINATIONS) {
        throw new RequestException(
            "The sweeps have more than " + MAX_COMBINATIONS + " combinations. Add a :STEP.");
      }
    }
    return new CompetitorLoader(request, cancel).load();
  }

  /**
   * Compiles the strategies of one file, under their own names. Here an error stops the service.
   */
  public static Competitors load(Analysis source, RobotChoice robot)
      throws SourceException, RequestException {
    return Competitors.of(
        LoadService.all(source, Optional.empty(), robot).stream().map(Competitor::of).toList());
  }

  /**
   * Runs every competitor on every maze. A maze that is named twice counts once, as it would
   * otherwise make a difference look more certain than it is.
   *
   * @param progress is called on the caller's thread
   * @throws CancellationException once the indicator says so
   */
  public static Comparison run(
      Competitors competitors,
      List<MazeSource> mazes,
      int threads,
      Progress progress,
      CancelIndicator cancel) {
    Set<Path> seen = new HashSet<>();
    List<MazeSource> distinct =
        mazes.stream().filter(maze -> seen.add(CompetitorNames.absolute(maze.path()))).toList();
    return Comparison.run(
        competitors,
        distinct,
        threads,
        done -> progress.show(done, distinct.size()),
        cancel::isCanceled);
  }

  /** Is told after each file of mazes how far a comparison has come. */
  @FunctionalInterface
  public interface Progress {
    void show(int done, int total);
  }
}
