package org.micromouse.runtime.maze;

import java.util.List;
import java.util.Optional;
import org.micromouse.runtime.engine.SavedMap;
import org.micromouse.runtime.engine.map.MapView;
import org.micromouse.runtime.engine.map.WallState;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.maze.NumberTable.Source;

/** The files that are no text: a table with a byte for each cell, and a mouse's saved map. */
final class ByteFiles {
  private static final int MOST_CELLS = 64 * Layout.MAX_SIDE * Layout.MAX_SIDE;

  private ByteFiles() {}

  /** Such a file cannot be a text that holds a maze. */
  static boolean hasOnlyWallBits(byte[] bytes) {
    for (byte value : bytes) {
      if (value >> 4 != 0) {
        return false;
      }
    }
    return true;
  }

  static List<Found> tables(TableReader reader, byte[] bytes) {
    if (bytes.length < TableReader.LEAST_CELLS || bytes.length > MOST_CELLS) {
      return List.of();
    }
    int[] values = new int[bytes.length];
    int text = 0;
    for (int i = 0; i < values.length; i++) {
      values[i] = bytes[i] & 0xFF;
      text += bytes[i] >= ' ' || bytes[i] == '\n' || bytes[i] == '\r' || bytes[i] == '\t' ? 1 : 0;
    }
    NumberTable table = new NumberTable(Source.BYTES, values, new int[values.length], 0);
    if (reader.isOwn(table) || reader.fits(table)) {
      return reader.read(table, TableNotes.NONE);
    }
    for (int header = 1; header <= NumberRows.LONGEST_HEADER; header++) {
      NumberTable cells = table.part(header, values.length);
      if (givesSize(table.part(0, header), cells.size()) && reader.fits(cells)) {
        return reader.read(cells, TableNotes.NONE);
      }
    }
    return text * 10 < values.length * 9 ? reader.read(table, TableNotes.NONE) : List.of();
  }

  private static boolean givesSize(NumberTable header, int cells) {
    for (int width : header.values()) {
      for (int height : header.values()) {
        if (width * height == cells) {
          return true;
        }
      }
    }
    return false;
  }

  /** What the mouse has not seen becomes an unknown wall. */
  static MazeFile savedMap(String file, byte[] bytes) throws MazeFormatException {
    MapView map;
    try {
      map = SavedMap.view(bytes);
    } catch (SavedMap.Refused refused) {
      throw new MazeFormatException(file, 0, String.valueOf(refused.getMessage()));
    }
    Maze.Builder maze = Maze.builder(map.layout());
    List<Edge> edges = Edge.all(map.layout());
    int unknown = 0;
    for (Edge edge : edges) {
      WallState state = map.wallAt(edge.cell().x(), edge.cell().y(), edge.side());
      if (state == WallState.UNKNOWN) {
        maze.closeUnknown(edge.cell().x(), edge.cell().y(), edge.side());
        unknown++;
      } else if (state == WallState.WALL) {
        maze.close(edge.cell().x(), edge.cell().y(), edge.side());
      }
    }
    MazeWarning warning =
        unknown == 0
            ? MazeWarning.note(file, 0, "this is a saved map, in which every edge is known")
            : new MazeWarning(
                file,
                0,
                ("this is a saved map, not the whole maze: "
                        + unknown
                        + " of its "
                        + edges.size()
                        + " inner edges ")
                    + (unknown == 1
                        ? "is unknown and counts as a wall"
                        : "are unknown and count as walls"));
    return new MazeFile(file, Optional.empty(), maze.build(), Assumed.BOTH, List.of(warning));
  }
}
