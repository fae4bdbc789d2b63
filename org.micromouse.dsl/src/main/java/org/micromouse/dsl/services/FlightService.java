package org.micromouse.dsl.services;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.flight.Capture;
import org.micromouse.dsl.flight.Flight;
import org.micromouse.dsl.flight.FlightLog;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.AtomicFiles;
import org.micromouse.runtime.maze.MazeFile;

/** Replays what a real robot recorded, with the reasons for each step. */
public final class FlightService {
  /** That of the logs of {@link DriveService}. A capture may have any name. */
  public static final String ENDING = ".mouselog";

  private static final int MAX_MEGABYTES = 64;

  /**
   * What a capture holds.
   *
   * @param flights never empty
   * @param problems sentences on the parts that could not be replayed
   */
  public record Result(List<Flight> flights, List<String> problems) {}

  private FlightService() {}

  /**
   * Each flight is replayed by that one of the strategies which flew it.
   *
   * @throws RequestException if not one step can be replayed
   * @throws CancellationException once the indicator says so
   */
  public static Result replay(List<LoadedStrategy> strategies, Path file, CancelIndicator cancel)
      throws RequestException {
    List<Flight> flights = new ArrayList<>();
    List<String> problems = replay(strategies, file, flights::add, cancel);
    return new Result(flights, problems);
  }

  /** The same, but it hands over each flight and keeps none. It gives the problems. */
  public static List<String> replay(
      List<LoadedStrategy> strategies, Path file, Consumer<Flight> flights, CancelIndicator cancel)
      throws RequestException {
    Capture capture = new Capture(read(file));
    Optional<String> noLog = capture.whyNoLog();
    if (noLog.isPresent()) {
      throw new RequestException(sentence(file, noLog.get()));
    }
    FlightLog log = new FlightLog(capture, strategies, flights, cancel::isCanceled);
    List<String> problems = log.problems().stream().map(each -> sentence(file, each)).toList();
    if (!log.hasFlights()) {
      throw new RequestException(
          problems.isEmpty() ? sentence(file, "the log has no step") : String.join("\n", problems));
    }
    return problems;
  }

  /** The readings of a flight that the true maze contradicts, in order. */
  public static List<Flight.Remark> wrongReadings(Flight flight, MazeFile truth)
      throws MazeException {
    Layout flown = flight.layout();
    Layout given = truth.maze().layout();
    if (flown.width() != given.width() || flown.height() != given.height()) {
      throw new MazeException(
          truth,
          "the log is of a %dx%d maze, but this one is %dx%d"
              .formatted(flown.width(), flown.height(), given.width(), given.height()));
    }
    return flight.wrongReadings(truth.maze());
  }

  private static String read(Path file) throws RequestException {
    int limit = MAX_MEGABYTES << 20;
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(limit + 1);
      if (bytes.length > limit) {
        throw new RequestException(
            sentence(file, "a capture may have at most " + MAX_MEGABYTES + " MB"));
      }
      return new String(bytes, StandardCharsets.ISO_8859_1);
    } catch (IOException problem) {
      throw new RequestException("Cannot read " + file + ": " + AtomicFiles.reason(problem) + ".");
    }
  }

  private static String sentence(Path file, String words) {
    return file + ": " + words + (words.endsWith("?") ? "" : ".");
  }
}
