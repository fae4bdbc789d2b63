package org.micromouse.dsl.testing;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.micromouse.dsl.diagnostic.FailingMaze;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.plan.TestPlan;
import org.micromouse.runtime.maze.MazeWarning;

/**
 * How one {@code test} block went.
 *
 * @param warnings about the mazes that it ran on
 */
public record TestResult(
    TestPlan test, List<Failure> failures, List<MazeWarning> warnings, Duration time) {
  public boolean passed() {
    return failures.isEmpty();
  }

  /**
   * An expectation that does not hold, or cannot be tried.
   *
   * @param message expected against actual, on one line
   * @param detail more lines, such as a drawing of the run, or empty
   * @param run the strategy and maze, if a run went otherwise than expected
   */
  public record Failure(Origin origin, String message, String detail, Optional<FailingMaze> run) {
    static Failure of(Origin origin, String message) {
      return new Failure(origin, message, "", Optional.empty());
    }

    /** Such as {@code a.mouse:3:7: expected ...}, the form that editors can follow. */
    public String headline() {
      return origin.file() + ":" + origin.line() + ":" + origin.column() + ": " + message;
    }
  }
}
