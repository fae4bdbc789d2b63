package org.micromouse.runtime.maze;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.maze.ByteFormats.Value;

/** Reads the first array of walls in a C file. Its rows may have braces too. */
final class CArrayReader {
  private static final Pattern TOKEN =
      Pattern.compile("//[^\\r\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)|\\r\\n|[\\r\\n]|\\w++|[^\\s,]");
  private static final Pattern HEXADECIMAL = Pattern.compile("0[xX](\\p{XDigit}{1,4})[uU]?");

  private static final Pattern DECIMAL = Pattern.compile("1[0-5]|\\d");
  private static final Pattern COMMENT_MARGIN = Pattern.compile("(?m)^[ \\t]*+(//++|\\*)");
  private static final int CORNER = Heading.SOUTH.bit() | Heading.WEST.bit();
  private static final int LONGEST_QUOTE = 20;

  private final String file;
  private final String text;
  private final Matcher tokens;
  private final List<Value> values = new ArrayList<>();
  private int line = 1;
  private int depth;

  /** The first token within the braces that is no number, or empty. */
  private String stray = "";

  private int strayLine;

  private CArrayReader(String file, byte[] bytes) {
    this.file = file;
    text = new String(bytes, StandardCharsets.UTF_8);
    tokens = TOKEN.matcher(text);
  }

  /** Empty if the text has no such array. */
  static Optional<MazeFile> read(String file, byte[] bytes) throws MazeFormatException {
    return new CArrayReader(file, bytes).read();
  }

  private Optional<MazeFile> read() throws MazeFormatException {
    if (findArray()) {
      return Optional.of(noteSecondMaze(finish()));
    }
    if (depth > 0 && !values.isEmpty()) {
      throw new MazeFormatException(
          file,
          values.get(values.size() - 1).line(),
          "the array has no closing '}': is the file cut short?");
    }
    return Optional.empty();
  }

  /** Reads on to the end of the next array that may be a maze. */
  private boolean findArray() {
    while (tokens.find()) {
      String token = tokens.group();
      Matcher number = HEXADECIMAL.matcher(token);
      if (token.startsWith("//") || token.startsWith("/*") || token.isBlank()) {
        line += (int) (token + " ").lines().count() - 1;
      } else if (token.equals("{")) {
        open();
      } else if (token.equals("}")) {
        if (depth > 0 && --depth == 0 && isLongEnough()) {
          return true;
        }
      } else if (depth > 0 && number.matches()) {
        values.add(new Value(Integer.parseInt(number.group(1), 16), line));
      } else if (depth > 0 && isDecimalCell(token)) {
        values.add(new Value(Integer.parseInt(token), line));
      } else if (stray.isEmpty()) {
        stray = token;
        strayLine = line;
      }
    }
    return false;
  }

  /** Code is full of small decimal numbers, so a list of them must begin as cell (0,0) does. */
  private boolean isDecimalCell(String token) {
    return stray.isEmpty()
        && DECIMAL.matcher(token).matches()
        && (!values.isEmpty() || isCorner(Integer.parseInt(token)));
  }

  private static boolean isCorner(int walls) {
    return (walls & CORNER) == CORNER;
  }

  private MazeFile noteSecondMaze(MazeFile first) {
    while (findArray()) {
      if (ByteFormats.isMazeSize(values.size()) && isCorner(values.get(0).bits())) {
        return first.withWarning(
            values.get(0).line(), "another maze begins here; only the first is read");
      }
    }
    return first;
  }

  /** A brace after other code, as in a function's body, begins the search anew. */
  private void open() {
    if (depth == 0 || (!stray.isEmpty() && !isLongEnough())) {
      values.clear();
      stray = "";
      depth = 0;
    }
    depth++;
  }

  /** An array shorter than one column is about something else. */
  private boolean isLongEnough() {
    return values.size() >= ByteFormats.LEAST_SIDE;
  }

  private MazeFile finish() throws MazeFormatException {
    if (!stray.isEmpty()) {
      String found = stray.substring(0, Math.min(stray.length(), LONGEST_QUOTE));
      throw new MazeFormatException(
          file, strayLine, "expected a number such as 0x0C, but found '" + found + "'");
    }
    return withDrawing(ByteFormats.cells(file, MazeFormat.C, values, line));
  }

  /** The array is the maze. A drawing of the same walls adds its start and goal. */
  private MazeFile withDrawing(MazeFile array) {
    String reason = "the drawing in the comment differs from the array, which is the one read";
    byte[] bare = COMMENT_MARGIN.matcher(text).replaceAll("").getBytes(StandardCharsets.UTF_8);
    try {
      MazeFile drawing = DrawingReader.read(new Lines(file, bare)).orElse(array);
      Maze drawn = drawing.maze();
      if (ByteFormats.holdsSize(drawn.layout())
          && Arrays.equals(ByteFormats.writeBinary(drawn), ByteFormats.writeBinary(array.maze()))) {
        return new MazeFile(file, MazeFormat.C, drawn, drawing.assumed(), List.of());
      }
    } catch (MazeFormatException damaged) {
      reason = "the drawing in the comment is ignored: " + damaged.reason();
    }
    return new MazeFile(
        file, MazeFormat.C, array.maze(), Assumed.BOTH, List.of(new MazeWarning(file, 0, reason)));
  }
}
