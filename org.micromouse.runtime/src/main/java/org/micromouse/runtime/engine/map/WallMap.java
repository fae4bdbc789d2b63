package org.micromouse.runtime.engine.map;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.grid.Heading;
import org.micromouse.runtime.grid.Layout;
import org.micromouse.runtime.grid.Passages;
import org.micromouse.runtime.grid.Ways;

/**
 * What the mouse knows of the maze, in two views: the passages known to be open, and everything not
 * known to be a wall. Each is kept by edge, for flooding, and by cell, for deciding.
 */
public final class WallMap implements MapView {
  private static final int KNOWN_SHIFT = 4;
  private static final int BOTH_VIEWS = 1 << KNOWN_SHIFT | 1;

  final Grid grid;
  final CellSet visited;
  final CellSet sealed;

  final CellSet unvisited;

  private final Edges possible;
  private final Edges known;

  /** For each cell, compass bits: the possible sides, and above them the sides known to be open. */
  private final byte[] sides;

  private MapListener[] wallListeners = {};
  private MapListener[] passageListeners = {};
  private long version;
  private long readings;
  private long closures;
  private long corrections;
  private @Nullable WallMap blank;

  /** A map to be filled by {@link #clear} or {@link #copyFrom}. */
  public WallMap(Grid grid) {
    this.grid = grid;
    visited = new CellSet(grid);
    sealed = new CellSet(grid);
    unvisited = new CellSet(grid);
    possible = new Edges(grid);
    known = new Edges(grid);
    sides = new byte[grid.indexLimit()];
  }

  @Override
  public Layout layout() {
    return grid.layout();
  }

  @Override
  public WallState wallAt(int x, int y, Heading side) {
    int cell = grid.index(x, y);
    if ((possibleSides(cell) & side.bit()) == 0) {
      return WallState.WALL;
    }
    if (sealed.contains(cell) != sealed.contains(grid.next(cell, side.index()))) {
      return WallState.VIRTUAL;
    }
    return (openSides(cell) & side.bit()) == 0 ? WallState.UNKNOWN : WallState.OPEN;
  }

  @Override
  public boolean isVisited(int x, int y) {
    return visited.contains(grid.index(x, y));
  }

  @Override
  public boolean isSealed(int x, int y) {
    return sealed.contains(grid.index(x, y));
  }

  @Override
  public int visitedCount() {
    return visited.size();
  }

  @Override
  public long version() {
    return version;
  }

  /** Grows with each change but a new virtual wall. */
  public long readings() {
    return readings;
  }

  /** Grows when a way that seemed possible is found shut, or the map is replaced. */
  public long closures() {
    return closures;
  }

  /** Grows when something that was known turns out wrong, or the map is replaced. */
  public long corrections() {
    return corrections;
  }

  public Grid grid() {
    return grid;
  }

  public CellSet visited() {
    return visited;
  }

  /** The cells of dead ends, which lie behind virtual walls. */
  public CellSet sealed() {
    return sealed;
  }

  /** The cells that are neither visited nor sealed. */
  public CellSet unvisited() {
    return unvisited;
  }

  /** The map as it is now, untouched by later steps. */
  public WallMap snapshot() {
    WallMap copy = new WallMap(grid);
    copy.copyFrom(this);
    return copy;
  }

  /** Tells the listener of new walls. */
  public void listenToWalls(MapListener listener) {
    wallListeners = appended(wallListeners, listener);
  }

  /** Tells the listener of new passages. */
  public void listenToPassages(MapListener listener) {
    passageListeners = appended(passageListeners, listener);
  }

  public int possibleSides(int cell) {
    return sides[cell] & Ways.ANY;
  }

  public int openSides(int cell) {
    return (sides[cell] >> KNOWN_SHIFT) & Ways.ANY;
  }

  public int unknownSides(int cell) {
    return possibleSides(cell) & ~openSides(cell);
  }

  /** Whether a cell is visited and has no unknown side. */
  public boolean isFullyRead(int cell) {
    // Only 1 > 0 holds; one comparison leaves the processor less to guess than two.
    return Grid.bit(visited.bits, 0, cell) > unknownSides(cell);
  }

  public int sides(int cell, Passages through) {
    return through == Passages.POSSIBLE ? possibleSides(cell) : openSides(cell);
  }

  public Edges edges(Passages through) {
    return through == Passages.POSSIBLE ? possible : known;
  }

  /**
   * Records the walls among some sides of a cell. A reading that contradicts the map replaces what
   * was there, except that outer walls always stand.
   */
  public void record(int cell, int seenSides, int walls) {
    int unknown = unknownSides(cell) & seenSides;
    if (unknown != 0) {
      learn(cell, unknown & walls, unknown & ~walls);
    }
    int contradicted = seenSides & ~(openSides(cell) ^ walls);
    if (contradicted != 0) {
      correct(cell, contradicted & grid.innerSides(cell), walls);
    }
  }

  public void markVisited(int cell) {
    visited.add(cell);
    unvisited.remove(cell);
    version++;
    readings++;
  }

  /** Takes a cell out of the visited ones. Call {@link #finishCorrection} after the last one. */
  public void markUnvisited(int cell) {
    visited.remove(cell);
    unvisited.add(cell);
  }

  void seal(int cell) {
    sealed.add(cell);
    unvisited.remove(cell);
    version++;
  }

  /** Makes an inner side unknown again. Call {@link #finishCorrection} after the last one. */
  public void forget(int cell, int heading) {
    int neighbour = grid.next(cell, heading);
    possible.add(cell, neighbour, heading);
    known.remove(cell, neighbour, heading);
    forgetSide(cell, heading);
    forgetSide(neighbour, Grid.opposite(heading));
  }

  /**
   * Ends a change that took knowledge back. The dead ends may have depended on that knowledge, so
   * this reopens every virtual wall, and tells the listeners to start again.
   */
  public void finishCorrection() {
    for (int word = 1; word <= grid.words(); word++) {
      unvisited.setWord(word, unvisited.bits[word] | (sealed.bits[word] & ~visited.bits[word]));
    }
    sealed.clear();
    invalidate();
  }

  /** Goes back to knowing only the outer walls. */
  public void clear() {
    if (blank == null) {
      blank = new WallMap(grid);
      blank.openInnerSides();
    }
    copyFrom(blank);
  }

  public void copyFrom(WallMap other) {
    visited.copyFrom(other.visited);
    sealed.copyFrom(other.sealed);
    unvisited.copyFrom(other.unvisited);
    possible.copyFrom(other.possible);
    known.copyFrom(other.known);
    System.arraycopy(other.sides, 0, sides, 0, sides.length);
    invalidate();
  }

  /** The processor cannot foresee which sides are walls, so this treats all four alike. */
  private void learn(int cell, int walls, int passages) {
    int flipped = walls | passages << KNOWN_SHIFT;
    int stride = grid.stride();
    sides[cell] ^= (byte) flipped;
    sides[cell + stride] ^= (byte) ((flipped & BOTH_VIEWS << Grid.NORTH) << 2);
    sides[cell + 1] ^= (byte) ((flipped & BOTH_VIEWS << Grid.EAST) << 2);
    sides[cell - stride] ^= (byte) ((flipped & BOTH_VIEWS << Grid.SOUTH) >> 2);
    sides[cell - 1] ^= (byte) ((flipped & BOTH_VIEWS << Grid.WEST) >> 2);
    possible.flip(cell, walls, stride);
    known.flip(cell, passages, stride);
    version++;
    readings++;
    if (walls != 0) {
      closures++;
      for (MapListener listener : wallListeners) {
        listener.blocked(cell, walls);
      }
    }
    for (MapListener listener : passageListeners) {
      listener.opened(cell, passages);
    }
  }

  private void correct(int cell, int wrongSides, int walls) {
    if (wrongSides == 0) {
      return;
    }
    for (int rest = wrongSides; rest != 0; rest &= rest - 1) {
      forget(cell, Integer.numberOfTrailingZeros(rest));
    }
    finishCorrection();
    record(cell, wrongSides, walls);
  }

  private void forgetSide(int cell, int heading) {
    sides[cell] = (byte) ((sides[cell] | 1 << heading) & ~(1 << (KNOWN_SHIFT + heading)));
  }

  private void openInnerSides() {
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        int cell = grid.index(x, y);
        unvisited.add(cell);
        if (y > 0) {
          forget(cell, Grid.SOUTH);
        }
        if (x > 0) {
          forget(cell, Grid.WEST);
        }
      }
    }
  }

  private void invalidate() {
    version++;
    readings++;
    closures++;
    corrections++;
    for (MapListener listener : wallListeners) {
      listener.invalidate();
    }
    for (MapListener listener : passageListeners) {
      listener.invalidate();
    }
  }

  private static MapListener[] appended(MapListener[] listeners, MapListener listener) {
    MapListener[] longer = Arrays.copyOf(listeners, listeners.length + 1);
    longer[listeners.length] = listener;
    return longer;
  }
}
