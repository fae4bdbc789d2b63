package org.micromouse.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.testing.Cli.mouse;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.dsl.compiler.StrategyCompiler;
import org.micromouse.runtime.engine.Driver;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.runtime.maze.MazeRoutes;
import org.micromouse.runtime.sim.Faults;
import org.micromouse.runtime.sim.Score;
import org.micromouse.runtime.sim.SimulatedRobot;
import org.micromouse.testing.ContestMazes;
import org.micromouse.testing.Programs;
import org.micromouse.testing.Project;
import org.micromouse.testing.Strategies;

/** The page that a team takes to a final, through the command line. */
class ContestExampleTest {
  private static final Path EXAMPLE = Project.example("contest");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"safe", "beginner"})
  void scoresOnEveryContestMazeWithinTheTimeAndTheRuns(String robot) throws IOException {
    var plan = Programs.plan(EXAMPLE);
    var written = plan.strategies().get(0);
    var strategy = robot.equals("safe") ? written : written.withRobot(plan.robot(robot));
    var simulator = StrategyCompiler.compile(plan, strategy).newSimulator();
    for (var entry : ContestMazes.all()) {
      if (MazeRoutes.isSolvable(entry.maze())) {
        var score = Score.of(simulator.run(entry.maze()), strategy.robot().robot());

        assertThat(score.contest()).as("%s", entry).isPresent();
        assertThat(score.seconds()).as("%s", entry).isLessThan(600);
        assertThat(score.runs()).as("%s", entry).hasSizeLessThanOrEqualTo(5);
      }
    }
  }

  @Test
  void beatsItselfAlwaysSafeAndAlwaysBold() throws IOException {
    var text = Files.readString(EXAMPLE);
    var sprints = "goal( for \\w+)? by quickest";
    var safe =
        Files.writeString(
            folder.resolve("safe.mouse"), text.replaceAll(sprints, "goal for safe by quickest"));
    var bold =
        Files.writeString(
            folder.resolve("bold.mouse"), text.replaceAll(sprints, "goal for bold by quickest"));

    var rows =
        json(mouse("compare", EXAMPLE, safe, bold, mazes(100, 16), "--format", "json").out());

    assertThat(rows.get(0).get("file").getAsString()).isEqualTo(EXAMPLE.toString());
    assertThat(rows.get(0).get("rankedBy").getAsString()).isEqualTo("contestScore");
    assertThat(rows.subList(1, 3)).allMatch(row -> row.get("real").getAsBoolean());
  }

  @Test
  void sprintsAtOnceFromAProvedMapAndDropsThatOfAnotherMaze() throws IOException {
    var mazes = mazes(2, 16);
    var maze = MazeGenerator.generate(16, 16, 0);
    var prover = new Mouse(Strategies.example("prover").create(maze.layout()));
    Driver.run(prover, new SimulatedRobot(maze, maze.layout(), Faults.NONE));
    var map = Files.write(folder.resolve("saved.mousemap"), prover.saveMap());

    var runs = json(mouse("run", EXAMPLE, mazes, "--map", map, "--format", "json").out());

    assertThat(
            runs.get(0)
                .getAsJsonArray("phases")
                .get(0)
                .getAsJsonObject()
                .get("phase")
                .getAsString())
        .isEqualTo("sprint");
    assertThat(runs)
        .extracting(run -> run.get("savedMap").getAsString())
        .containsExactly("kept", "discarded");
    assertThat(runs).allMatch(run -> run.get("outcome").getAsString().equals("finished"));
    assertThat(Files.readAllBytes(map)).isEqualTo(prover.saveMap());
  }

  @Test
  void sweepsArePickedOnHalfOfTheMazesAndJudgedOnTheRest() throws IOException {
    var file =
        Files.writeString(
            folder.resolve("s.mouse"),
            """
            const limit = 0
            const speed = 500
            robot ours like middling { topSpeed = speed }
            contest brief like ukmars { timeLimit = 25 }
            strategy S for ours {
              explore by leftHand until at goal
              explore by leftHand until seconds > limit
              go to start
              sprint to goal
            }
            """);
    var mazes = mazes(10, 8);
    var rows =
        json(
            mouse(
                    "compare",
                    file,
                    mazes,
                    "--contest",
                    "brief",
                    "--sweep",
                    "limit=0..20:10",
                    "--sweep",
                    "speed=500..1500:1000",
                    "--format",
                    "json")
                .out());
    var picked = rows.stream().filter(row -> row.get("picked").getAsBoolean()).toList();
    assertThat(rows).hasSize(6);
    assertThat(picked).hasSize(1);

    // The same values, written into the file and run by hand on every other maze.
    var values = picked.get(0).getAsJsonArray("sweptValues");
    Files.writeString(
        file,
        Files.readString(file)
            .replace("limit = 0", values.get(0).getAsString())
            .replace("speed = 500", values.get(1).getAsString()));
    var runs = json(mouse("run", file, mazes, "--contest", "brief", "--format", "json").out());
    long unscored =
        IntStream.of(1, 3, 5, 7, 9)
            .filter(i -> runs.get(i).get("contestScore").isJsonNull())
            .count();

    assertThat(picked.get(0).get("heldOutMazes").getAsInt()).isEqualTo(5);
    assertThat(picked.get(0).get("heldOutNoScore").getAsDouble()).isEqualTo(unscored / 5.0);
    assertThat(values.get(1).getAsString()).isEqualTo("speed=1500");
  }

  private Path mazes(int count, int side) throws IOException {
    var mazes = Files.createDirectory(folder.resolve("mazes"));
    for (int seed = 0; seed < count; seed++) {
      Files.writeString(
          mazes.resolve("%03d.txt".formatted(seed)),
          MazeGenerator.generate(side, side, seed).toString());
    }
    return mazes;
  }

  private static List<JsonObject> json(String lines) {
    return lines.lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
  }
}
