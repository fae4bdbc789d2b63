package org.micromouse.dsl.flight;

import java.util.ArrayList;
import java.util.List;
import org.micromouse.dsl.replay.Frame;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Ways;
import org.micromouse.runtime.maze.Maze;

/**
 * What a real mouse did from one reset to the next.
 *
 * @param line where it begins in the capture
 * @param frames never empty
 */
public record Flight(
    int line,
    LoadedStrategy strategy,
    Layout layout,
    List<Frame> frames,
    List<Reading> readings,
    List<Remark> remarks) {

  /**
   * What the robot reported, and where the mouse believed that it was.
   *
   * @param frame the index of the first frame that came of it
   */
  public record Reading(int frame, Cell cell, Heading heading, int walls, int unread) {}

  /** Something that happened before the frame with this index, such as a crash. */
  public record Remark(int frame, String text) {}

  /** Each side that was read otherwise than a maze of the same size has it. */
  public List<Remark> wrongReadings(Maze truth) {
    List<Remark> wrong = new ArrayList<>();
    for (Reading reading : readings) {
      Cell cell = reading.cell();
      for (Direction side : Ways.sides(Ways.ANY & ~Ways.BACK & ~reading.unread())) {
        Heading toward = reading.heading().turned(side);
        boolean sawWall = (reading.walls() & side.bit()) != 0;
        if (sawWall != truth.hasWall(cell.x(), cell.y(), toward)
            && !truth.isUnknown(cell.x(), cell.y(), toward)) {
          String text =
              ("in " + cell + " heading " + reading.heading().word() + ", the " + side.word())
                  + (sawWall ? " sensor saw a wall that is not there" : " sensor missed a wall");
          wrong.add(new Remark(reading.frame(), text));
        }
      }
    }
    return wrong;
  }
}
