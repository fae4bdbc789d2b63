package org.micromouse.dsl.ui.run;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.micromouse.dsl.frontend.Analysis;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.services.LoadService;
import org.micromouse.dsl.services.RobotChoice;
import org.micromouse.dsl.services.ServiceException;
import org.micromouse.dsl.simulation.LoadedStrategy;
import org.micromouse.dsl.ui.OpenBuffers;
import org.micromouse.dsl.ui.Widgets;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.sim.Preset;

/**
 * The answer to a {@link RunRequest}: the choices that its file offers, and a run or the reason for
 * none.
 *
 * @param request with the strategy and the maze that were taken
 * @param files if one of them changes, the request must be run again
 */
record RunResponse(
    RunRequest request,
    List<String> strategies,
    NearbyMazes mazes,
    Set<Path> files,
    Optional<DisplayedRun> run,
    String refusal) {

  /** Long work: compiles and runs. */
  static RunResponse of(RunRequest request, IProgressMonitor monitor) {
    Set<Path> files = new HashSet<>();
    NearbyMazes mazes = NearbyMazes.of(request.file());
    List<String> names = List.of();
    RunRequest taken = request;
    try {
      Analysis source = OpenBuffers.analyse(request.file(), Depth.EXACT, files, monitor);
      List<LoadedStrategy> strategies =
          LoadService.all(source, Optional.empty(), RobotChoice.AS_WRITTEN);
      names = strategies.stream().map(LoadedStrategy::name).toList();
      LoadedStrategy strategy = strategies.get(Math.max(0, names.indexOf(request.strategy())));
      MazeChoice maze =
          request
              .maze()
              .orElseGet(
                  () ->
                      firstThatFits(
                          Stream.concat(request.earlier().stream(), mazes.choices().stream()),
                          strategy));
      if (maze instanceof MazeChoice.Saved saved) {
        files.add(saved.file());
      } else if (maze instanceof MazeChoice.Unsaved unsaved) {
        files.add(unsaved.file());
      }
      taken = request.withStrategy(strategy.name()).withMaze(maze);
      DisplayedRun run =
          DisplayedRun.of(
              strategy.with(Preset.ofSwitches(maze.switches())),
              maze.load(strategy.arena()),
              monitor);
      return new RunResponse(taken, names, mazes, files, Optional.of(run), "");
    } catch (ServiceException | MazeFormatException refusal) {
      String reason =
          Widgets.plain(String.valueOf(refusal.getMessage()))
              .replace(request.file().toString(), String.valueOf(request.file().getFileName()));
      return new RunResponse(taken, names, mazes, files, Optional.empty(), reason);
    }
  }

  private static MazeChoice firstThatFits(Stream<MazeChoice> mazes, LoadedStrategy strategy) {
    return mazes
        .filter(maze -> fits(maze, strategy))
        .findFirst()
        .orElse(new MazeChoice.Generated(1));
  }

  private static boolean fits(MazeChoice maze, LoadedStrategy strategy) {
    try {
      return strategy.fits(maze.load(strategy.arena()).maze().layout());
    } catch (MazeFormatException unreadable) {
      return false;
    }
  }
}
