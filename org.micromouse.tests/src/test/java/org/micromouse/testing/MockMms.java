package org.micromouse.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.micromouse.runtime.grid.Cell;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.Maze;

/**
 * The mms simulator's side of its protocol, for one run. Like mms, it stays silent on what only a
 * later version knows. An algorithm that then waits, or says what no version knows, fails the test.
 */
public final class MockMms {
  private static final Pattern NEWER = Pattern.compile("wallBack|moveForwardHalf|turn\\w+(45|90)");

  private final Layout layout;
  private final MmsMouse mouse;
  private final Set<String> walls = new HashSet<>();
  private final Map<Cell, String> texts = new HashMap<>();
  private final Map<Cell, String> colours = new HashMap<>();
  private final Deque<Integer> replies = new ArrayDeque<>();
  private Maze seen;
  private boolean knowsNewerCommands;
  private boolean knowsDistances = true;
  private int furtherRuns;
  private boolean cancelled;
  private String lastCommand = "";
  private int resetAfter = Integer.MAX_VALUE;
  private int quitAfter = Integer.MAX_VALUE;
  private int needlessDrawings;

  /** Version 1.1.0. Like the real one, it ignores the maze's own start and goal. */
  public MockMms(Maze maze) {
    layout = Layout.of(maze.layout().width(), maze.layout().height());
    seen = maze;
    mouse = new MmsMouse(maze.withLayout(layout));
  }

  /** Version 1.0.0. */
  public MockMms withoutDistances() {
    knowsDistances = false;
    return this;
  }

  /** Presses Reset so many times when the algorithm waits for it, before it presses Cancel. */
  public MockMms runningAgain(int times) {
    furtherRuns = times;
    return this;
  }

  /** Version 1.2.0. */
  public MockMms withNewerCommands() {
    knowsNewerCommands = true;
    return this;
  }

  /** Presses the reset button once so many cells have been driven. */
  public MockMms resettingAfter(int moves) {
    resetAfter = moves;
    return this;
  }

  /** Goes away once so many cells have been driven. */
  public MockMms quittingAfter(int moves) {
    quitAfter = moves;
    return this;
  }

  /** Answers questions about walls from another maze, so that the mouse can crash. */
  public MockMms showing(Maze other) {
    seen = other;
    return this;
  }

  /** A letter of {@code NESW} for each cell driven, and {@code |} for a reset. */
  public String moves() {
    return mouse.moves();
  }

  public double score() {
    return mouse.score();
  }

  /** Whether the algorithm has drawn this wall. */
  public boolean showsWall(Cell cell, Heading side) {
    return walls.contains(wall(cell, side));
  }

  public Map<Cell, String> texts() {
    return texts;
  }

  public Map<Cell, String> colours() {
    return colours;
  }

  /** How many drawing commands changed nothing. */
  public int needlessDrawings() {
    return needlessDrawings;
  }

  /** Runs an algorithm as a child process, and returns its exit status. */
  public int run(ProcessBuilder algorithm) throws IOException, InterruptedException {
    Process child = algorithm.start();
    CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(child::destroyForcibly);
    try (var commands = child.inputReader(UTF_8)) {
      try (Writer out = child.outputWriter(UTF_8)) {
        for (String line; !hasQuit() && (line = commands.readLine()) != null; ) {
          out.write(answer(line));
          out.flush();
        }
      }
      return child.waitFor();
    } finally {
      child.destroyForcibly();
    }
  }

  /** The standard output of an algorithm in this process; it needs no second thread. */
  public OutputStream commands() {
    return new OutputStream() {
      private final StringBuilder line = new StringBuilder();

      @Override
      public void write(int letter) throws IOException {
        if (hasQuit()) {
          throw new IOException("Broken pipe");
        } else if (letter == '\n') {
          answer(line.toString()).chars().forEach(replies::add);
          line.setLength(0);
        } else {
          line.append((char) letter);
        }
      }
    };
  }

  /** The standard input that goes with {@link #commands()}. */
  public InputStream replies() {
    return new InputStream() {
      @Override
      public int read() {
        if (replies.isEmpty() && !hasQuit()) {
          throw new AssertionError("the algorithm waits for a reply that will never come");
        }
        return replies.isEmpty() ? -1 : replies.remove();
      }

      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        return super.read(buffer, offset, Math.min(length, Math.max(1, replies.size())));
      }
    };
  }

  private boolean hasQuit() {
    return cancelled || mouse.cellsDriven() >= quitAfter;
  }

  private String answer(String line) {
    String[] words = line.split(" ", 4);
    if (words[0].startsWith("set") || words[0].startsWith("clear")) {
      needlessDrawings += draw(words, line) ? 0 : 1;
      return "";
    }
    boolean isWaiting = line.equals("wasReset") && lastCommand.equals(line);
    lastCommand = line;
    if (isWaiting && mouse.cellsDriven() < resetAfter) {
      cancelled = furtherRuns-- == 0;
      resetAfter = cancelled ? resetAfter : 0;
    }
    if ((!knowsNewerCommands && NEWER.matcher(words[0]).matches())
        || (!knowsDistances && words.length > 1)) {
      return "";
    }
    if (words.length == 2 && words[0].matches("moveForward(Half)?")) {
      return mouse.forward(Integer.parseInt(words[1]) * (words[0].endsWith("Half") ? 1 : 2)) + "\n";
    }
    return reply(line) + "\n";
  }

  private Object reply(String command) {
    return switch (command) {
      case "mazeWidth" -> layout.width();
      case "mazeHeight" -> layout.height();
      case "wallFront" -> mouse.isBlocked(seen, 0);
      case "wallRight" -> mouse.isBlocked(seen, 2);
      case "wallBack" -> mouse.isBlocked(seen, 4);
      case "wallLeft" -> mouse.isBlocked(seen, 6);
      case "moveForward" -> mouse.forward(2);
      case "moveForwardHalf" -> mouse.forward(1);
      case "turnRight", "turnRight90" -> mouse.turn(2);
      case "turnLeft", "turnLeft90" -> mouse.turn(6);
      case "turnRight45" -> mouse.turn(1);
      case "turnLeft45" -> mouse.turn(7);
      case "wasReset" -> mouse.cellsDriven() >= resetAfter;
      case "ackReset" -> {
        resetAfter = Integer.MAX_VALUE;
        yield mouse.reset();
      }
      default -> throw new AssertionError("mms does not know: " + command);
    };
  }

  /** Tells whether the picture changed. */
  private boolean draw(String[] words, String line) {
    return switch (words[0] + "/" + (words.length - 1)) {
      case "setWall/3" -> walls.add(wall(cell(words), side(words[3])));
      case "clearWall/3" -> walls.remove(wall(cell(words), side(words[3])));
      case "setText/3" -> !words[3].equals(texts.put(cell(words), words[3]));
      case "clearText/2" -> texts.remove(cell(words)) != null;
      case "clearAllText/0" -> texts.keySet().retainAll(Set.of());
      case "setColor/3" -> {
        assertThat(words[3]).as(line).matches("[kbacgorwyBCAGORVY]");
        yield !words[3].equals(colours.put(cell(words), words[3]));
      }
      case "clearColor/2" -> colours.remove(cell(words)) != null;
      case "clearAllColor/0" -> colours.keySet().retainAll(Set.of());
      default -> throw new AssertionError("mms does not know: " + line);
    };
  }

  private Cell cell(String[] words) {
    var cell = new Cell(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
    if (!layout.contains(cell.x(), cell.y())) {
      throw new AssertionError("drawing outside the maze, at " + cell);
    }
    return cell;
  }

  private static Heading side(String letter) {
    if (letter.length() != 1 || !"nesw".contains(letter)) {
      throw new AssertionError("mms does not know the side " + letter);
    }
    return Heading.of("nesw".indexOf(letter));
  }

  private static String wall(Cell cell, Heading side) {
    return (2 * cell.x() + side.dx()) + "," + (2 * cell.y() + side.dy());
  }
}
