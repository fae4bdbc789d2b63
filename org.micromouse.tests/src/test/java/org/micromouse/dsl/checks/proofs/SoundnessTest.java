package org.micromouse.dsl.checks.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.dsl.diagnostic.Claim;
import org.micromouse.dsl.frontend.Depth;
import org.micromouse.dsl.plan.StrategyPlan;
import org.micromouse.dsl.plan.Usage;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.QuickestTime;
import org.micromouse.runtime.sim.RunResult;
import org.micromouse.testing.AllMazes;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.RandomStrategies;
import org.micromouse.testing.StudentStrategies;

/**
 * A false {@code proved} is the worst fault there can be, so what is proved is tried by brute
 * force.
 */
class SoundnessTest {
  private static final int SEEDS =
      Integer.parseInt(System.getenv().getOrDefault("MOUSE_SEEDS", "30"));
  private static final List<Maze> MAZES = mazes();

  /** Every maze of up to six cells, all of 3x3 with two goals, and random ones up to 32x32. */
  private static List<Maze> mazes() {
    var random = new Random(13);
    var mazes = new ArrayList<Maze>();
    for (var size :
        List.of(new Cell(1, 1), new Cell(1, 2), new Cell(3, 1), new Cell(2, 2), new Cell(3, 2))) {
      var cells = Layout.box(Cell.ORIGIN, new Cell(size.x() - 1, size.y() - 1));
      for (var start : cells) {
        for (var goal : cells) {
          var other = cells.get(random.nextInt(cells.size()));
          for (var goals : List.of(List.of(goal), List.of(goal, other))) {
            var heading = Heading.of(random.nextInt(4));
            mazes.addAll(AllMazes.solvable(new Layout(size.x(), size.y(), start, heading, goals)));
          }
        }
      }
    }
    mazes.addAll(
        AllMazes.solvable(Layout.of(3, 3).withGoal(List.of(new Cell(2, 1), new Cell(1, 2)))));
    for (int i = 0; i < 150; i++) {
      int side = i < 140 ? 7 : 32;
      var layout =
          RandomMazes.layout(random, 2 + random.nextInt(side - 1), 2 + random.nextInt(side - 1));
      for (int k = side == 7 ? 5 : 1; k >= 0; k--) {
        mazes.add(
            k == 0
                ? MazeGenerator.generate(layout, i)
                : RandomMazes.walls(random, layout, 0.09 * k));
      }
    }
    mazes.removeIf(maze -> !MazeRoutes.isSolvable(maze));
    return mazes;
  }

  @Test
  void noStudentStrategyThatIsProvedFailsAnywhere() {
    var programs =
        IntStream.range(0, 10 * SEEDS).mapToObj(seed -> new StudentStrategies(seed).program());

    assertThat(countProved(programs)).isGreaterThan(SEEDS);
  }

  @Test
  void noRandomStrategyThatIsProvedFailsAnywhere() {
    var programs =
        IntStream.range(0, 3 * SEEDS)
            .mapToObj(seed -> new RandomStrategies(seed).withNumbersBelow(5).program());

    assertThat(countProved(programs)).isPositive();
  }

  @Test
  void noMutantOfASoundStrategyIsProvedAndFails() throws IOException {
    var sound = new ArrayList<String>();
    for (var file : Cases.in("holds")) {
      sound.add(Files.readString(file));
    }
    for (var example : List.of("prover", "racer", "flood-completion")) {
      sound.add(Files.readString(Project.example(example)));
    }
    int count = 5 * SEEDS;
    var mutants =
        IntStream.range(0, count)
            .mapToObj(seed -> new StudentStrategies(seed).mutant(sound.get(seed % sound.size())));

    assertThat(countProved(mutants.distinct()))
        .as("some mutants hold and some do not")
        .isBetween(count / 10, count * 3 / 4);
  }

  private static int countProved(Stream<String> programs) {
    return (int) programs.parallel().filter(SoundnessTest::isProvedAndHolds).count();
  }

  private static boolean isProvedAndHolds(String program) {
    var plan = Programs.analyse(program, Depth.NAMES).plan();
    if (plan.isEmpty()) {
      return false;
    }
    var strategy = plan.get().strategies().get(0);
    var argument = new Argument(plan.get(), strategy, 4_000_000, () -> false);
    if (argument.obstacle(Claim.SOLVES).isPresent()) {
      return false;
    }
    boolean isBest = argument.obstacle(Claim.SHORTEST).isEmpty();
    var simulator = StrategyCompiler.compile(plan.get(), strategy).newSimulator();
    boolean plans = new Usage(plan.get(), strategy.actions()).needsRobot();
    // Planning is slow, so a strategy with a quickest route meets every eighth maze.
    for (int i = 0; i < MAZES.size(); i += plans ? 8 : 1) {
      var maze = MAZES.get(i);
      var run = simulator.run(maze);
      if (!run.finished() || (isBest && !isBest(run, maze, strategy))) {
        throw new AssertionError(
            run.summary() + "\n" + maze + program + argument.reason(Claim.SOLVES));
      }
    }
    return true;
  }

  private static boolean isBest(RunResult run, Maze maze, StrategyPlan strategy) {
    return run.timedRun()
        .filter(
            timed ->
                timed.route().isPresent()
                    ? timed.route().get().ticks()
                        == QuickestTime.ticks(maze, timed.robotOr(strategy.robot().robot()))
                            .getAsInt()
                    : timed.moves().length() == MazeRoutes.shortest(maze).getAsInt())
        .isPresent();
  }
}
