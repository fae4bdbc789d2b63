package org.micromouse.dsl.cli;

import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.micromouse.dsl.report.Wording;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.MazeDrawing;
import org.micromouse.runtime.maze.MazeFile;
import org.micromouse.runtime.maze.MazeRoutes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code mouse maze show}. */
@Command(name = "show", description = "Draws mazes, with their size and shortest route.")
final class MazeShowCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Mixin private MazeListing mazes;

  @Option(names = "--route", description = "Mark a shortest route.")
  private boolean route;

  @Option(names = "--contour", description = "Number the cells, from 1 in the goal.")
  private boolean contour;

  @Override
  public Integer call() {
    int unreadable = mazes.forEach(spec.commandLine().getErr(), this::show);
    return unreadable > 0 ? ExitStatus.BAD_INPUT : ExitStatus.OK;
  }

  private void show(MazeFile file) {
    file.warnings().forEach(warning -> spec.commandLine().getErr().println(warning.message()));
    Layout layout = file.maze().layout();
    Optional<String> moves = MazeRoutes.route(file.maze());
    MazeDrawing drawing = MazeDrawing.of(file.maze());
    if (route) {
      drawing.route(layout.start(), moves.orElse(""));
    }
    if (contour) {
      int[] distances = MazeRoutes.distances(file.maze(), layout.goal());
      drawing.labels(
          cell -> {
            int distance = distances[cell.y() * layout.width() + cell.x()];
            return distance == MazeRoutes.NONE ? "" : Integer.toString(distance + 1);
          });
    }
    String known = file.maze().hasUnknownEdges() ? "known route" : "route";
    String summary =
        moves
            .map(letters -> "shortest " + known + " " + Wording.count(letters.length(), "move"))
            .orElse(
                "no "
                    + known
                    + MazeArguments.noRouteHint(file).map(hint -> ": " + hint).orElse(""));
    PrintWriter out = spec.commandLine().getOut();
    out.print(drawing.text());
    out.println(file.name() + ": " + layout.width() + "x" + layout.height() + ", " + summary);
  }
}
