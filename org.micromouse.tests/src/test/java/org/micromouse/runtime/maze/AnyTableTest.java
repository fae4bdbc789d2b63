package org.micromouse.runtime.maze;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.testing.RandomMazes;

class AnyTableTest {
  private static final int SEEDS =
      Integer.parseInt(System.getenv().getOrDefault("MOUSE_SEEDS", "30"));

  private static final Maze FIVE_BY_FOUR =
      RandomMazes.drawn(
          """
          +-+-+-+-+-+
          |   |     |
          + + +-+ + +
          | |   | | |
          + +-+ +-+ +
          | | |     |
          + + +-+-+ +
          | |       |
          +-+-+-+-+-+
          """);

  private static Maze anyMaze(Random random) {
    boolean classic = random.nextInt(4) == 0;
    int width = classic ? 16 : 5 + random.nextInt(10);
    return MazeGenerator.generate(
        width, classic ? 16 : 5 + random.nextInt(10), random.nextInt(100_000));
  }

  private static MazeFile parse(byte[] bytes, String... layout) throws MazeFormatException {
    return MazeFiles.parse("m", bytes, new ReadOptions(OptionalInt.empty(), List.of(layout)));
  }

  /** A slash stands for a line break. */
  private static MazeFile parse(String text) throws MazeFormatException {
    return parse(text.replace('/', '\n').getBytes(UTF_8));
  }

  /** Whether the numbers are also, one for one, those of another maze in the usual layout. */
  private static boolean isUsualFormOf(Maze other, RandomTable table) {
    boolean same =
        other.layout().width() == table.rows.size()
            && other.layout().height() == table.rows.get(0).size();
    for (int x = 0; same && x < other.layout().width(); x++) {
      for (int y = 0; y < other.layout().height(); y++) {
        same &= other.walls(x, y) == table.rows.get(x).get(y);
      }
    }
    return same;
  }

  @Test
  void noMazeInAnyLayoutIsMisread() throws IOException {
    var random = new Random(1);
    int read = 0;
    int rounds = 30 * SEEDS;
    for (int round = 0; round < rounds; round++) {
      var maze = anyMaze(random);
      var table = new RandomTable(maze, random);
      var bytes = table.write(round % RandomTable.FORMS);
      var text = table.order + "\n" + new String(bytes, ISO_8859_1);
      assertThat(parse(bytes, table.order, table.size).maze()).as(text).isEqualTo(maze);
      try {
        var file = parse(bytes);
        if (file.maze().equals(maze)) {
          read++;
          continue;
        }
        // No reader can tell such a file from a sound one of ours, unless its start looks wrong.
        assertThat(isUsualFormOf(file.maze(), table)).as(text).isTrue();
        if (file.maze().walls(0, 0) != 15 - Heading.NORTH.bit()) {
          assertThat(file.format()).as(text).isPresent();
          assertThat(file.warnings())
              .as(text)
              .singleElement()
              .asString()
              .contains("--layout " + table.order);
        }
      } catch (MazeFormatException doubt) {
        assertThat(doubt.getMessage())
            .as(text)
            .containsPattern(
                "fits several layouts.*--layout " + table.order + "|may be one maze or");
      }
    }
    assertThat(read).isGreaterThan(rounds / 4);
  }

  @Test
  void aDamagedTableIsNeverASoundMazeOfAnotherLayout() {
    var random = new Random(2);
    for (int round = 0; round < 20 * SEEDS; round++) {
      // Among fewer numbers a slip may leave no sign that they were a maze.
      var table =
          new RandomTable(
              MazeGenerator.generate(7 + random.nextInt(10), 7 + random.nextInt(10), round),
              random);
      var row = table.rows.get(1 + random.nextInt(table.rows.size() - 1));
      int at = random.nextInt(row.size());
      // Without an outer wall, a table that is cut along a line of openings is a sound maze.
      switch (random.nextInt(table.inner ? 2 : 3)) {
        case 0 -> row.set(at, row.get(at) ^ (1 + random.nextInt(15)));
        case 1 -> row.remove(at);
        default -> table.rows.remove(table.rows.size() - 1);
      }
      var bytes = table.write(round % RandomTable.FORMS);
      assertThatThrownBy(() -> parse(bytes), "%s", new String(bytes, ISO_8859_1))
          .as(new String(bytes, ISO_8859_1))
          .hasMessageMatching(
              ".*(disagree|outer wall is open|leaves out the outer wall|but found|do not fill|this row has|no line states|has no cell).*");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0/5/4/9 3 d 1 3/a c 3 e a/a b c 5 2/e c 5 5 6",
        "93D13/AC3EA/ABC52/EC556",
        "0 2 c 0 0/2 c 3 e 8/2 b c 5 0/2 8 1 1 0",
        "NW,NE,NSW,N,NE/EW,SW,NE,ESW,EW/EW,NEW,SW,NS,E/ESW,SW,NS,NS,ES",
        "[['ES','SW','E','ESW','SW'],['NS','NE','SW','N','NS'],['NS','S','NE','EW','NSW'],['N','NE','EW','EW','NW']]",
        "09030d01030a0c030e0a0a0b0c05020e0c050506",
        "row 3: 9 3 d 1 3/row 2: a c 3 e a/row 1: a b c 5 2/row 0: e c 5 5 6/battery: 7",
        "10:02:11.5 -> |9|3|d|1|3|/10:02:11.6 -> |a|c|3|e|a|/10:02:11.7 -> |a|b|c|5|2|/10:02:11.8 -> |e|c|5|5|6|",
        "byte[] m = {(byte) 9,3,13,1,3, (byte) 10,12,3,14,10, (byte) 10,11,12,5,2, (byte) 14,12,5,5,6};",
        "7, 3, 10, 10, 6/5, 13, 3, 10, 4/5, 3, 12, 7, 5/9, 12, 11, 8, 12",
        "\"9\";\"3\";\"13\";\"1\";\"3\";/10;12;3;14;10;/ /10;11;12;5;2;/14;12;5;5;6;/;;;;;",
        ",0,1,2,3,4/3,9,3,13,1,3/2,10,12,3,14,10/1,10,11,12,5,2/0,14,12,5,5,6",
        "9.0 3 1.3e+01 1 3/10 12 3 14 10 # a note/10 11 12 5 2/14 12 5 5 6/4 3",
        "1001 0011 1101 0001 0011/1010 1100 0011 1110 1010/1010 1011 1100 0101 0010/1110 1100 0101 0101 0110",
        "m = np.array([/(9, 3, 13, 1, 3), # north/(10, 12, 3, 14, 10),/(10, 11, 12, 5, 2),/(14, 12, 5, 5, 6)], dtype=int)",
        "struct maze m = {\"final\", 5, 4, {9,3,13,1,3, 10,12,3,14,10, 10,11,12,5,2, 14,12,5,5,6}};",
        "\5\4\11\3\15\1\3\12\14\3\16\12\12\13\14\5\2\16\14\5\5\6"
      })
  void otherWaysToWriteOneTable(String text) throws IOException {
    var file = parse(text);
    assertThat(file.maze()).isEqualTo(FIVE_BY_FOUR);
    assertThat(file.warnings()).singleElement().asString().contains("the table is read row by row");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          9 3 d 1 3/a c 3 e a/a b c 7 2/e c 5 5 6  # m:3: two cells disagree: (3,1) has a wall to the east, but (4,1) has none to the west (cells counted from (0,0), and read row by row from the north-west
          9 3 d 1 3/a c 3 e a/a b c 5/e c 5 5 6    # m:3: this row has 4 numbers, but the others have 5
          9 3 d 1 3/a c 3 e a/a b c 5 z/e c 5 5 6  # m:3: expected a number for a cell's walls, but found 'z'
          9 3 d 1 3/a c 3 e a/a b c 5 2/e c 1 1 6  # m:4: the south outer wall is open at (2,0) and 1 more: is the file cut short?
          0 2 c 0 0/2 c 3 e 8/2 b c 5 0/2 8 1 5 0  # m:4: the table leaves out the outer wall, but has one to the south of (3,0)
          0 2 c 0 0/2 c 3 e 8/2 b c 7 0/2 8 1 1 0  # m:3: two cells disagree: (3,1) has a wall to the east, but (4,1) has none
          NW,NE,NSW,N,NE/EW,SW,NE,ESW,EW/EW,NEW,SX,NS,E/ESW,SW,NS,NS,ES # m:3: expected some of the letters NESW for a cell's walls, but found 'SX'
          ,0,1,2,3,4/3,9,3,13,1,3/2,10,12,3,14,10/1,10,11,12,7,2/0,14,12,5,5,6 # m:4: two cells disagree: (3,1)
          1001 0011 1101 0001 0011/1010 1100 001 1110 1010/1010 1011 1100 0101 0010/1110 1100 0101 0101 0110 # m:2: two cells disagree: (3,2) has a wall to the west
          1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0    # m:1: no maze found
          """)
  void namesTheMistakeInATable(String text, String message) {
    assertThatThrownBy(() -> parse(text)).hasMessageStartingWith(message);
  }

  @Test
  void namesOfColumnsOrKeysSettleTheLayout() throws IOException {
    var random = new Random(3);
    for (int round = 0; round < SEEDS; round++) {
      var maze = anyMaze(random);
      var csv = new StringBuilder("note,left,bottom,col,right,row,top\n");
      var json = new StringBuilder("[");
      for (int y = 0; y < maze.layout().height(); y++) {
        for (int x = 0; x < maze.layout().width(); x++) {
          int walls = maze.walls(x, y);
          int row = maze.layout().height() - y;
          csv.append(
              "a cell,%d,%d,%d,%d,%d,%d\n"
                  .formatted(walls >> 3, walls >> 2 & 1, x + 1, walls >> 1 & 1, row, walls & 1));
          json.append(
              "{'wallW': %b, 'wallE': %b, 'wallN': %b, 'wallS': %b},"
                  .formatted(walls >= 8, (walls & 2) > 0, (walls & 1) > 0, (walls & 4) > 0));
        }
      }
      assertThat(parse(csv.toString()).maze()).isEqualTo(maze);
      assertThat(parse(json + "]").maze()).isEqualTo(maze);
    }
  }

  private static String list(String header, String format) {
    var text = new StringBuilder(header);
    for (int y = 0; y < 4; y++) {
      for (int x = 0; x < 5; x++) {
        int walls = FIVE_BY_FOUR.walls(x, y);
        text.append(
            format.formatted(
                x, y, walls >= 8, (walls & 2) > 0, (walls & 1) > 0, (walls & 4) > 0, walls));
      }
    }
    return text.toString();
  }

  @Test
  void aListOfCellsMayBeQuotedAndIsDamagedInItsOwnTerms() throws IOException {
    var text = list("x,y,left,right,top,bottom/", "%d,%d,%b,%b,%b,%b/");
    assertThat(parse(text.replaceAll("\\w+", "\"$0\"")).maze()).isEqualTo(FIVE_BY_FOUR);
    assertThatThrownBy(() -> parse(text.replace("/1,0,", "/NaN,0,")))
        .hasMessageStartingWith("m:3: no line states cell (1,0)");
    assertThatThrownBy(() -> parse(text.substring(0, text.indexOf("/0,3,"))))
        .hasMessageStartingWith(
            "m:12: the north outer wall is open at (0,2) and 3 more: is the file cut short?");
  }

  @Test
  void aListOfNumbersNamesItsBitsAndItsOddLine() throws IOException {
    var text = list("5 4/", "%d;%d;%7$d/");
    assertThat(parse(text).maze()).isEqualTo(FIVE_BY_FOUR);
    assertThat(parse(text).warnings())
        .singleElement()
        .asString()
        .contains(
            "by column and row from the south-west, with walls north 1, east 2, south 4, west 8");
    assertThatThrownBy(() -> parse(text.replace("/2;1;", "/2;1")))
        .hasMessageStartingWith("m:9: the list has no cell (2,1)");
  }

  @Test
  void anOptionSaysWhetherASetBitIsAnOpeningOrAnInnerWall() throws IOException {
    var bytes = "0 2 c 0 0\n2 c 3 e 8\n2 b c 5 0\n2 8 1 1 0".getBytes(UTF_8);
    assertThat(parse(bytes, "rows-nw", "inner").maze()).isEqualTo(FIVE_BY_FOUR);
    assertThat(parse(bytes, "rows-nw", "open").maze().hasWall(0, 0, Heading.EAST)).isFalse();
  }

  @Test
  void withoutOuterWallsTheUserTellsOneMazeFromTwo() throws IOException {
    var half = "0 2 c 0\n2 c 1 0\n2 b c 4\n2 8 1 1\n";
    var bytes = (half + half).getBytes(UTF_8);
    assertThatThrownBy(() -> parse(bytes, "rows-nw"))
        .hasMessageEndingWith("--layout 4x8 for one, or --nth 1 for the first");
    assertThat(parse(bytes, "rows-nw", "4x8").maze().layout().height()).isEqualTo(8);
  }

  @Test
  void jsonGivesItsGoalOnlyIfItCountsCellsAsWeDo() throws IOException {
    var json =
        "{\"goals\": [\"4,3\", {\"y\": 2, \"x\": 4}], \"data\": \"93D13AC3EAABC52EC556\", \"start\": [0, 0]}";
    assertThat(parse(json).maze().layout().goal())
        .containsExactlyInAnyOrder(new Cell(4, 3), new Cell(4, 2));
    var fromTheTop = parse(json.replace("[0, 0]", "[0, 3]"));
    assertThat(fromTheTop.assumed()).isEqualTo(Assumed.BOTH);
    assertThat(fromTheTop.warnings()).last().asString().contains("is not used");
  }

  @Test
  void flagsOfSeenCellsAreNotPassedOver() throws IOException {
    var file = parse("19 13 d 1 3/1a c 3 e a/1a b c 5 2/1e c 5 5 6");
    assertThat(file.maze()).isEqualTo(FIVE_BY_FOUR);
    assertThat(file.warnings()).last().asString().contains("not the whole maze");
  }

  @Test
  void eachOfSeveralMazesCanBePicked() throws IOException {
    var random = new Random(4);
    for (int round = 0; round < 3 * RandomTable.FORMS; round++) {
      int form = round % RandomTable.FORMS;
      var mazes =
          List.of(MazeGenerator.generate(6, 6, round), MazeGenerator.generate(6, 6, -round - 1));
      long seed = random.nextLong();
      var text = new StringBuilder();
      mazes.forEach(
          maze ->
              text.append(
                      new String(new RandomTable(maze, new Random(seed)).write(form), ISO_8859_1))
                  .append(form < 2 ? "" : form > 12 ? "\nnext\n" : "\n"));
      var order = List.of(new RandomTable(mazes.get(0), new Random(seed)).order);
      for (int nth = 1; nth <= 2; nth++) {
        var file =
            MazeFiles.parse(
                "m",
                text.toString().getBytes(ISO_8859_1),
                new ReadOptions(OptionalInt.of(nth), order));
        assertThat(file.maze()).as("%s", text).isEqualTo(mazes.get(nth - 1));
        assertThat(file.warnings()).last().asString().contains("maze " + nth + " of the 2");
      }
    }
  }
}
