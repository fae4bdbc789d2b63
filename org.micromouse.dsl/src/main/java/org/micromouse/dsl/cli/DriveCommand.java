package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.services.DriveService;
import org.micromouse.dsl.services.DriveService.Connection;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.simulation.LoadedStrategy;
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
  private int baud = Connection.USUAL_BAUD;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "How long an answer may take, plus a second for each cell driven (default: 5).")
  private double timeout = Connection.USUAL_TIMEOUT_SECONDS;

  @Option(
      names = "--boot-time",
      paramLabel = "SECONDS",
      description = "How long the robot is left to start after the port is opened (default: 2).")
  private double bootTime = Connection.USUAL_BOOT_SECONDS;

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
    PrintWriter log = new PrintWriter(spec.commandLine().getErr(), true);
    Connection connection = new Connection(port, baud, seconds(timeout), seconds(bootTime));
    DriveService.Result result =
        DriveService.drive(loaded, connection, Optional.ofNullable(mapPath), log::println);
    result
        .run()
        .ifPresentOrElse(
            run -> spec.commandLine().getOut().println(run.summary()),
            () ->
                result
                    .map()
                    .ifPresent(
                        map ->
                            log.println(
                                "To go on from the start with what the mouse knows, add --map "
                                    + map)));
    boolean isWell =
        result.map().isPresent() && result.run().filter(RunResult::finished).isPresent();
    return isWell ? ExitStatus.OK : ExitStatus.FAILED;
  }

  private static Duration seconds(double seconds) {
    return Duration.ofMillis((long) (seconds * 1000));
  }
}
