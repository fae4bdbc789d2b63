package org.micromouse.dsl.cli;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs the everyday commands once and prints nothing. The launcher has the JVM archive the classes
 * that this loads, which halves the time that later commands take to start.
 */
public final class Rehearsal {
  private static final String STRATEGY =
      """
      const weight = 1 + 1
      region middle = (1, 1) to (width - 2, height - 2)
      contour toGoal = flood to goal with turn weight weight
      contour toOpen = flood to undecided
      rule mine = split {
        when x < 5 and heading is north -> prefer north or in middle, any then centreSplit
        otherwise -> lowest manhattan(goal) + visits then centre
      }
      strategy Proving {
        complete dead ends
        explore by lowest toGoal then mine until at goal
        search by lowest toOpen until proved
        go to start
        sprint to goal
      }
      strategy Circling { search by prefer left, front, right, back until at goal }
      test "a" { rule leftHand offered left, right chooses left }
      """;

  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    Path folder = Files.createTempDirectory("mouse");
    try {
      rehearse(folder);
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  /** Returns each command's exit status. */
  static List<Integer> rehearse(Path folder) throws IOException {
    String file = Files.writeString(folder.resolve("a.mouse"), STRATEGY).toString();
    String maze = folder.resolve("a.txt").toString();
    return List.of(
        mouse("--help"),
        mouse("maze", "generate", "--out", maze),
        mouse("check", file),
        mouse("test", file),
        mouse("format", file),
        mouse("run", file, maze, "--strategy", "Proving"),
        mouse("run", file, maze, maze, "--strategy", "Proving"),
        mouse("run", file, maze, maze, "--strategy", "Proving", "--format", "json"),
        mouse("generate", file, "--target", "java", "--out", folder.toString()));
  }

  private static int mouse(String... args) {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    return Main.run(nowhere, nowhere, args);
  }
}
