package org.micromouse.runtime.maze;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MazeMistakesTest {
  private static final Maze MAZE = MazeGenerator.generate(16, 16, 1);

  /** For a longer hunt, raise it with {@code -Dmouse.fuzz=N}. */
  private static final int FUZZ_ROUNDS = Integer.getInteger("mouse.fuzz", 2000);

  private static String message(byte[] bytes) {
    return assertThrows(MazeFormatException.class, () -> MazeFiles.parse("m", bytes)).getMessage();
  }

  private static String message(String text) {
    return message(text.getBytes(UTF_8));
  }

  /** A slash stands for a line break. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          ""                                    # m:1: the file is empty
          " / /"                                # m:1: the file is empty
          Dear team,                            # m:1: no maze found
          +-+-+                                 # m:1: the drawing ends after its first line
          +-+-+-                                # m:1: the north outer wall does not end with a post
          +-+-+/|   |                           # m:2: the drawing ends without a south outer wall
          +-+-+/|   |/+ +-+                     # m:3: the south outer wall is open at x = 0
          title/+-+ +/|   |/+-+-+               # m:2: the north outer wall is open at x = 1
          +-x-+/|   |/+-+-+/|   |/+-+-+         # m:2: the north outer wall above this row
          +-+-+/  | |/+-+-+                     # m:2: the west outer wall is open
          +-+-+/    |/+-+-+                     # m:2: the west outer wall is open
          +-+-+/  S |/+-+-+                     # m:2: the west outer wall is open
          +-+-+/| |  /+-+-+                     # m:2: the east outer wall is open
          +-+-+/|    |/+-+-+                    # m:2: this line has 6 characters, but the drawing's first has 5
          +-+-+/|   |/+-+/|   |/+-+-+           # m:3: this line has 3 characters
          +-+-+/|   |/|   |/+-+-+               # m:3: expected a line of posts
          +-+-+/+ + +/|   |/+-+-+               # m:2: expected a row of cells
          +---+/| | |/+---+                     # m:2: expected a space or a mark, such as 'S' or 'G', in column 3
          +-+/| |/+-+/?/| |/+ +/| |/+-+         # m:5: the north outer wall above this row
          +-+-+/| | |+-+-+/|   |/+ +-+/|   |/+-+-+ # m:2: this line has 10 characters
          +-+-+/| l |/+-+-+                     # m:2: expected '|' or a space in column 3, but found 'l'
          +-+-+/|\t|/+-+-+                      # m:2: expected a space or a wall in column 2, but found a tab
          +-+-+/|\t|/+\t+/|\t|/+-+-+            # m:2: expected a space or a wall in column 2, but found a tab
          +---+/|   |/+-- +/|   |/+---+         # m:3: expected a whole wall, '---', or only spaces
          +-+-+/|S|S|/+-+-+                     # m:2: a maze has one start
          0 0 1 1 1 1/1 0 1 1 1 0               # m:1: two cells disagree: (0,0) has a wall to the east, but (1,0) on line 2 has none to the west
          0 0 1 0 1 1                           # m:1: the east outer wall is open at (0,0)
          0 0 1 1 1 1/0 0 1 1 1 0               # m:2: cell (0,0) has other walls on line 1
          0 0 1 1 1 1/0 1 1 1 1 1/1 0 1 1 1 1   # m:3: no line states cell (1,1)
          0 0 1 1 1 1/0 1 1 1/0 2 1 1 1 1       # m:2: expected 'X Y N E S W'
          0 0 1 1 1 1/1 0 1 1 2 1               # m:2: expected 'X Y N E S W'
          0 0 1 1 1 1/1 0 1 1 1                 # m:2: expected 'X Y N E S W'
          0 0 1 1 1 1/1 0 1 1 1 1 1             # m:2: expected 'X Y N E S W'
          O 0 1 1 1 1/0 1 1 1 1 1               # m:1: no line states cell (0,0); expected
          99999999999 0 1 1 1 1                 # m:1: the maze is more than 64 cells wide
          """)
  void namesFileLineAndCause(String text, String expected) {
    assertThat(message(text.replace('/', '\n'))).startsWith(expected);
  }

  @Test
  void damagedBytesAreNamed() {
    var bytes = MazeFormat.BINARY.write(MAZE);
    assertThat(message(Arrays.copyOf(bytes, 200)))
        .isEqualTo("m: expected 256 cells (16x16), but found 200");
    bytes[17] = 0x1C;
    assertThat(message(bytes)).startsWith("m: cell (1,1) is 0x1C");
  }

  @Test
  void aDamagedArrayIsNotReplacedByItsDrawing() {
    var code = TableWriter.cArray(MAZE);
    assertThat(message(code.replace("};", ""))).startsWith("m:54: the array has no closing '}'");
    assertThat(message(code.replace("};", "0x00 };"))).startsWith("m:55: expected 256 cells");
    assertThat(message(code.replace("};", "oops };"))).startsWith("m:55: expected a number");
    assertThat(message(code.replaceFirst("0x0E,", "0x0E, 0xZZ,")))
        .startsWith("m:39: expected a number");
  }

  @Test
  void utf16IsNamed() {
    assertThat(message(MAZE.toString().getBytes(UTF_16))).contains("UTF-16", "save it as UTF-8");
  }

  @Test
  void sizesPastTheLimitsAreRefused() {
    assertThat(message("+-".repeat(65) + "+"))
        .startsWith("m:1: the maze is more than 64 cells wide");
    assertThat(message("+-+\n" + "| |\n+ +\n".repeat(65)))
        .startsWith("m:130: the maze is more than 64 cells high");
    assertThat(message(new byte[MazeFiles.MAX_BYTES + 1])).contains("larger than 1 MB");
  }

  @ParameterizedTest
  @EnumSource
  void aTruncatedFileIsNeverAnotherMaze(MazeFormat format) {
    var bytes = format.write(MAZE);
    for (int length = 0; length < bytes.length; length += 3) {
      tryParse(Arrays.copyOf(bytes, length)).ifPresent(maze -> assertThat(maze).isEqualTo(MAZE));
    }
  }

  /** One changed byte can move a mark or a wall, but must not shift or resize the maze. */
  @ParameterizedTest
  @EnumSource
  void randomDamageGivesAMessageOrANearbyMaze(MazeFormat format) {
    var random = new Random(7);
    var alphabet = " \t\r\n|+-o.SG<01,x{}/*".getBytes(UTF_8);
    var clean = format.write(MAZE);
    int accepted = 0;
    for (int round = 0; round < FUZZ_ROUNDS; round++) {
      int at = random.nextInt(clean.length);
      int removed = Math.min(random.nextInt(8) == 0 ? random.nextInt(9) : 1, clean.length - at);
      int added = random.nextInt(3);
      var bytes = new byte[clean.length - removed + added];
      System.arraycopy(clean, 0, bytes, 0, at);
      System.arraycopy(clean, at + removed, bytes, at + added, clean.length - at - removed);
      for (int i = at; i < at + added; i++) {
        bytes[i] =
            random.nextInt(4) == 0
                ? (byte) random.nextInt()
                : alphabet[random.nextInt(alphabet.length)];
      }
      var maze = tryParse(bytes);
      if (maze.isPresent()) {
        accepted++;
        assertThat(changedCells(maze.get())).as(new String(bytes, UTF_8)).isLessThanOrEqualTo(2);
      }
    }
    assertThat(accepted).isLessThan(FUZZ_ROUNDS);
  }

  private static int changedCells(Maze maze) {
    if (maze.layout().width() != 16 || maze.layout().height() != 16) {
      return Integer.MAX_VALUE;
    }
    int changed = 0;
    for (int i = 0; i < 256; i++) {
      changed += maze.walls(i / 16, i % 16) == MAZE.walls(i / 16, i % 16) ? 0 : 1;
    }
    return changed;
  }

  private static Optional<Maze> tryParse(byte[] bytes) {
    try {
      return Optional.of(MazeFiles.parse("m", bytes).maze());
    } catch (MazeFormatException refusal) {
      assertThat(refusal.getMessage()).startsWith("m:").doesNotContain("\n");
      return Optional.empty();
    }
  }
}
