package org.micromouse.runtime.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;

/** Drawings in other programs' signs, written here without the product's help. */
class AnyDrawingTest {
  private static final int SEEDS =
      Integer.parseInt(System.getenv().getOrDefault("MOUSE_SEEDS", "30"));

  /** Each has a post, a wall and a gap across, and a wall and a gap upright. */
  private static final List<List<String>> STYLES =
      List.of(
          List.of("+", "---", "   ", "|", " "),
          List.of("o", "-", " ", "|", " "),
          List.of("+", "-----", "     ", "|", " "),
          List.of("+", "___", "   ", "|", " "),
          List.of("+", "==", "  ", "!", " "),
          List.of("+", "###", "   ", "#", " "),
          List.of(".", "---", "   ", "|", " "),
          List.of("*", "---", "   ", "|", " "),
          List.of("┼", "───", "   ", "│", " "),
          List.of("╬", "══", "  ", "║", " "),
          List.of("*", "*", " ", "*", " "),
          List.of("#", "###", "   ", "#", " "),
          List.of("#", "#", ".", "#", "."),
          List.of("X", "X", " ", "X", " "),
          List.of("X", "X", "O", "X", "O"),
          List.of("⬛", "⬛", "⬜", "⬛", "⬜"),
          List.of("██", "██", "  ", "██", "  "),
          List.of(" ", "__", "..", "|", "."),
          List.of(" ", "---", "   ", "|", " "));

  private static final List<UnaryOperator<List<String>>> QUOTINGS =
      List.of(
          lines -> lines,
          lines -> around("", "    ", lines, "", ""),
          lines -> around("You wrote:", "> ", lines, "", "Thanks"),
          lines -> around("/* final", " * ", lines, "", " */"),
          lines -> around("", "// ", lines, "", "int x;"),
          lines -> around("maze = [", "    \"", lines, "\",", "]"),
          lines -> around("String maze =", "  \"", lines, "\\n\" +", "  \"\";"),
          lines -> around("", "puts('", lines, "');", ""),
          lines -> around("", "12:00:01.250 -> ", lines, "", "12:00:02.000 -> done"),
          lines -> List.of("{\"maze\": [\"" + String.join("\", \"", lines) + "\"]}"),
          lines -> List.of("{\"maze\": \"" + String.join("\\n", lines) + "\"}"));

  private static List<String> around(
      String above, String left, List<String> lines, String right, String below) {
    var all = new ArrayList<>(List.of(above));
    lines.forEach(line -> all.add(left + line + right));
    all.add(below);
    return all;
  }

  private static List<String> draw(Maze maze, List<String> style) {
    var lines = new ArrayList<String>();
    int width = maze.layout().width();
    for (int y = maze.layout().height() - 1; y >= -1; y--) {
      var posts = new StringBuilder(style.get(0));
      var row = new StringBuilder(style.get(3));
      for (int x = 0; x < width; x++) {
        posts
            .append(style.get(y < 0 || maze.hasWall(x, y, Heading.NORTH) ? 1 : 2))
            .append(style.get(0));
        String floor = style.get(2).matches("[O⬜]") ? style.get(2) : " ";
        String mark = maze.layout().goal().contains(new Cell(x, y)) ? "G" : floor;
        row.append(" ".repeat(style.get(1).length() - 1)).append(mark);
        row.append(style.get(y < 0 || maze.hasWall(x, y, Heading.EAST) ? 3 : 4));
      }
      lines.addAll(y < 0 ? List.of(posts.toString()) : List.of(posts.toString(), row.toString()));
    }
    return lines;
  }

  private static Maze anyMaze(Random random) {
    int width = 4 + random.nextInt(13);
    int height = 4 + random.nextInt(13);
    var goal = List.of(new Cell(1 + random.nextInt(width - 1), random.nextInt(height)));
    return MazeGenerator.generate(Layout.of(width, height).withGoal(goal), random.nextInt(1000));
  }

  private static MazeFile parse(String text) throws IOException {
    return MazeFiles.parse("m", text);
  }

  @Test
  void anySignsInAnyQuotingGiveTheMaze() {
    var random = new Random(1);
    for (int round = 0; round < 1 + SEEDS / 30; round++) {
      for (var style : STYLES) {
        for (var quoting : QUOTINGS) {
          var maze = anyMaze(random);
          var text = String.join("\n", quoting.apply(draw(maze, style)));
          assertThat(outcome(text)).as(text).isEqualTo(maze + "[]");
        }
      }
    }
  }

  private static String outcome(String text) {
    try {
      var file = MazeFiles.parse("m", text);
      return file.maze().toString() + file.warnings();
    } catch (MazeFormatException refusal) {
      return refusal.getMessage();
    }
  }

  @Test
  void aLostLineOrSignIsNamedByItsLine() {
    var random = new Random(2);
    for (int round = 0; round < 20 * SEEDS; round++) {
      var maze = anyMaze(random);
      var lines = draw(maze, STYLES.get(random.nextInt(STYLES.size() - 2)));
      int at = 1 + random.nextInt(lines.size() - 2);
      switch (random.nextInt(3)) {
        case 0 -> lines.remove(at);
        case 1 -> lines.subList(at + 2, lines.size()).clear();
        default -> lines.set(at, new StringBuilder(lines.get(at)).deleteCharAt(3).toString());
      }
      var text = String.join("\n", QUOTINGS.get(random.nextInt(QUOTINGS.size() - 2)).apply(lines));
      var outcome = outcome(text);
      if (!outcome.equals(maze + "[]")) {
        assertThat(outcome).as(text).matches("m:\\d+: .*");
        assertThat(at < 9 || !outcome.contains("no maze found")).as(text).isTrue();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        " _ _ _\n|   | |\n| |_  |\n|_|_ _|",
        "_______\n|   | |\n| |_  |\n|_|___|",
        "|   | |\n| |_  |\n|_|_ _|",
        " ___ ___ ___\n|       |   |\n|       |   |\n|   |       |\n|   |___    |\n|   |       |\n|___|___ ___|",
        "┌───────┬───┐\n│       │   │\n│   ╷   ╵   │\n│   │       │\n│   ├───╴   │\n│   │       │\n└───┴───────┘",
        "+-------+---+\n|       |   |\n|   +   +   |\n|   |       |\n|   +---+   |\n|   |       |\n+---+-------+",
        "+ - + - + - +\n|       |   |\n+   +   +   +\n|   |       |\n+   + - +   +\n|   |       |\n+ - + - + - +",
        "   +-+-+-+\n 2 |   | |\n   + + + +\n 1 | |   |\n   + +-+ +\n 0 | |   |\n   +-+-+-+\n    0 1 2",
        "+-+-+-+\n|\u00a0  ｜ |\n+ + + +\n| |   |\n+ +-+ +\n\u001b[31m|\u001b[0m |   |\n+-+-+-+",
        "+----+----+----+\n|         |    |\n| 1       |    |\n+    +    +    +\n|    |         |\n|    | G       |\n+    +----+    +\n|    |         |\n| S  |         |\n+----+----+----+",
        " ___ ___ ___\n|       |   |\n|  2    |   |\n|       |   |\n|   |       |\n|   | 0     |\n|   |___    |\n|   |       |\n|   |       |\n|___|___ ___|",
        "char m[7][7] = {{'#','#','#','#','#','#','#'},{'#',' ',' ',' ','#',' ','#'},{'#',' ','#',' ','#',' ','#'},\n{'#',' ','#',' ',' ',' ','#'},{'#',' ','#','#','#',' ','#'},{'#',' ','#',' ',' ',' ','#'},{'#','#','#','#','#','#','#'}};",
        "1111111\n1000101\n1010101\n1010001\n1011101\n1010001\n1111111",
        "[[1,1,1,1,1,1,1],[1,0,0,0,1,0,1],[1,0,1,0,1,0,1],[1,0,1,0,0,0,1],[1,0,1,1,1,0,1],[1,0,1,0,0,0,1],[1,1,1,1,1,1,1]]",
        "# # # # # # #\n#       #   #\n#   #   #   #\n#   #       #\n#   # # #   #\n#   #       #\n# # # # # # #"
      })
  void otherWaysToDrawOneMaze(String text) throws IOException {
    var maze =
        Maze.builder(Layout.of(3, 3))
            .close(0, 0, Heading.EAST)
            .close(0, 1, Heading.EAST)
            .close(1, 2, Heading.EAST)
            .close(1, 0, Heading.NORTH)
            .build();
    assertThat(parse(text).maze()).isEqualTo(maze);
  }

  @Test
  void aGapAnywhereInTheNorthWallIsNamed() {
    var random = new Random(3);
    var wrong = new ArrayList<String>();
    for (var style : STYLES) {
      var maze = MazeGenerator.generate(5 + random.nextInt(4), 6, random.nextInt(1000));
      for (int x = 0; x < maze.layout().width(); x++) {
        var lines = draw(maze, style);
        int from = style.get(0).length() + x * (style.get(0) + style.get(1)).length();
        lines.set(
            0,
            new StringBuilder(lines.get(0))
                .replace(from, from + style.get(1).length(), style.get(2))
                .toString());
        var outcome = outcome(String.join("\n", lines));
        if (!outcome.matches("m:\\d+: .*outer wall.*")) {
          wrong.add(lines.get(0) + " " + outcome);
        }
      }
    }
    assertThat(wrong).isEmpty();
  }

  @Test
  void withoutPostsARowIsNotTakenForALostLineOfThem() {
    var text =
        " --- --- ---\n|           |\n|   |       |\n\n|       |   |\n ---\n|   |       |\n --- --- ---";
    assertThat(outcome(text)).isEqualTo("m:3: expected a line of posts here, between two rows");
  }

  @Test
  void aQuotedDrawingWithoutItsTopIsPointedOut() {
    assertThat(outcome("go\n> |   |       |\n> +   +---+   +\n> |   |       |\n> +---+---+---+"))
        .startsWith("m:3: no maze found: this line looks like the inside of a drawing");
  }

  @Test
  void aRobotsPrintedMapKeepsItsUnknownEdges() throws IOException {
    var file =
        parse(
            "o---o---o---o\n|  2:  1:  2|\no···o###o···o\n|  1   0:  1|\no   o···o···o\n|  2|  1:  2|\no---o---o---o");
    assertThat(file.maze().toString())
        .isEqualTo(
            "+---+---+---+\n|   .   .   |\n+ . + . + . +\n|     G .   |\n+   + . + . +\n| S |   .   |\n+---+---+---+\n");
    assertThat(file.maze().hasWall(1, 1, Heading.EAST)).isTrue();
    var edited = file.maze().toBuilder().open(1, 1, Heading.EAST).build();
    assertThat(MazeFile.of("edited", edited).warnings())
        .singleElement()
        .asString()
        .contains("unknown edges");
    assertThat(file.warnings())
        .extracting(MazeWarning::message)
        .containsExactly(
            "m:2: warning: 9 edges that nobody recorded (':', '·', '#') count as walls",
            "m:2: note: numbers, arrows and trails in the cells are ignored");
  }

  @Test
  void aDrawnRouteLeavesTheWallsAsTheyAre() throws IOException {
    var maze = MazeGenerator.generate(9, 7, 3);
    var route = MazeDrawing.of(maze).route(Cell.ORIGIN, MazeRoutes.route(maze).orElseThrow());
    assertThat(parse(route.text()).maze()).isEqualTo(maze);
  }

  @Test
  void aStrangeMarkIsTheGoalOnlyIfNothingSpeaksAgainstIt() throws IOException {
    var text = "+-+-+-+\n|    2|\n+ + + +\n|     |\n+-+-+-+";
    var marked = parse(text.replace('2', '@'));
    assertThat(marked.maze().layout().goal()).containsExactly(new Cell(2, 1));
    assertThat(marked.warnings())
        .singleElement()
        .asString()
        .contains("'@' is taken to mark the goal");
    var mouse = parse(text.replace('2', 'M'));
    assertThat(mouse.assumed().goal()).isTrue();
    assertThat(mouse.warnings()).singleElement().asString().contains("'M' in a cell is ignored");
    assertThat(parse(text.replace("+ + + +", "+ G + +")).maze().layout().goal())
        .containsExactlyInAnyOrderElementsOf(Layout.box(Cell.ORIGIN, new Cell(1, 1)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#########\n#       #\n# Hello #\n#       #\n#########",
        "/********\n *      *\n *      *\n *      *\n ********/",
        "+------+------+\n| name | time |\n+------+------+\n| Ann  | 9.1  |\n+------+------+",
        "| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |"
      })
  void bannersAndTablesAreNoMazes(String text) throws IOException {
    assertThatThrownBy(() -> parse(text)).hasMessageContaining("no maze found");
    var maze = MazeGenerator.generate(5, 5, 1);
    assertThat(outcome(text + "\n" + maze + text)).isEqualTo(maze + "[]");
  }
}
