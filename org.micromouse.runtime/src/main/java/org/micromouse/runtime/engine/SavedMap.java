package org.micromouse.runtime.engine;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.micromouse.runtime.engine.map.Grid;
import org.micromouse.runtime.engine.map.MapView;
import org.micromouse.runtime.engine.map.WallMap;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;

/**
 * The bytes of a saved map: {@code M M}, the version, the width and the height; five planes of one
 * bit a cell (row by row from the south-west, lowest bit first, each filled up to whole bytes); and
 * the CRC-32 of all that, lowest byte first. The planes say: north is a wall, east is a wall, north
 * is known open, east is known open, the cell is visited. Virtual walls are found anew.
 */
public final class SavedMap {
  private static final byte MARK = 'M';
  private static final byte VERSION = 1;
  private static final int HEADER = 5;
  private static final int WALL_PLANES = 0;
  private static final int OPEN_PLANES = 2;
  private static final int VISITED_PLANE = 4;
  private static final int PLANES = 5;

  private SavedMap() {}

  /** Says why some bytes cannot be restored. */
  public static final class Refused extends Exception {
    private static final long serialVersionUID = 1L;

    Refused(String reason) {
      super(reason);
    }
  }

  static byte[] write(WallMap map) {
    Grid grid = map.grid();
    BitSet bits = new BitSet();
    for (int number = 0; number < grid.cellCount(); number++) {
      int cell = grid.index(number % grid.width(), number / grid.width());
      for (int heading = Grid.NORTH; heading <= Grid.EAST; heading++) {
        int side = 1 << heading;
        bits.set(
            place(grid, WALL_PLANES + heading, number),
            (map.sides(cell, Passages.POSSIBLE) & side) == 0);
        bits.set(place(grid, OPEN_PLANES + heading, number), (map.openSides(cell) & side) != 0);
      }
      bits.set(place(grid, VISITED_PLANE, number), map.visited().contains(cell));
    }
    ByteBuffer bytes = ByteBuffer.allocate(length(grid.layout())).order(ByteOrder.LITTLE_ENDIAN);
    bytes.put(new byte[] {MARK, MARK, VERSION, (byte) grid.width(), (byte) grid.height()});
    bytes.put(bits.toByteArray());
    return bytes.putInt(bytes.capacity() - Integer.BYTES, checksum(bytes.array())).array();
  }

  /** Whether a file begins as a saved map of any version does, and as no text does. */
  public static boolean isMarked(byte[] bytes) {
    return bytes.length > 2
        && bytes[0] == MARK
        && bytes[1] == MARK
        && bytes[2] > 0
        && bytes[2] < '\t';
  }

  /** What a saved map knows. It holds no start or goal, so the layout has the usual ones. */
  public static MapView view(byte[] bytes) throws Refused {
    if (bytes.length < HEADER + Integer.BYTES) {
      throw new Refused("the saved map is cut short");
    }
    // A size that no maze has fails the checks of read.
    int width = Math.max(1, Math.min(bytes[3], Layout.MAX_SIDE));
    int height = Math.max(1, Math.min(bytes[4], Layout.MAX_SIDE));
    return read(bytes, new Grid(Layout.of(width, height)));
  }

  static WallMap read(byte[] bytes, Grid grid) throws Refused {
    requireWhole(bytes, grid);
    BitSet bits = BitSet.valueOf(ByteBuffer.wrap(bytes, HEADER, bytes.length - HEADER));
    WallMap map = new WallMap(grid);
    map.clear();
    for (int number = 0; number < grid.cellCount(); number++) {
      int cell = grid.index(number % grid.width(), number / grid.width());
      for (int heading = Grid.NORTH; heading <= Grid.EAST; heading++) {
        if (bits.get(place(grid, WALL_PLANES + heading, number))) {
          map.record(cell, 1 << heading, Ways.ANY);
        } else if (bits.get(place(grid, OPEN_PLANES + heading, number))) {
          map.record(cell, 1 << heading, Ways.NONE);
        }
      }
      if (bits.get(place(grid, VISITED_PLANE, number))) {
        map.markVisited(cell);
      }
    }
    return map;
  }

  /** Refuses bytes that are no saved map of any size. */
  public static void requireSound(byte[] bytes) throws Refused {
    if (bytes.length < HEADER + Integer.BYTES || bytes[0] != MARK || bytes[1] != MARK) {
      throw new Refused("this is not a saved map");
    }
    int stored =
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(bytes.length - Integer.BYTES);
    if (stored != checksum(bytes)) {
      throw new Refused("the saved map is damaged: its checksum does not match");
    }
    if (bytes[2] != VERSION) {
      throw new Refused(
          "the saved map has version " + bytes[2] + ", which this release cannot read");
    }
  }

  private static void requireWhole(byte[] bytes, Grid grid) throws Refused {
    requireSound(bytes);
    if (bytes[3] != grid.width()
        || bytes[4] != grid.height()
        || bytes.length != length(grid.layout())) {
      throw new Refused(
          "the saved map is of a "
              + (bytes[3] + "x" + bytes[4])
              + " maze, but this one is "
              + (grid.width() + "x" + grid.height()));
    }
  }

  private static int place(Grid grid, int plane, int number) {
    return plane * planeBytes(grid.layout()) * Byte.SIZE + number;
  }

  private static int planeBytes(Layout layout) {
    return (layout.width() * layout.height() + Byte.SIZE - 1) / Byte.SIZE;
  }

  /** Whether a later map of the same maze still has every wall and passage of an earlier one. */
  public static boolean extendsMap(byte[] later, byte[] earlier) {
    int planeBytes = (earlier.length - HEADER - Integer.BYTES) / PLANES;
    return IntStream.range(HEADER, HEADER + VISITED_PLANE * planeBytes)
        .allMatch(at -> (earlier[at] & ~later[at]) == 0);
  }

  /** How many bytes the saved map of such a maze has. */
  public static int length(Layout layout) {
    return HEADER + PLANES * planeBytes(layout) + Integer.BYTES;
  }

  private static int checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length - Integer.BYTES);
    return (int) crc.getValue();
  }
}
