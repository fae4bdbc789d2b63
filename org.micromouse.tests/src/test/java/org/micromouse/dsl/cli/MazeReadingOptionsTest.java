package org.micromouse.dsl.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.micromouse.testing.Cli.mouse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.runtime.maze.MazeGenerator;
import org.micromouse.testing.Project;

/** What a file leaves open is said, and can be chosen, in every command that takes a maze. */
class MazeReadingOptionsTest {
  private static final Path FLOOD = Project.EXAMPLES.resolve("flood.mouse");
  private static final List<List<Object>> COMMANDS =
      List.of(
          List.of("maze", "show"),
          List.of("maze", "check"),
          List.of("maze", "convert"),
          List.of("run", FLOOD),
          List.of("run", FLOOD, "--format=csv"),
          List.of("compare", FLOOD, Project.EXAMPLES.resolve("prover.mouse")));

  /** Two corners of this 3x3 maze are dead ends. */
  private static final String TABLE = "11 9 3\n8 6 10\n14 13 6\n";

  /** A saved map of 2x2 cells: the start is visited, open to the north and walled to the east. */
  private static final byte[] MAP = {
    'M', 'M', 1, 2, 2, 0b1100, 0b1011, 0b0001, 0, 0b0001, 43, -128, -38, -43
  };

  @TempDir Path folder;

  private static String output(List<Object> command, Object... more) {
    var result = mouse(Stream.concat(command.stream(), Arrays.stream(more)).toArray());
    return result.out() + result.err();
  }

  @Test
  void aLayoutCanBeChosen() throws IOException {
    var file = Files.writeString(folder.resolve("table.txt"), TABLE);
    for (var command : COMMANDS) {
      assertThat(output(command, file)).contains("fits several layouts", "--layout rows-nw");
      assertThat(output(command, file, "--layout", "rows-nw"))
          .contains("note: the table is read row by row from the north-west")
          .doesNotContain("several");
    }
    assertThat(mouse("maze", "convert", file, "--to=compact", "--layout=nesw").out())
        .isEqualTo("+-+-+-+\n| |   |\n+ + + +\n|  G| |\n+ +-+ +\n|S|   |\n+-+-+-+\n");
    assertThat(mouse("maze", "show", file, "--layout=open").err())
        .contains("does not fit --layout open");
    assertThat(mouse("maze", "show", file, "--layout=up").err())
        .contains("--layout takes an order");
  }

  @Test
  void oneOfSeveralMazesCanBeChosen() throws IOException {
    var second = MazeGenerator.generate(6, 5, 2);
    var file =
        Files.writeString(
            folder.resolve("two.txt"), MazeGenerator.generate(5, 5, 1) + "second\n" + second);
    for (var command : COMMANDS) {
      assertThat(output(command, file))
          .contains(":1: warning: maze 1 of the 2 in the file is read");
      assertThat(output(command, folder.resolve("two.txt"), "--nth=2"))
          .contains(":13: note: maze 2 of the 2");
      assertThat(output(command, file, "--nth=3")).contains("the file holds 2 mazes");
    }
    assertThat(mouse("maze", "convert", file, "--nth=2").out()).isEqualTo(second.toString());
  }

  @Test
  void aSavedMapIsShownWithItsUnknownEdges() throws IOException {
    var file = Files.write(folder.resolve("flood.mousemap"), MAP);
    for (var command : COMMANDS) {
      assertThat(output(command, file, "--goal=0,1"))
          .contains(
              "warning: this is a saved map, not the whole maze: 2 of its 4 inner edges are unknown");
    }
    var drawing = "+---+---+\n| G .   |\n+   + . +\n| S |   |\n+---+---+\n";
    assertThat(mouse("maze", "convert", file, "--goal=0,1").out()).isEqualTo(drawing);
    assertThat(mouse("maze", "show", file, "--goal=1,1").out()).contains("2x2, no known route");

    Files.write(file, Arrays.copyOf(MAP, MAP.length - 1));
    assertThat(mouse("maze", "show", file).err()).contains("the saved map is damaged");
  }
}
