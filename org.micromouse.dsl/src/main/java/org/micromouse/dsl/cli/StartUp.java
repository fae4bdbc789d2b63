package org.micromouse.dsl.cli;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.micromouse.dsl.frontend.Frontend;
import org.micromouse.dsl.services.LoadService;

/** Shortens the start of each command, as the table {@code start-up.txt} says. */
public final class StartUp {
  private static final Set<String> HELP = Set.of("-h", "--help", "-V", "--version");

  /** The training calls know it as {@code a.mouse}. */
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

  /** A command's line of the table. */
  record Row(String command, String preload, String optimise, List<String> training) {}

  private StartUp() {}

  /** Makes the training calls. {@link ClassArchive} keeps the classes that they load. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createTempDirectory("mouse");
    try {
      train(folder);
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  /** Starts Xtext and Janino on threads of their own, while picocli reads the arguments. */
  static void preload(List<String> args) {
    if (args.size() < 2 || !Collections.disjoint(args, HELP)) {
      return;
    }
    for (Row row : table()) {
      if (row.command.equals(args.get(0)) && !row.preload.equals("nothing")) {
        inBackground(Frontend::instance);
        if (row.preload.equals("compiler")) {
          inBackground(LoadService::warmUp);
        }
      }
    }
  }

  /** Returns each call's exit status. */
  static List<Integer> train(Path folder) throws IOException {
    Files.writeString(folder.resolve("a.mouse"), STRATEGY);
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    List<Integer> statuses = new ArrayList<>(List.of(Main.run(nowhere, nowhere, "--help")));
    for (Row row : table()) {
      for (String call : row.training) {
        String[] args =
            Stream.of((row.command + " " + call).split(" "))
                .map(
                    word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new);
        statuses.add(Main.run(nowhere, nowhere, args));
      }
    }
    return statuses;
  }

  static List<Row> table() {
    List<Row> rows = new ArrayList<>();
    for (String line : lines()) {
      if (!line.isBlank() && !line.startsWith("#") && !line.startsWith("-")) {
        String[] columns = line.strip().split(" +", 4);
        List<String> training =
            columns[3].equals("-") ? List.of() : List.of(columns[3].split("; "));
        rows.add(new Row(columns[0], columns[1], columns[2], training));
      }
    }
    return rows;
  }

  /** The options for every JVM. */
  static List<String> javaOptions() {
    List<String> options = new ArrayList<>();
    for (String line : lines()) {
      if (line.startsWith("-")) {
        options.addAll(List.of(line.split(" ")));
      }
    }
    return options;
  }

  private static List<String> lines() {
    try (InputStream table = StartUp.class.getResourceAsStream("start-up.txt")) {
      return List.of(new String(table.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1));
    } catch (IOException damagedJar) {
      throw new UncheckedIOException(damagedJar);
    }
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "preload");
    thread.setDaemon(true);
    thread.start();
  }
}
