package org.micromouse.dsl.services;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.util.CancelIndicator;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.compiler.TracedStrategy;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.RobotPlan;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.runtime.backend.serial.SerialFailure;
import org.micromouse.runtime.backend.serial.SerialLine;
import org.micromouse.runtime.backend.serial.SerialRobot;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.grid.MazeMisfit;
import org.micromouse.runtime.sim.Recorder;
import org.micromouse.runtime.sim.RunResult;

/** Steers a robot over a serial port, and keeps its map on disk as it grows. */
public final class DriveService {
  /**
   * The line to the robot.
   *
   * @param timeout how long an answer may take, besides a second for each cell driven
   * @param bootTime how long the robot is left to start after the port is opened
   */
  public record Connection(String port, int baud, Duration timeout, Duration bootTime) {
    public static final int USUAL_BAUD = 115_200;
    public static final int USUAL_TIMEOUT_SECONDS = 5;
    public static final int USUAL_BOOT_SECONDS = 2;
  }

  /**
   * How a drive ended.
   *
   * @param run empty if it was cut short
   * @param map where the map is, unless it could not be saved
   */
  public record Result(Optional<RunResult> run, Optional<Path> map) {}

  /** Follows a drive. It is called between the robot's moves, so it must be quick. */
  public interface Watcher extends CancelIndicator {
    /** What the user should know or do. */
    void tell(String sentence);

    /** Each decision, before it is driven. */
    default void decided(Frame frame) {}

    @Override
    default boolean isCanceled() {
      return false;
    }
  }

  private DriveService() {}

  /**
   * Returns when the run has ended, the line has failed or the watcher has cancelled.
   *
   * @param map the map to start with, if the file exists; empty for a new file beside the strategy
   * @throws RequestException if the robot has not moved
   */
  public static Result drive(
      LoadedStrategy loaded, Connection to, Optional<Path> map, Watcher watcher)
      throws RequestException {
    List<String> robots = loaded.strategy().robots().stream().map(RobotPlan::name).toList();
    try (SerialLine line = SerialLine.open(to.port(), to.baud(), to.bootTime())) {
      line.stopWhen(watcher::isCanceled);
      SerialRobot robot = new SerialRobot(line, to.timeout(), robots, watcher::tell);
      Arena declared = loaded.arena();
      Arena arena = new Arena(declared.size(), declared.start(), robot.goal().or(declared::goal));
      TracedStrategy traced = StrategyCompiler.trace(loaded.plan().with(arena), loaded.strategy());
      TracedStrategy.Watched strategy = traced.watch(robot.layout());
      Mouse mouse = new Mouse(strategy.instance());
      watcher.tell(arena.describe(mouse.layout()));
      LogFile log = new LogFile(map.orElse(loaded.plan().file()), watcher::tell);
      mouse.record(log);
      MapFile file =
          new MapFile(
              map.orElseGet(() -> MapFile.freeNameBeside(loaded.plan().file())), watcher::tell);
      file.restore(mouse);
      file.saveFirst(mouse);
      watcher.tell(
          "The map is kept in " + file.path() + ", and the flight log in " + log.path() + ".");
      Optional<RunResult> run = Optional.empty();
      try {
        robot.awaitStart();
        run =
            Optional.of(
                Recorder.run(
                    mouse,
                    robot,
                    (moving, move) -> {
                      file.save(moving);
                      strategy.frames().apply(moving, move).forEach(watcher::decided);
                    }));
      } catch (SerialFailure problem) {
        watcher.tell("Stopped: " + sentence(problem));
      }
      return new Result(run, file.saveLast(mouse) ? Optional.of(file.path()) : Optional.empty());
    } catch (SerialFailure | MazeMisfit problem) {
      throw new RequestException("Cannot start: " + sentence(problem));
    }
  }

  private static String sentence(RuntimeException problem) {
    String message = String.valueOf(problem.getMessage());
    return message.endsWith("?") ? message : message + ".";
  }
}
