package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.services.LoadService;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.runtime.backend.serial.SerialFailure;
import org.micromouse.runtime.backend.serial.SerialLine;
import org.micromouse.runtime.backend.serial.SerialRobot;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.strategy.Strategy;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.MazeMisfit;
import org.micromouse.runtime.sim.Recorder;
import org.micromouse.runtime.sim.RunResult;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code mouse drive}. */
@Command(name = "drive", description = "Steer a robot over a serial port.")
final class DriveCommand implements Callable<Integer> {
  private static final int MAX_TIMEOUT = 3600;

  @Spec private CommandSpec spec;
  @Mixin private StrategyFile file;
  @Mixin private RobotOption robotOption;

  @Option(
      names = "--port",
      required = true,
      paramLabel = "PORT",
      description = "Such as /dev/ttyUSB0 or COM3.")
  private String port;

  @Option(names = "--baud", paramLabel = "N", description = "The line's speed (default: 115200).")
  private int baud = 115_200;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "How long an answer may take, plus a second for each cell driven (default: 5).")
  private double timeout = 5;

  @Option(
      names = "--boot-time",
      paramLabel = "SECONDS",
      description = "How long the robot is left to start after the port is opened (default: 2).")
  private double bootTime = 2;

  @Option(
      names = "--map",
      paramLabel = "FILE",
      description =
          "Start with the map in this file, if it exists, and keep the map there (default: a new file beside the strategy).")
  private @Nullable Path mapPath;

  @Override
  public Integer call() throws ServiceException {
    if (baud <= 0 || !(timeout > 0 && timeout <= MAX_TIMEOUT)) {
      throw CommandFailure.badInput(
          "--baud and --timeout must be above 0, and --timeout at most " + MAX_TIMEOUT + ".");
    }
    if (!(bootTime >= 0 && bootTime <= MAX_TIMEOUT)) {
      throw CommandFailure.badInput("--boot-time must be from 0 to " + MAX_TIMEOUT + ".");
    }
    LoadedStrategy loaded = file.one(robotOption.choice());
    Function<Layout, Strategy> compiled = LoadService.forBackend(loaded);
    PrintWriter log = new PrintWriter(spec.commandLine().getErr(), true);
    try (SerialLine line = SerialLine.open(port, baud, seconds(bootTime))) {
      SerialRobot robot = new SerialRobot(line, seconds(timeout), log::println);
      Mouse mouse = new Mouse(compiled.apply(robot.layout()));
      log.println(loaded.arena().describe(mouse.layout()));
      return drive(mouse, robot, log);
    } catch (SerialFailure | MazeMisfit problem) {
      throw CommandFailure.badInput("Cannot start: " + sentence(problem));
    }
  }

  private int drive(Mouse mouse, SerialRobot robot, PrintWriter log) {
    MapFile map =
        new MapFile(mapPath == null ? MapFile.freeNameBeside(file.path()) : mapPath, log::println);

    map.restore(mouse);
    map.saveFirst(mouse);
    log.println("The map is kept in " + map.path() + ".");
    try {
      robot.awaitStart();
      RunResult result = Recorder.run(mouse, robot, (moving, move) -> map.save(moving));
      spec.commandLine().getOut().println(result.summary());
      return map.saveLast(mouse) && result.finished() ? ExitStatus.OK : ExitStatus.FAILED;
    } catch (SerialFailure problem) {
      log.println("Stopped: " + sentence(problem));
      if (map.saveLast(mouse)) {
        log.println("To go on from the start with what the mouse knows, add --map " + map.path());
      }
      return ExitStatus.FAILED;
    }
  }

  private static Duration seconds(double seconds) {
    return Duration.ofMillis((long) (seconds * 1000));
  }

  private static String sentence(RuntimeException problem) {
    String message = String.valueOf(problem.getMessage());
    return message.endsWith("?") ? message : message + ".";
  }
}
