package org.micromouse.runtime.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.testing.ContestMazes;
import org.micromouse.testing.RandomMazes;

class StoredMazeTest {
  @TempDir Path folder;

  @Test
  void keepsNotesPostsLineBreaksAndUnrecordedWalls() throws IOException {
    var text =
        "\ufeff迷宫 7\r\n\r\n  o---o---o\r\n  |   . g |\r\n  o   o---o\r\n  | s     |\r\n  o---o---o  \r\nnotes";
    var stored = store(text.getBytes(StandardCharsets.UTF_8));
    stored.save(stored.file().maze().toBuilder().open(1, 0, Heading.NORTH).build());
    assertThat(Files.readString(file()))
        .isEqualTo(
            text.replace("o   o---o", "o   o   o").replace(". g", ". G").replace("| s", "| S"));
  }

  @Test
  void anyMazeReplacesAnyOtherBetweenTheSameNotes() throws IOException {
    var random = new Random(4);
    for (int round = 0; round < 200; round++) {
      var drawing = MazeDrawing.of(RandomMazes.next(random, 3)).text();
      var stored = store(("Title\n" + drawing + "Notes\n").getBytes(StandardCharsets.UTF_8));
      var next = RandomMazes.next(random, 3);
      stored.save(next);
      assertThat(Files.readString(file()))
          .isEqualTo("Title\n" + MazeDrawing.of(next).text() + "Notes\n");
    }
  }

  @Test
  void everyContestDrawingTakesAnEdit() throws IOException {
    try (var files = Files.walk(ContestMazes.folder())) {
      for (var original : files.filter(path -> path.toString().endsWith(".txt")).toList()) {
        var stored = store(Files.readAllBytes(original));
        var edited =
            stored.file().maze().toBuilder()
                .close(1, 0, Heading.NORTH)
                .open(0, 1, Heading.EAST)
                .build();
        stored.save(edited);
        assertThat(MazeFiles.read(file()).maze()).as("%s", original).isEqualTo(edited);
      }
    }
  }

  @Test
  void refusesToDropTheCodeRoundAnArray() throws IOException {
    var maze = Maze.builder(Layout.CLASSIC).build();
    var source =
        "#include <stdint.h>\n" + new String(MazeFormat.C.write(maze), StandardCharsets.UTF_8);
    var stored = store(source.getBytes(StandardCharsets.UTF_8));
    assertThatThrownBy(() -> stored.save(maze)).hasMessageContaining("holds more than the maze");
    assertThat(file()).hasContent(source);
  }

  private StoredMaze store(byte[] content) throws IOException {
    return StoredMaze.read(Files.write(file(), content));
  }

  private Path file() {
    return folder.resolve("maze");
  }

  @Test
  void aLineOfNumbersAboveTheCellsIsANoteThatSavingWouldLose() throws IOException {
    var text = "2019\n0 0 1 0 1 1\n1 0 1 1 1 0\n";
    var stored = StoredMaze.read(Files.writeString(file(), text));
    assertThrows(IOException.class, () -> stored.save(stored.file().maze()));
    assertThat(file()).hasContent(text);
  }
}
