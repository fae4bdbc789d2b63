package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.testing.Cli.mouse;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.testing.Cli;
import org.micromouse.testing.Project;

class ProveCommandTest {
  private static final Path FLOOD = Project.example("flood");

  @TempDir Path folder;

  private static List<JsonObject> lines(Cli call) {
    return call.out().lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
  }

  @Test
  void jsonHasALineForEachStrategyAndClaim() {
    var call =
        mouse("prove", FLOOD, Project.example("wall-follower"), "--format=json", "--effort=0.1");

    assertThat(call.status()).isOne();
    assertThat(lines(call))
        .map(
            line ->
                Stream.of("strategy", "claim", "verdict")
                        .map(it -> line.get(it).getAsString())
                        .toList()
                    + " "
                    + line.has("maze"))
        .containsExactly(
            "[Flood, solves, proved] false",
            "[Flood, shortest, fails] true",
            "[WallFollower, solves, fails] true",
            "[WallFollower, shortest, fails] true");
    assertThat(lines(call).get(0).get("file").getAsString()).isEqualTo(FLOOD.toString());
    assertThat(lines(call).get(0).get("reason").getAsString())
        .contains("enters a new cell or goes down `toGoal`");
  }

  @Test
  void theWorstMazeIsWorseThanAnyContestsAndIsSavedWithTheOthers() {
    var call = mouse("prove", FLOOD, "--save-mazes", folder);
    var worst =
        lines(mouse("run", FLOOD, folder.resolve("Flood-worst.txt"), "--format=json")).get(0);

    assertThat(call.status()).as("a sprint that is not the shortest is no failure").isZero();
    assertThat(worst.get("searchMoves").getAsInt())
        .as("502 in the worst contest maze")
        .isGreaterThan(502);
    assertThat(call.out())
        .contains("worst maze found: " + worst.get("searchMoves") + " search moves in 16x16");
    assertThat(mouse("run", FLOOD, folder.resolve("Flood-shortest.txt")).out())
        .contains("not proved");
  }

  @Test
  void anUndecidedStrategyIsNeverSaidToHaveNoProblems() throws IOException {
    var file =
        Files.writeString(
            folder.resolve("level.mouse"),
            "contour g = flood to goal strategy S { search by prefer g <= here(g) until at goal }");

    var check = mouse("check", file);

    assertThat(check.status()).isZero();
    assertThat(check.out()).contains(": note: ", "[undecided]");
    assertThat(check.err()).contains("1 undecided").doesNotContain("no problems");
    assertThat(mouse("check", FLOOD, "--format=json").out()).isEmpty();
  }

  @Test
  void badInputGetsAMessage() throws IOException {
    var broken = Files.writeString(folder.resolve("broken.mouse"), "strategy S { serch }");

    assertThat(mouse("prove", broken).status()).isOne();
    assertThat(mouse("prove", broken).err()).contains("broken.mouse:1:");
    assertThat(mouse("prove", FLOOD, "--effort=0").err()).contains("--effort takes");
    assertThat(mouse("prove", Project.example("textbook-tests")).err()).contains("no strategy");
  }
}
