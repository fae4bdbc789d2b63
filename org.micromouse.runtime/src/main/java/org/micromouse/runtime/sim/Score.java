package org.micromouse.runtime.sim;

import java.util.OptionalDouble;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.motion.MotionModel;
import org.micromouse.runtime.motion.Robot;

/**
 * How long a robot would take over a run, and what it would score; less is better.
 *
 * @param cellSize in mm, as the seconds assume it
 * @param searchSeconds all the time outside the timed run
 * @param sprintSeconds the timed run; empty if there was none
 * @param fastestRun the least seconds from start to goal; empty if none ended within 10 minutes
 * @param apec the best score by APEC's rules of 2009; empty if no run ended within 7 minutes
 * @param mms the score in the mms simulator; empty unless the start and goal are those of mms
 */
public record Score(
    int cellSize,
    double searchSeconds,
    OptionalDouble sprintSeconds,
    OptionalDouble fastestRun,
    OptionalDouble apec,
    OptionalDouble mms) {

  /** Whether the start and the goal are those of mms: (0,0) heading north, and the centre. */
  public static boolean mmsScores(Layout layout) {
    return layout.equals(Layout.of(layout.width(), layout.height()));
  }

  /** Goes through the run's moves twice, which takes microseconds. */
  public static Score of(RunResult run, Robot robot) {
    Layout layout = run.layout();
    MotionModel model = new MotionModel(robot, layout.width(), layout.height());
    return new Timekeeper(layout, model).score(run, MmsScore.of(run));
  }
}
