package org.micromouse.runtime.motion;

import java.util.Arrays;
import org.micromouse.runtime.grid.Direction;
import org.micromouse.runtime.grid.Heading;

/**
 * The {@link Bearings points} of a maze, and which steps and turns fit between its walls. A
 * <i>curve</i> is a turn with its side: twice the turn's index, plus 1 for left.
 */
final class RoutePoints {
  private static final int CURVES = 2 * Turn.COUNT;
  private static final int NOT_TRIED = -1;

  private final int width;
  private final int height;

  /** Even, so that a point is odd exactly where its x is. */
  private final int stride;

  private final boolean[] open;
  private final int[] fittingCurves;
  private final int[] stepOffsets = new int[Bearings.COUNT];
  private final int[] curveOffsets = new int[Bearings.COUNT * CURVES];

  /** For each bearing and curve, the offsets of the points that it passes. */
  private final int[][] curvePoints = new int[curveOffsets.length][];

  RoutePoints(int width, int height) {
    this.width = width;
    this.height = height;
    stride = 2 * width + 2;
    open = new boolean[stride * (2 * height + 1)];
    fittingCurves = new int[open.length * Bearings.COUNT];
    for (int bearing = 0; bearing < Bearings.COUNT; bearing++) {
      stepOffsets[bearing] = Bearings.dy(bearing) * stride + Bearings.dx(bearing);
    }
    for (int i = 0; i < curveOffsets.length; i++) {
      int curve = i % CURVES;
      curvePoints[i] = new int[turn(curve).stepCount()];
      for (int step = 0; step < turn(curve).stepCount(); step++) {
        curveOffsets[i] += stepOffsets[turn(curve).stepBearing(step, i / CURVES, side(curve))];
        curvePoints[i][step] = curveOffsets[i];
      }
    }
  }

  static int curve(Turn turn, Direction side) {
    return 2 * turn.index() + (side == Direction.LEFT ? 1 : 0);
  }

  static Turn turn(int curve) {
    return Turn.of(curve >> 1);
  }

  static Direction side(int curve) {
    return (curve & 1) == 0 ? Direction.RIGHT : Direction.LEFT;
  }

  /** Reads the walls, and tells whether a passage has opened since the last time. */
  boolean readWalls(PassageMap map) {
    boolean hasOpened = false;
    Arrays.fill(fittingCurves, NOT_TRIED);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int sides = map.openSides(x, y);
        int middle = middle(x, y);
        open[middle] = true;
        hasOpened |= setOpen(middle + stride, (sides & Heading.NORTH.bit()) != 0);
        hasOpened |= setOpen(middle + 1, (sides & Heading.EAST.bit()) != 0);
      }
    }
    return hasOpened;
  }

  private boolean setOpen(int point, boolean isOpen) {
    boolean wasShut = !open[point];
    open[point] = isOpen;
    return isOpen && wasShut;
  }

  int pointCount() {
    return open.length;
  }

  int middle(int x, int y) {
    return (2 * y + 1) * stride + 2 * x + 1;
  }

  /** The column of the cell whose middle, west side or south side the point is. */
  int cellX(int point) {
    return point % stride / 2;
  }

  int cellY(int point) {
    return point / stride / 2;
  }

  boolean isMiddle(int point) {
    return point == middle(cellX(point), cellY(point));
  }

  boolean isOpen(int point) {
    return open[point];
  }

  int stepOffset(int bearing) {
    return stepOffsets[bearing];
  }

  int curveOffset(int bearing, int curve) {
    return curveOffsets[bearing * CURVES + curve];
  }

  /** A bit for each curve that can be driven from here. */
  int curvesFrom(int point, int bearing) {
    int pose = point * Bearings.COUNT + bearing;
    if (fittingCurves[pose] == NOT_TRIED) {
      fittingCurves[pose] =
          Bearings.isDiagonal(bearing) ? offDiagonal(point, bearing) : offStraight(point, bearing);
    }
    return fittingCurves[pose];
  }

  /** The tight turn begins at a cell's side, and the smooth ones in its middle. */
  private int offStraight(int point, int bearing) {
    int curves = 0;
    boolean inMiddle = isMiddle(point);
    int first = curve(inMiddle ? Turn.SMOOTH_90 : Turn.SEARCH_90, Direction.RIGHT);
    int last = curve(inMiddle ? Turn.IN_135 : Turn.SEARCH_90, Direction.LEFT);
    for (int curve = first; curve <= last; curve++) {
      curves |= bitIfFits(point, bearing, curve);
    }
    return curves;
  }

  /** A diagonal passes a post on alternate sides, and can turn only round the next one. */
  private int offDiagonal(int point, int bearing) {
    boolean postOnRight = (point & 1) != (bearing >> 1 & 1);
    int curves = 0;
    int first = curve(Turn.OUT_45, postOnRight ? Direction.RIGHT : Direction.LEFT);
    for (int curve = first; curve < CURVES; curve += 2) {
      curves |= bitIfFits(point, bearing, curve);
    }
    return curves;
  }

  private int bitIfFits(int point, int bearing, int curve) {
    for (int offset : curvePoints[bearing * CURVES + curve]) {
      if (!open[point + offset]) {
        return 0;
      }
    }
    return 1 << curve;
  }
}
