package org.micromouse.dsl.cli;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.eclipse.xtext.util.CancelIndicator;
import org.jspecify.annotations.Nullable;
import org.micromouse.dsl.flight.Flight;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.report.RunText;
import org.micromouse.dsl.report.Wording;
import org.micromouse.dsl.services.FlightService;
import org.micromouse.dsl.services.MazeException;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.Placement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code mouse replay}. */
@Command(name = "replay", description = "Explains each step that a real robot recorded.")
final class ReplayCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private StrategyFile file;

  @Parameters(
      index = "1",
      paramLabel = "LOG",
      description = "A flight log, or a serial capture with one in it.")
  private Path log;

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "MAZE",
      description = "The true maze, to find wrong readings.")
  private @Nullable Path maze;

  @Option(names = "--contours", description = "Show each flight's last map, with contour numbers.")
  private boolean contours;

  @Mixin private ReadingOptions reading;
  @Mixin private RobotOption robot;

  private int flights;

  @Override
  public Integer call() throws ServiceException {
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    List<LoadedStrategy> strategies = file.all(robot.choice());
    MazeFile truth = maze == null ? null : reading.read(maze, Placement.NONE);
    if (truth != null) {
      truth.warnings().forEach(warning -> err.println(warning.message()));
    }
    List<String> problems;
    try {
      problems =
          FlightService.replay(
              strategies, log, flight -> explain(flight, truth, out), CancelIndicator.NullImpl);
    } catch (CancellationException outputClosed) {
      return ExitStatus.OK;
    }
    problems.forEach(err::println);
    return problems.isEmpty() ? ExitStatus.OK : ExitStatus.FAILED;
  }

  private void explain(Flight flight, @Nullable MazeFile truth, PrintWriter out) {
    List<Flight.Remark> wrong;
    try {
      wrong = truth == null ? List.of() : FlightService.wrongReadings(flight, truth);
    } catch (MazeException misfit) {
      throw CommandFailure.badInput(String.valueOf(misfit.getMessage()));
    }
    out.print(flights == 0 ? "" : "\n");
    print(++flights, flight, wrong, out);
    if (truth != null) {
      out.println(verdict(wrong, truth));
    }
    if (out.checkError()) {
      throw new CancellationException();
    }
  }

  private void print(int number, Flight flight, List<Flight.Remark> wrong, PrintWriter out) {
    ListMultimap<Integer, String> remarks = ArrayListMultimap.create();
    flight.remarks().forEach(remark -> remarks.put(remark.frame(), remark.text()));
    wrong.forEach(remark -> remarks.put(remark.frame(), "wrong reading: " + remark.text()));
    out.println(
        ("Flight " + number + ", of " + flight.strategy().name() + ", from line " + flight.line())
            + (". " + Arena.of(flight.layout()).describe(flight.layout())));
    out.print(RunText.steps(flight.frames(), remarks));
    out.print(contours ? RunText.contours(flight.frames().get(flight.frames().size() - 1)) : "");
  }

  private static String verdict(List<Flight.Remark> wrong, MazeFile truth) {
    if (wrong.isEmpty()) {
      return "Every reading agrees with " + truth.name() + ".";
    }
    return ("The first wrong reading is at step " + (wrong.get(0).frame() + 1) + ": ")
        + (wrong.get(0).text() + ". The flight has ")
        + (Wording.count(wrong.size(), "wrong reading") + ".");
  }
}
