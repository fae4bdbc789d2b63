package org.micromouse.dsl.ui.run;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.plan.Arena;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.ui.Plans;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.MazeFormatException;

/**
 * What came of a request: the choices that its file offers, and a run or the reason for none.
 *
 * @param request with the strategy and the maze that were taken
 * @param files those whose change outdates the response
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
      Plan plan = Plans.of(request.file(), Depth.EXACT, files, monitor);
      List<StrategyPlan> strategies = Plans.strategies(plan);
      names = strategies.stream().map(StrategyPlan::name).toList();
      StrategyPlan strategy = strategies.get(Math.max(0, names.indexOf(request.strategy())));
      MazeChoice maze =
          request
              .maze()
              .orElseGet(
                  () ->
                      firstThatFits(
                          Stream.concat(request.earlier().stream(), mazes.choices().stream()),
                          plan.arena()));
      if (maze instanceof MazeChoice.Saved saved) {
        files.add(saved.file());
      }
      taken = request.withStrategy(strategy.name()).withMaze(maze);
      DisplayedRun run = DisplayedRun.of(plan, strategy, maze, monitor);
      return new RunResponse(taken, names, mazes, files, Optional.of(run), "");
    } catch (Refusal refusal) {
      String reason = String.valueOf(refusal.getMessage());
      return new RunResponse(taken, names, mazes, files, Optional.empty(), reason);
    }
  }

  private static MazeChoice firstThatFits(Stream<MazeChoice> mazes, Arena arena) {
    return mazes.filter(maze -> fits(maze, arena)).findFirst().orElse(new MazeChoice.Generated(1));
  }

  private static boolean fits(MazeChoice maze, Arena arena) {
    try {
      Layout layout = maze.load(arena).maze().layout();
      return arena.size().stream()
          .allMatch(new Arena.Size(layout.width(), layout.height())::equals);
    } catch (MazeFormatException unreadable) {
      return false;
    }
  }
}
