package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.testing.Cli.mouse;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.Maze;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.motion.MotionOracle;
import org.micromouse.runtime.motion.Setting;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.RandomMazes;
import org.micromouse.testing.RandomStrategies;

/** All that {@code mouse run} and {@code mouse compare} say of a run is true of the maze. */
class TrueClaimsTest {
  private static final int SEEDS =
      Integer.parseInt(System.getenv().getOrDefault("MOUSE_SEEDS", "30"));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.04})
  void aRefereeWhoKnowsTheMazeAgreesWithEveryField(double misread) throws IOException {
    Map<String, Maze> mazes = new HashMap<>();
    for (var maze : RandomMazes.any(21, 60, 5)) {
      mazes.put(write("mazes/" + mazes.size() + ".txt", maze).toString(), maze);
    }
    List<String> programs = new ArrayList<>();
    for (var example : List.of("flood", "centre", "prover", "racer", "flood-completion")) {
      programs.add(Files.readString(Project.example(example)));
    }
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new RandomStrategies(seed).withNumbersBelow(5);
      programs.add((seed % 3 == 0 ? random.withQuickestRoutes() : random).program());
    }
    var seen = new HashSet<String>();
    for (int seed = 0; seed < programs.size(); seed++) {
      var program = programs.get(seed);
      var strategy = Programs.plan(program).strategies().get(0);
      var robot = strategy.robot().robot();
      var oracle = new MotionOracle(robot.with(Setting.CELL_SIZE, robot.cellSizeIn(5, 5)));
      var file = write("s.mouse", program);
      var mishaps = List.of("--misread", misread, "--pick-up", misread / 4, "--seed", seed);
      for (var run : json("run", file, folder.resolve("mazes"), mishaps)) {
        var maze = mazes.get(run.get("maze").getAsString());
        try {
          new Referee(maze, oracle, strategy, run, misread > 0).check();
        } catch (AssertionError wrong) {
          throw new AssertionError(wrong.getMessage() + "\n" + run + "\n" + maze + program, wrong);
        }
        seen.addAll(List.of(run.get("outcome").getAsString(), run.get("proof").getAsString()));
      }
    }
    assertThat(seen).contains("finished", "missed-goal", "none", "shortest", "quickest");
    assertThat(seen)
        .containsAll(misread > 0 ? List.of("gave-up", "mistaken") : List.of("no-route"));
  }

  @ParameterizedTest
  @CsvSource({"flood, 5, 3", "centre, 4, 2"})
  void whatASprintFindsOutDoesNotProveThatSprint(String example, int moves, int shortest) {
    var run =
        mouse("run", Project.example(example), input("proved-but-longer-" + example + ".txt"));

    assertThat(run.out())
        .contains("sprint  " + moves + " moves")
        .contains("not proved, and the shortest route has " + shortest + " moves");
  }

  @Test
  void aStrategyThatNeverReachesTheGoalFailsInRunTestAndCompare() throws IOException {
    var maze = write("maze.txt", MazeGenerator.generate(16, 16, 1));
    var program = Files.readString(input("finished-without-goal.mouse"));
    var file =
        write("s.mouse", program + "test \"t\" { strategy Half on \"maze.txt\" ends finished }");
    var expected = write("e.mouse", Files.readString(file).replace("finished", "missed-goal"));

    for (var call :
        List.of(mouse("run", file, maze), mouse("test", file), mouse("compare", file, maze))) {
      assertThat(call.status()).isOne();
      assertThat(call.out()).contains("missed-goal");
    }
    assertThat(mouse("test", expected).status()).isZero();
  }

  @Test
  void aMissingSprintDoesNotPassForAShortOne() throws IOException {
    write("maze.txt", MazeGenerator.generate(6, 6, 1));
    var file =
        write(
            "s.mouse",
            """
            strategy S { explore by rightHand until at goal }
            test "t" { strategy S on "maze.txt" ends finished with sprint moves <= 99 }
            """);

    assertThat(mouse("test", file).out()).contains("there is no sprint from the start to the goal");
  }

  @Test
  void goingToUnvisitedCellsEndsInTheFirstOfThem() throws IOException {
    for (var maze : RandomMazes.solvable(3, 30, 7)) {
      var run = json("run", input("go-to-unvisited.mouse"), write("m.txt", maze), List.of()).get(0);

      assertThat(run.get("outcome").getAsString()).isEqualTo("finished");
      var cell = maze.layout().start();
      var visited = new HashSet<>(List.of(cell));
      for (var phase : run.getAsJsonArray("phases")) {
        var moves = phase.getAsJsonObject().get("moves").getAsString();
        if (phase.getAsJsonObject().get("text").getAsString().equals("go to unvisited")) {
          assertThat(moves).isNotEmpty();
          for (int i = 0; i < moves.length(); i++) {
            cell = cell.next(Heading.ofLetter(moves.charAt(i)));
            assertThat(visited.add(cell)).isEqualTo(i == moves.length() - 1);
          }
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "proved, undecided, '', shortest",
    "quickestProved, quickestUndecided, by quickest route, quickest"
  })
  void goingToUndecidedCellsProvesTheRoute(String fact, String cells, String route, String proof)
      throws IOException {
    var file =
        write(
            "s.mouse",
            "strategy S { repeat until %s { go to %s } go to start sprint to goal %s }"
                .formatted(fact, cells, route));
    int count = 0;
    for (var maze : RandomMazes.solvable(4, 40, 8)) {
      write("mazes/" + count++ + ".txt", maze);
    }

    assertThat(json("run", file, folder.resolve("mazes"), List.of()))
        .hasSize(count)
        .allMatch(run -> run.get("proof").getAsString().equals(proof));
  }

  @Test
  void sprintingHomeHidesNoSearch() throws IOException {
    var maze = write("maze.txt", MazeGenerator.generate(16, 16, 2));
    var file = input("sprint-home-hides-search.mouse");

    assertThat(json("compare", file, maze, List.of("--by", "search-moves")))
        .hasSize(2)
        .allMatch(row -> row.get("rank").getAsInt() == 1);
  }

  @Test
  void everyReportOfSecondsNamesTheSizeOfACell() throws IOException {
    var racer = Project.example("racer");
    var large = write("mazes/large.txt", MazeGenerator.generate(17, 5, 1));
    var small = write("mazes/small.txt", MazeGenerator.generate(16, 5, 1));
    var given =
        write(
            "given.mouse",
            Files.readString(racer).replace("for middling", "for big")
                + "robot big like middling { cellSize = 180 }");

    assertThat(mouse("run", racer, large).out()).contains("robot middling, 90 mm cells");
    assertThat(mouse("run", racer, small).out()).contains("robot middling, 180 mm cells");
    assertThat(mouse("run", racer, large, small).out())
        .containsPattern("(?s)cell mm.* 90\\R.* 180\\R");
    assertThat(mouse("compare", racer, large, small).out()).contains("90 and 180 mm cells");
    assertThat(mouse("compare", racer, given, large).out()).contains("cell mm");
    assertThat(json("run", racer, large, List.of("--cell-size", 180)).get(0).get("searchSeconds"))
        .isEqualTo(json("run", given, large, List.of()).get(0).get("searchSeconds"))
        .isNotEqualTo(json("run", racer, large, List.of()).get(0).get("searchSeconds"));
    assertThat(mouse("run", racer, large, "--cell-size", 9).err()).contains("50 to 500 mm");
  }

  @Test
  void aSprintsSecondsNameTheRobotThatDroveIt() throws IOException {
    var bold =
        write(
            "bold.mouse",
            "strategy Bold { explore by rightHand until at goal go to start sprint to goal for top }");
    var maze = write("maze.txt", MazeGenerator.generate(5, 5, 1));

    assertThat(mouse("run", bold, maze).out())
        .containsPattern("sprint .* s for top;")
        .contains("robot middling where no other is named");
  }

  @Test
  void aRunSaysWhatWasAssumed() throws IOException {
    var flood = Project.example("flood");
    var marked = write("marked.txt", MazeGenerator.generate(5, 5, 1));
    var bare = write("bare.txt", Files.readString(marked).replaceAll("[SG]", " "));
    var both = "no start or goal is marked, so (0,0) heading north and the centre are assumed";

    assertThat(mouse("run", flood, marked).out()).doesNotContain("assumed");
    assertThat(mouse("run", flood, bare).out()).contains(both);
    assertThat(mouse("run", flood, bare, marked).out()).contains("In 1 maze " + both);
    assertThat(mouse("compare", flood, bare, marked).out()).contains("In 1 maze " + both);
    assertThat(mouse("run", flood, bare, "--start", "0,0").out()).contains("no goal is marked");
    var run = json("run", flood, bare, List.of("--goal", "4,4")).get(0);
    assertThat(run.get("startAssumed").getAsBoolean()).isTrue();
    assertThat(run.get("goalAssumed").getAsBoolean()).isFalse();
  }

  private static List<JsonObject> json(String command, Path file, Path mazes, List<?> options) {
    var words = new ArrayList<Object>(List.of(command, file, mazes, "--format", "json"));
    words.addAll(options);
    var call = mouse(words.toArray());
    assertThat(call.status()).as(call.err()).isLessThan(2);
    return call.out().lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
  }

  private static Path input(String name) {
    return Project.ROOT.resolve("org.micromouse.tests/src/test/resources/runs").resolve(name);
  }

  private Path write(String name, Maze maze) throws IOException {
    return write(name, maze.toString());
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
