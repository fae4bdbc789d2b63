package org.micromouse.runtime.motion;

import java.util.Arrays;
import java.util.function.ToIntFunction;
import org.micromouse.runtime.grid.Layout;

/** What a robot can do, in whole millimetres and seconds: a value for each {@link Setting}. */
public final class Robot {
  /** In place of a cell size: that of the maze, which its number of cells tells. */
  public static final int CELLS_OF_THE_MAZE = 0;

  private static final int CLASSIC_CELL_SIZE = 180;
  private static final int HALF_CELL_SIZE = 90;
  private static final Setting[] SETTINGS = Setting.values();

  private final int[] values;

  /** Takes the values in the order of {@link Setting}, and refuses any out of range. */
  public Robot(int... values) {
    this.values = Quantity.checked(SETTINGS, values);
  }

  public static Robot of(ToIntFunction<Setting> settings) {
    return new Robot(Arrays.stream(SETTINGS).mapToInt(settings).toArray());
  }

  @SuppressWarnings("EnumOrdinal")
  public int get(Setting setting) {
    return values[setting.ordinal()];
  }

  /** The robot with another value for one setting. */
  public Robot with(Setting changed, int value) {
    return of(setting -> setting == changed ? value : get(setting));
  }

  /** Whether the two take the same time over every route. */
  public boolean isAsQuickAs(Robot other) {
    return with(Setting.SKIDS, 0).equals(other.with(Setting.SKIDS, 0));
  }

  /** In millimetres. Unless the robot gives it, a maze larger than the classic is half-size. */
  public int cellSizeIn(int width, int height) {
    if (get(Setting.CELL_SIZE) != CELLS_OF_THE_MAZE) {
      return get(Setting.CELL_SIZE);
    }
    return Math.max(width, height) > Layout.CLASSIC.width() ? HALF_CELL_SIZE : CLASSIC_CELL_SIZE;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Robot robot && Arrays.equals(values, robot.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return "robot " + Arrays.toString(values);
  }
}
