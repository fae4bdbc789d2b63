package org.micromouse.dsl.ui.run;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.micromouse.dsl.compiler.Decider;
import org.micromouse.dsl.compiler.Frame;
import org.micromouse.dsl.compiler.Replay;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.plan.Plan;
import org.micromouse.dsl.plan.Rule;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.report.Wording;
import org.micromouse.dsl.ui.Refusal;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeFormatException;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.motion.MotionModel;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.runtime.sim.Score;

/**
 * A run that is ready to be watched.
 *
 * @param deciders for each frame, the text that decided it, inmost first
 */
record Run(Replay replay, List<List<Decider>> deciders, Trail trail, String figures) {
  static Run of(Plan plan, StrategyPlan strategy, MazeChoice choice, IProgressMonitor monitor)
      throws Refusal {
    Replay replay;
    try {
      Maze maze = choice.load(plan.arena());
      replay =
          StrategyCompiler.trace(plan, strategy).replay(maze, Faults.NONE, monitor::isCanceled);
    } catch (MazeFormatException unreadable) {
      throw new Refusal(String.valueOf(unreadable.getMessage()));
    } catch (IllegalArgumentException misfit) {
      throw new Refusal(choice.label() + ": " + misfit.getMessage());
    }
    List<List<Decider>> deciders =
        replay.frames().stream().map(frame -> Decider.of(plan, frame)).toList();
    return new Run(replay, deciders, new Trail(replay.frames()), figures(replay, strategy));
  }

  Frame frame(int step) {
    return replay.frames().get(step);
  }

  int lastStep() {
    return replay.frames().size() - 1;
  }

  /** The names of the rules that decided a step. */
  Stream<String> rulesAt(int step) {
    return deciders.get(step).stream().flatMap(decider -> decider.rule().stream()).map(Rule::name);
  }

  /** The names of the rules that decided any step. */
  List<String> rules() {
    return IntStream.rangeClosed(0, lastStep())
        .boxed()
        .flatMap(this::rulesAt)
        .distinct()
        .sorted()
        .toList();
  }

  private static String figures(Replay replay, StrategyPlan strategy) {
    RunResult result = replay.result();
    Score score = Score.of(result, new MotionModel(strategy.robot().robot()));
    Layout layout = result.layout();
    StringBuilder text = new StringBuilder();
    text.append("Search: ")
        .append(leg(result.searchMoves(), result.searchTurns(), score.searchSeconds()));
    text.append("; saw ").append(result.cellsVisited()).append(" of ");
    text.append(Wording.count(layout.width() * layout.height(), "cell")).append(".\n");
    if (score.sprintSeconds().isPresent()) {
      double seconds = score.sprintSeconds().getAsDouble();
      text.append("Sprint: ")
          .append(leg(result.sprintMoves(), result.sprintTurns(), seconds))
          .append("; ");
    } else {
      text.append("No sprint; ");
    }
    OptionalInt shortest = MazeRoutes.shortest(replay.maze());
    text.append(
        shortest.isEmpty() ? "the maze has no route" : "the shortest is " + shortest.getAsInt());
    return text.append(result.proved() ? ", proved." : ".").toString();
  }

  private static String leg(int moves, int turns, double seconds) {
    return Wording.count(moves, "move")
        + ", "
        + Wording.count(turns, "turn")
        + ", "
        + Wording.decimal(seconds, 1)
        + " s";
  }
}
