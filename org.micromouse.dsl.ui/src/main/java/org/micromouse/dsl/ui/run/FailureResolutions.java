package org.micromouse.dsl.ui.run;

import java.util.List;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.micromouse.dsl.diagnostic.FailingMaze;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.builder.Markers;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFiles;
import org.micromouse.runtime.maze.MazeFormatException;

/** Offers to show the maze that a {@code fails-on-maze} problem or a failed test comes with. */
public final class FailureResolutions implements IMarkerResolutionGenerator2 {
  /** Shows the maze as soon as such a problem is selected. */
  static void showIfSelected(ISelection selection) {
    if (selection instanceof IStructuredSelection rows && rows.size() == 1) {
      IMarker marker = Adapters.adapt(rows.getFirstElement(), IMarker.class);
      if (marker != null && hasMaze(marker)) {
        new Show().run(marker);
      }
    }
  }

  @Override
  public boolean hasResolutions(IMarker marker) {
    return hasMaze(marker);
  }

  private static boolean hasMaze(IMarker marker) {
    return !marker.getAttribute(Markers.MAZE, "").isEmpty();
  }

  @Override
  public IMarkerResolution[] getResolutions(IMarker marker) {
    return hasResolutions(marker) ? new IMarkerResolution[] {new Show()} : new IMarkerResolution[0];
  }

  private static final class Show implements IMarkerResolution {
    @Override
    public String getLabel() {
      return "Show the failing maze";
    }

    @Override
    public void run(IMarker marker) {
      try {
        Maze maze = MazeFiles.parse(getLabel(), marker.getAttribute(Markers.MAZE, "")).maze();
        List<Integer> switches =
            marker
                .getAttribute(Markers.SWITCHES, "")
                .chars()
                .mapToObj(digit -> digit - '0')
                .toList();
        FailingMaze failure =
            new FailingMaze(marker.getAttribute(Markers.STRATEGY, ""), maze, switches);
        MazeView.showFailure(Locations.of(marker.getResource()), failure);
      } catch (MazeFormatException damaged) {
        Plugin.log().error("A problem's maze is damaged.", damaged);
      }
    }
  }
}
