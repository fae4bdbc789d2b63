package org.micromouse.runtime.maze;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.testing.ContestMazes;
import org.micromouse.testing.RandomMazes;

class MazeFormatsTest {
  private static final Maze THREE_BY_TWO =
      Maze.builder(Layout.of(3, 2)).close(0, 0, Heading.EAST).close(1, 1, Heading.EAST).build();

  private static final Map<String, UnaryOperator<String>> AS_PEOPLE_SAVE =
      Map.of(
          "CRLF", text -> text.replace("\n", "\r\n"),
          "CR", text -> text.replace("\n", "\r"),
          "byte-order mark", text -> "\uFEFF" + text,
          "no final newline", String::stripTrailing,
          "trailing blanks", text -> text.replace("\n", " \t\n"),
          "indentation", text -> text.indent(3),
          "uneven indentation", text -> text.replace("\n", "\n\t"),
          "blank lines", text -> "\n\n" + text.replace("\n", "\n \n"),
          "title and notes",
              text ->
                  "2024 全国决赛 {final}\n2024 05 17 10 30\n=====\n"
                      + text
                      + "| who | time |\n1. only S to G\n2024\n",
          "lower case", text -> text.toLowerCase(Locale.ROOT));

  private static Maze parse(String text) throws IOException {
    return MazeFiles.parse("m", text).maze();
  }

  @Test
  void everyTextFormatGivesTheSameWalls() throws IOException {
    assertThat(
            List.of(
                parse("+---+---+---+\n|       |   |\n+   +   +   +\n|   |       |\n+---+---+---+"),
                parse("o--o--o--o\n|     |  |\no  o  o  o\n|  |     |\no--o--o--o"),
                parse("+-+-+-+\n|   | |\n+ + + +\n| |   |\n+-+-+-+"),
                parse(
                    """
                    x y n e s w
                    2\t1\t1\t1\t0\t1
                    0 0 0 1 1 1
                    0  1  1  0  0  1
                    1,0,0,0,1,1
                    1 1 1 1 0 0 # a note
                    2 0 0 1 1 0
                    """)))
        .containsOnly(THREE_BY_TWO);
  }

  @Test
  void bytesRunColumnByColumn() {
    var bytes = MazeFormat.BINARY.write(Maze.builder(Layout.CLASSIC).build());
    assertThat(new int[] {bytes[0], bytes[1], bytes[15], bytes[16], bytes[255]})
        .containsExactly(4 + 8, 8, 1 + 8, 4, 1 + 2);
  }

  @Test
  void marksGiveStartHeadingAndGoal() throws IOException {
    var file = MazeFiles.parse("m", "+---+---+\n| g  s< |\n+   +   +\n|     G |\n+---+---+");
    var goal = List.of(new Cell(1, 0), new Cell(0, 1));
    assertThat(file.maze().layout())
        .isEqualTo(new Layout(2, 2, new Cell(1, 1), Heading.WEST, goal));
    assertThat(file.assumed().goal()).isFalse();
  }

  @Test
  void unrecordedEdgesCountAsWallsWithAWarning() throws IOException {
    var file = MazeFiles.parse("m", "+---+---+\n|   .   |\n+ . +   +\n|       |\n+---+---+");
    assertThat(file.maze().walls(0, 1)).isEqualTo(15);
    assertThat(file.warnings())
        .extracting(MazeWarning::message)
        .containsExactly("m:2: warning: 2 edges that nobody recorded ('.') count as walls");
  }

  @ParameterizedTest
  @EnumSource(names = {"DRAWING", "COMPACT", "NUM", "C"})
  void readsFilesAsPeopleSaveThem(MazeFormat format) throws IOException {
    var maze = MazeGenerator.generate(16, 16, 4);
    var clean = new String(format.write(maze), UTF_8);
    for (var variant : AS_PEOPLE_SAVE.entrySet()) {
      var file = MazeFiles.parse("m", variant.getValue().apply(clean));
      assertThat(file.maze()).as(variant.getKey()).isEqualTo(maze);
      assertThat(file.format()).hasValue(format);
      assertThat(file.warnings()).isEmpty();
    }
    var legacyTitle = ("迷宫\n" + clean).getBytes(Charset.forName("GBK"));
    assertThat(MazeFiles.parse("m", legacyTitle).maze()).isEqualTo(maze);
  }

  @Test
  void numbersMayComeInAnyOrder() throws IOException {
    var maze = MazeGenerator.generate(9, 12, 1);
    var lines = new ArrayList<>(TableWriter.num(maze).lines().toList());
    Collections.shuffle(lines, new Random(1));
    assertThat(parse(String.join("\n", lines))).isEqualTo(maze);
  }

  @Test
  void anArrayMayHaveNestedBracesAndOtherCodeAroundIt() throws IOException {
    var maze = MazeGenerator.generate(32, 32, 1);
    var code =
        new StringBuilder("int f() { return 0x10; }\nchar dx[] = {0x0, 0x1};\nchar m[][32] = {");
    for (int x = 0; x < 32; x++) {
      code.append("\n{ // column ").append(x).append(", 0xFF }\n");
      for (int y = 0; y < 32; y++) {
        code.append("0x").append(Integer.toHexString(maze.walls(x, y))).append(", ");
      }
      code.append("},");
    }
    assertThat(parse(code + "};")).isEqualTo(maze);
  }

  @Test
  void theArrayWinsOverItsCommentWithAWarning() throws IOException {
    var maze = MazeGenerator.generate(16, 16, 1);
    var other = MazeGenerator.generate(16, 16, 2);
    var code = TableWriter.cArray(maze).replace(maze.toString(), other.toString());
    var file = MazeFiles.parse("m.c", code);
    assertThat(file.maze()).isEqualTo(maze);
    assertThat(file.warnings())
        .singleElement()
        .asString()
        .contains("maze 2 of the 2 in the file is read");
  }

  @Test
  void anArrayMayBeDecimalAfterOtherDecimalTables() throws IOException {
    var maze = MazeGenerator.generate(16, 16, 1);
    var code = new StringBuilder("/*\n" + MazeGenerator.generate(16, 16, 2) + "*/\n");
    code.append("char bits[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};\nchar m[] = {");
    for (int i = 0; i < 256; i++) {
      code.append(maze.walls(i / 16, i % 16)).append(", ");
    }

    assertThat(parse(code + "};")).isEqualTo(maze);
  }

  @ParameterizedTest
  @ValueSource(strings = {"// ", " * "})
  void aDrawingBehindCommentSignsStillGivesTheGoal(String margin) throws IOException {
    var maze = MazeGenerator.generate(Layout.CLASSIC.withGoal(List.of(new Cell(3, 9))), 1);
    var code = TableWriter.cArray(maze).replaceAll("(?m)^(?=[+|])", margin);

    assertThat(parse(code)).isEqualTo(maze);
  }

  @Test
  void aSecondArrayIsNotPassedOverInSilence() throws IOException {
    var maze = MazeGenerator.generate(16, 16, 1);
    var second = TableWriter.cArray(MazeGenerator.generate(16, 16, 2));

    var file = MazeFiles.parse("m", TableWriter.cArray(maze) + second.split("\\*/\n", -1)[2]);

    assertThat(file.maze()).isEqualTo(maze);
    assertThat(file.warnings())
        .extracting(MazeWarning::message)
        .containsExactly("m:2: warning: maze 1 of the 2 in the file is read; --nth picks another");
  }

  @Test
  void aDrawingHoldsEveryMaze() throws IOException {
    for (var maze : RandomMazes.any(1, 200, 64)) {
      assertThat(parse(maze.toString())).isEqualTo(maze);
    }
  }

  @ParameterizedTest
  @EnumSource
  void wallsRoundTripWhateverTheirDensity(MazeFormat format) throws IOException {
    var random = new Random(2);
    for (int tenths = 0; tenths <= 10; tenths++) {
      for (int side : new int[] {16, 32}) {
        var maze = RandomMazes.walls(random, Layout.of(side, side), tenths / 10.0);
        assertThat(MazeFiles.parse("m", format.write(maze)).maze()).isEqualTo(maze);
        assertThat(format.loss(maze)).isEmpty();
      }
    }
  }

  @Test
  void aFormatSaysWhatItWouldLose() {
    var corner = List.of(new Cell(15, 15));
    var maze = Maze.builder(Layout.CLASSIC.withGoal(corner)).build();
    var turned = maze.withLayout(Layout.CLASSIC.withStart(Cell.ORIGIN, Heading.EAST));
    assertThat(MazeFormat.NUM.loss(maze)).hasValue("the num format cannot hold this maze's goal");
    assertThat(MazeFormat.COMPACT.loss(turned).orElseThrow()).endsWith("this maze's start");
    assertThat(MazeFormat.C.loss(maze)).isEmpty();
    assertThat(MazeFormat.C.loss(THREE_BY_TWO).orElseThrow()).endsWith("not 3x2");
  }

  @Test
  void everyCollectedFileLoadsAndRoundTrips() throws IOException {
    var sources = MazeSource.list(ContestMazes.folder(), Placement.NONE);
    int mazes = 0;
    for (var source : sources) {
      if (!source.path().endsWith("expected.csv")) {
        var maze = source.read().orElseThrow().maze();
        var format = MazeFormat.values()[mazes++ % MazeFormat.values().length];
        if (format.holdsSize(maze.layout())) {
          var back = MazeFiles.parse("m", format.write(maze)).maze();
          assertThat(back.withLayout(maze.layout())).isEqualTo(maze);
          assertThat(format.loss(maze).isEmpty()).isEqualTo(back.equals(maze));
        }
      }
    }
    assertThat(mazes).isGreaterThan(ContestMazes.all().size());
  }

  @Test
  void twinsAgree() throws IOException {
    assertThat(List.of(sample("japan2007ef.maz"), sample("japan2007ef.c")))
        .containsOnly(sample("japan2007ef.txt"));
    assertThat(List.of(sample("three-by-two.maze"), sample("three-by-two.num")))
        .containsOnly(THREE_BY_TWO);
  }

  private static Maze sample(String name) throws IOException {
    return MazeFiles.read(ContestMazes.folder().resolve("formats").resolve(name)).maze();
  }

  @Test
  void aListOfOtherWallsBesideADrawingIsNotDroppedSilently() throws MazeFormatException {
    var drawing = "+---+---+\n| S   G |\n+---+---+\n";
    var same = "0 0 1 0 1 1\n1 0 1 1 1 0\n";
    var other = "0 0 1 1 1 1\n1 0 1 1 1 1\n";
    assertThat(MazeFiles.parse("m", drawing + same).warnings()).isEmpty();
    assertThat(MazeFiles.parse("m", drawing + other).warnings()).hasSize(1);
    assertThat(MazeFiles.parse("m", other + drawing).warnings()).hasSize(1);
  }
}
