package org.micromouse.dsl.flight;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.compiler.TracedStrategy;
import org.micromouse.dsl.generator.Fingerprint;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.runtime.engine.log.LogEvent;
import org.micromouse.runtime.engine.log.LogFormat;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.MazeMisfit;

/** The flights of a capture, each replayed by the strategy that flew it. */
public final class FlightLog {
  private final List<LoadedStrategy> strategies;
  private final List<Integer> fingerprints;
  private final BooleanSupplier cancelled;
  private final Map<Integer, TracedStrategy> compiled = new HashMap<>();
  private final Consumer<Flight> flights;
  private final List<String> problems = new ArrayList<>();
  private @Nullable FlightPlayer player;
  private boolean hasFlights;

  /**
   * Replays all that can be replayed.
   *
   * @param flights gets each flight as it ends, since a long capture's would not fit in memory
   * @throws CancellationException once {@code cancelled} says so
   */
  public FlightLog(
      Capture capture,
      List<LoadedStrategy> strategies,
      Consumer<Flight> flights,
      BooleanSupplier cancelled) {
    this.flights = flights;
    this.strategies = strategies;
    this.cancelled = cancelled;
    fingerprints =
        strategies.stream().map(each -> Fingerprint.of(each.plan(), each.strategy())).toList();
    capture.damageBeforeLogs().ifPresent(problems::add);
    capture.logs().forEach(this::replay);
  }

  public boolean hasFlights() {
    return hasFlights;
  }

  /** Why parts of the capture are not among the flights. */
  public List<String> problems() {
    return problems;
  }

  private void replay(RecordedLog log) {
    LogReader reader = new LogReader(log);
    String problem = null;
    try {
      while (reader.hasMore()) {
        playNext(reader);
      }
    } catch (LogReader.End end) {
      problem = end.getMessage();
    } catch (MazeMisfit misfit) {
      problem = "at line " + reader.place() + ", " + misfit.getMessage();
    }
    endFlight();
    if (log.hasOverflowed() && !reader.hasMore()) {
      problem =
          ("the robot's buffer was full at line " + reader.place())
              + ", and nothing was recorded until its next reset."
              + " Give it a larger one, or print the log more often";
    }
    if (problem != null && (reader.hasMore() || log.hasOverflowed() || log.damage().isEmpty())) {
      problems.add(problem);
    }
    log.damage().ifPresent(damage -> problems.add(damage + ", so the replay stops there"));
  }

  private void playNext(LogReader reader) throws LogReader.End {
    if (cancelled.getAsBoolean()) {
      throw new CancellationException();
    }
    int digit = reader.digit();
    LogEvent event = digit < LogFormat.MORE ? null : reader.event(digit);
    if (event == LogEvent.RESET) {
      endFlight();
      beginFlight(reader);
    } else if (player == null) {
      throw reader.senseless();
    } else if (event == null) {
      player.step(digit);
    } else {
      player.play(event, reader);
    }
  }

  private void beginFlight(LogReader reader) throws LogReader.End {
    int line = reader.place();
    int index = fingerprints.indexOf(ByteBuffer.wrap(reader.bytes(Integer.BYTES)).getInt());
    if (index < 0) {
      String names =
          strategies.stream().map(LoadedStrategy::name).collect(Collectors.joining(" or "));
      throw new LogReader.End(
          ("the log at line " + line + " was not made by " + names + " as it is now.")
              + " Use the strategy that was on the robot, with the same speeds, cell size and contest;"
              + " only its comments, layout and names may differ");
    }
    Layout layout = reader.layout();
    LoadedStrategy strategy = strategies.get(index);
    // The log's maze holds, since firmware can set another than the file declares.
    TracedStrategy traced =
        compiled.computeIfAbsent(
            index,
            any ->
                StrategyCompiler.trace(
                    strategy.plan().with(Arena.UNDECLARED), strategy.strategy()));
    player = new FlightPlayer(strategy, traced.watch(layout), line);
  }

  private void endFlight() {
    if (player != null) {
      Optional<Flight> flight = player.flight();
      player = null;
      hasFlights |= flight.isPresent();
      flight.ifPresent(flights);
    }
  }
}
