package org.micromouse.runtime.engine.map;

/**
 * Numbered layers of two sets of cells: one that spreads north and south, and one east and west.
 */
public final class AxisLayers {
  /** An axis is the lowest bit of a heading, or this for both. */
  public static final int EITHER = 2;

  private final int stride;
  private final int words;
  private final Edges passages;

  /** Each word of cells is followed by the same word of the other axis. */
  private final long[] sets;

  public AxisLayers(Grid grid, int count, Edges passages) {
    this.passages = passages;
    stride = grid.stride();
    words = grid.words();
    sets = new long[2 * (count * words + 2)];
  }

  /** Makes both sets of layer 0 these cells. */
  public void begin(CellSet cells) {
    for (int word = 1; word <= words; word++) {
      sets[2 * word] = cells.bits[word];
      sets[2 * word + 1] = cells.bits[word];
    }
  }

  /** 1 if the layer holds the cell on that axis, else 0. */
  public int holds(int layer, int axis, int cell) {
    int at = 2 * (layer * words + (cell >> 6));
    return (int) ((axis == EITHER ? sets[at] | sets[at + 1] : sets[at + axis]) >>> cell) & 1;
  }

  /** The compass bits of the neighbours that the layer holds on their axis, whatever the walls. */
  public int sidesInto(int layer, int cell) {
    return holds(layer, 0, cell + stride)
        | holds(layer, 1, cell + 1) << Grid.EAST
        | holds(layer, 0, cell - stride) << Grid.SOUTH
        | holds(layer, 1, cell - 1) << Grid.WEST;
  }

  /**
   * Writes the layer after one: each set spread by a passage, with both sets of an earlier layer.
   *
   * @return whether that added a cell to either
   */
  public boolean grow(int layer, int earlier) {
    // With constants, the JIT compiler unrolls the loop for a classic maze.
    return (stride == 16 && words == 4)
        ? grow(layer, earlier, 16, 4)
        : grow(layer, earlier, stride, words);
  }

  private boolean grow(int layer, int earlier, int rowBits, int size) {
    long[] east = passages.east;
    long[] north = passages.north;
    int from = 2 * layer * size;
    int turning = 2 * earlier * size;
    long added = 0;
    long risingFromBelow = 0;
    long upright = sets[from + 2];
    for (int word = 1; word <= size; word++) {
      long above = sets[from + 2 * word + 2];
      long level = sets[from + 2 * word + 1];
      long turned = sets[turning + 2 * word] | sets[turning + 2 * word + 1];
      long rising = upright & north[word];
      long intoUpright =
          turned
              | Grid.rowUp(rising, risingFromBelow, rowBits)
              | (Grid.rowDown(upright, above, rowBits) & north[word]);
      long intoLevel = turned | (level & east[word]) << 1 | (level >>> 1 & east[word]);
      sets[from + 2 * (size + word)] = upright | intoUpright;
      sets[from + 2 * (size + word) + 1] = level | intoLevel;
      added |= (intoUpright & ~upright) | (intoLevel & ~level);
      risingFromBelow = rising;
      upright = above;
    }
    return added != 0;
  }
}
