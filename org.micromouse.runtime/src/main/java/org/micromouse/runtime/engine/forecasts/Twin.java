package org.micromouse.runtime.engine.forecasts;

import org.micromouse.runtime.engine.map.Pose;

/**
 * A second mouse with the real one's strategy, which searches imagined mazes. It makes no forecasts
 * of its own, and its run ends before the next sprint.
 */
public interface Twin {
  /** In place of a number of cells: the run has ended. */
  int ENDED = -1;

  /** Takes on the state of the real mouse, which is in the middle of choosing a way. */
  void copyRealMouse();

  /** The way that the twin would choose now; not positive if there is none. */
  int intendedWay();

  /** Takes a way, whatever the rule says, and gives the cells of that move or {@link #ENDED}. */
  int take(int way);

  /** Takes readings, and gives the cells of the next move or {@link #ENDED}. */
  int step(int walls);

  Pose pose();

  /** Whether the search has ended without failing. */
  boolean hasFinished();
}
