package org.micromouse.runtime.maze;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.micromouse.runtime.maze.ByteFormats.Value;

/** Reads the first array of hexadecimal numbers in a C file. Its rows may have braces too. */
final class CArrayReader {
  private static final Pattern TOKEN =
      Pattern.compile("//[^\\r\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)|\\r\\n|[\\r\\n]|\\w++|[^\\s,]");
  private static final Pattern HEXADECIMAL = Pattern.compile("0[xX](\\p{XDigit}{1,4})[uU]?");

  private final String file;
  private final byte[] bytes;
  private final List<Value> values = new ArrayList<>();
  private int line = 1;
  private int depth;

  private CArrayReader(String file, byte[] bytes) {
    this.file = file;
    this.bytes = bytes;
  }

  /** Empty if the text has no such array. */
  static Optional<MazeFile> read(String file, byte[] bytes) throws MazeFormatException {
    return new CArrayReader(file, bytes).read();
  }

  private Optional<MazeFile> read() throws MazeFormatException {
    Matcher tokens = TOKEN.matcher(new String(bytes, StandardCharsets.UTF_8));
    while (tokens.find()) {
      String token = tokens.group();
      Matcher number = HEXADECIMAL.matcher(token);
      if (token.startsWith("//") || token.startsWith("/*") || token.isBlank()) {
        line += (int) (token + " ").lines().count() - 1;
      } else if (token.equals("{")) {
        depth++;
      } else if (depth > 0 && number.matches()) {
        values.add(new Value(Integer.parseInt(number.group(1), 16), line));
      } else if (token.equals("}") && depth > 1) {
        depth--;
      } else if (values.size() < ByteFormats.LEAST_SIDE) {
        // Too short for even one column: other code, or the size of the maze.
        values.clear();
        depth = 0;
      } else if (token.equals("}")) {
        return Optional.of(withDrawing(ByteFormats.cells(file, MazeFormat.C, values, line)));
      } else {
        throw new MazeFormatException(
            file, line, "expected a number such as 0x0C, but found '" + shortened(token) + "'");
      }
    }
    if (depth > 0 && !values.isEmpty()) {
      throw new MazeFormatException(
          file,
          values.get(values.size() - 1).line(),
          "the array has no closing '}': is the file cut short?");
    }
    return Optional.empty();
  }

  /** The array is the maze. A drawing of the same walls adds its start and goal. */
  private MazeFile withDrawing(MazeFile array) {
    String reason = "the drawing in the comment differs from the array, which is the one read";
    try {
      MazeFile drawing = DrawingReader.read(new Lines(file, bytes)).orElse(array);
      Maze drawn = drawing.maze();
      if (ByteFormats.holdsSize(drawn.layout())
          && Arrays.equals(ByteFormats.writeBinary(drawn), ByteFormats.writeBinary(array.maze()))) {
        return new MazeFile(file, MazeFormat.C, drawn, drawing.goalMarked(), List.of());
      }
    } catch (MazeFormatException damaged) {
      reason = "the drawing in the comment is ignored: " + damaged.reason();
    }
    return new MazeFile(
        file, MazeFormat.C, array.maze(), false, List.of(new MazeWarning(file, 0, reason)));
  }

  private static String shortened(String token) {
    return token.length() > 20 ? token.substring(0, 20) + "..." : token;
  }
}
