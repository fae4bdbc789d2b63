package org.micromouse.runtime.motion;

import java.util.Arrays;
import java.util.function.ToIntFunction;

/** What a robot can do, in whole millimetres and seconds: a value for each {@link Setting}. */
public final class Robot {
  private static final Setting[] SETTINGS = Setting.values();

  private final int[] values;

  /** Takes the values in the order of {@link Setting}, and refuses any out of range. */
  public Robot(int... values) {
    if (values.length != SETTINGS.length) {
      throw new IllegalArgumentException("a robot has " + SETTINGS.length + " settings");
    }
    for (int i = 0; i < values.length; i++) {
      if (!SETTINGS[i].allows(values[i])) {
        throw new IllegalArgumentException(
            SETTINGS[i].word() + " must be " + SETTINGS[i].range() + ", not " + values[i]);
      }
    }
    this.values = values.clone();
  }

  public static Robot of(ToIntFunction<Setting> settings) {
    return new Robot(Arrays.stream(SETTINGS).mapToInt(settings).toArray());
  }

  @SuppressWarnings("EnumOrdinal")
  public int get(Setting setting) {
    return values[setting.ordinal()];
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
