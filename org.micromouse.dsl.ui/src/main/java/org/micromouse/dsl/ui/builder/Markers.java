package org.micromouse.dsl.ui.builder;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.micromouse.dsl.diagnostic.Code;
import org.micromouse.dsl.diagnostic.Diagnostic;
import org.micromouse.dsl.diagnostic.FailingMaze;
import org.micromouse.dsl.plan.Origin;
import org.micromouse.dsl.ui.Locations;
import org.micromouse.dsl.ui.Plugin;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.runtime.maze.MazeDrawing;

/** The entries that this plugin puts in the Problems view. */
public final class Markers {
  /** A diagnostic of the language. An open editor shows its own, live ones instead. */
  public static final String PROBLEM = Plugin.ID + ".problem";

  /** Code that could not be generated or written. */
  public static final String OUTPUT = Plugin.ID + ".outputProblem";

  public static final String TEST_FAILURE = Plugin.ID + ".testFailure";

  /** The attribute of a {@link #PROBLEM} that holds its {@link Code#id}. */
  public static final String CODE = "code";

  /** The attribute of a {@link #PROBLEM} that is true if it has a quick fix. */
  public static final String FIXABLE = "fixable";

  /** The attributes of a {@code fails-on-maze} problem: the strategy's name and the drawn maze. */
  public static final String STRATEGY = "strategy";

  public static final String MAZE = "maze";

  /** The switches that were on in that run, a digit for each. */
  public static final String SWITCHES = "switches";

  private Markers() {}

  /** Marks a stretch of the file, or the file as a whole if the stretch is in another. */
  public static IMarker add(IFile file, String type, int severity, Origin origin, String message)
      throws CoreException {
    Map<String, Object> attributes = new HashMap<>();
    attributes.put(IMarker.SEVERITY, severity);
    attributes.put(IMarker.MESSAGE, Widgets.plain(message));
    if (origin.file().equals(Locations.of(file))) {
      attributes.put(IMarker.LINE_NUMBER, origin.line());
      attributes.put(IMarker.CHAR_START, origin.offset());
      attributes.put(IMarker.CHAR_END, origin.offset() + origin.length());
    }
    return file.createMarker(type, attributes);
  }

  static void add(IFile file, Diagnostic diagnostic) throws CoreException {
    int severity =
        switch (diagnostic.code().severity()) {
          case ERROR -> IMarker.SEVERITY_ERROR;
          case WARNING -> IMarker.SEVERITY_WARNING;
          case NOTE -> IMarker.SEVERITY_INFO;
        };
    IMarker marker = add(file, PROBLEM, severity, diagnostic.origin(), diagnostic.message());
    marker.setAttribute(CODE, diagnostic.code().id());
    marker.setAttribute(FIXABLE, !diagnostic.fixes().isEmpty());
    attach(marker, diagnostic.failingMaze());
  }

  /** Lets the marker's quick fix show a run. */
  public static void attach(IMarker marker, Optional<FailingMaze> run) throws CoreException {
    if (run.isPresent()) {
      marker.setAttribute(STRATEGY, run.get().strategy());
      marker.setAttribute(MAZE, MazeDrawing.of(run.get().maze()).text());
      marker.setAttribute(
          SWITCHES, String.join("", run.get().switches().stream().map(String::valueOf).toList()));
    }
  }

  static void clearBuildMarkers(IResource resource) throws CoreException {
    resource.deleteMarkers(PROBLEM, false, IResource.DEPTH_INFINITE);
    resource.deleteMarkers(OUTPUT, false, IResource.DEPTH_INFINITE);
  }
}
