package org.micromouse.runtime.sim;

import java.util.OptionalDouble;
import org.micromouse.runtime.motion.MotionModel;

/**
 * How long a robot would take over a run, and what it would score; less is better.
 *
 * @param searchSeconds all the time outside sprints
 * @param sprintSeconds the last sprint; empty if there was none
 * @param fullSprintSeconds the last sprint from start to goal; empty if there was none
 * @param fastestRun the least seconds from start to goal; empty if none ended within 10 minutes
 * @param apec the best score by APEC's rules of 2009; empty if no run ended within 7 minutes
 * @param mms the score in the mms simulator, which does not depend on the robot
 */
public record Score(
    double searchSeconds,
    OptionalDouble sprintSeconds,
    OptionalDouble fullSprintSeconds,
    OptionalDouble fastestRun,
    OptionalDouble apec,
    double mms) {

  /** Goes through the run's moves twice, which takes microseconds. */
  public static Score of(RunResult run, MotionModel model) {
    return new Timekeeper(run.layout(), model).score(run, MmsScore.of(run));
  }
}
