package org.micromouse.runtime.sim;

import java.util.List;
import java.util.OptionalDouble;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.motion.Contest;
import org.micromouse.runtime.motion.MotionModel;
import org.micromouse.runtime.motion.Robot;

/**
 * How long a robot would take over a session, and what it would score; less is better.
 *
 * @param cellSize in mm, as the seconds assume it
 * @param searchSeconds all the time outside the timed run, with pauses and putting back
 * @param sprintSeconds the timed run from rest to rest; empty if there was none
 * @param runs each departure from the start, judged by the rules of the strategy's contest
 * @param contest the best score by those rules; this and the next two are empty if no run counts
 * @param fastestRun the least seconds between the gates of a run that counts
 * @param apec the best score of the same session by APEC's rules
 * @param mms the score in the mms simulator; empty unless the start and goal are those of mms
 */
public record Score(
    int cellSize,
    double searchSeconds,
    OptionalDouble sprintSeconds,
    List<ContestRun> runs,
    OptionalDouble contest,
    OptionalDouble fastestRun,
    OptionalDouble apec,
    OptionalDouble mms) {

  /** The library's {@code apec}. */
  public static final Contest APEC = new Contest(420, 5, 0, 10, 30, 2, 0);

  /** Whether the start and the goal are those of mms: (0,0) heading north, and the centre. */
  public static boolean mmsScores(Layout layout) {
    return layout.start().equals(Cell.ORIGIN)
        && layout.heading() == Heading.NORTH
        && layout.goal().equals(Layout.centre(layout.width(), layout.height()));
  }

  /**
   * Goes through the run's moves twice, which takes microseconds.
   *
   * @param robot drives all but the sprints that name their own
   */
  public static Score of(RunResult run, Robot robot) {
    Timekeeper timekeeper = new Timekeeper(run.layout(), robot, run.contest());
    long timedRun = 0;
    for (PhaseRun phase : run.phases()) {
      if (phase.restarted()) {
        timekeeper.putBack();
      }
      long ticks = timekeeper.follow(phase);
      timedRun = run.isTimedRun(phase) ? ticks : timedRun;
      if (phase.crashed()) {
        timekeeper.crash();
      }
    }
    timekeeper.stop();
    List<ContestRun> runs = timekeeper.judge.runs(run.contest());
    return new Score(
        timekeeper.cellSize(),
        MotionModel.seconds(timekeeper.ticks() - timedRun),
        run.timedRun().isPresent()
            ? OptionalDouble.of(MotionModel.seconds(timedRun))
            : OptionalDouble.empty(),
        runs,
        timekeeper.judge.score(run.contest()),
        Judge.best(runs, 0, 0),
        timekeeper.judge.score(APEC),
        MmsScore.of(run));
  }

  /** The whole session. */
  public double seconds() {
    return searchSeconds + sprintSeconds.orElse(0);
  }
}
