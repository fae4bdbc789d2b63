package org.micromouse.runtime.sim;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.micromouse.runtime.engine.Mouse;
import org.micromouse.runtime.engine.SavedMap;
import org.micromouse.runtime.grid.MazeMisfit;

/** What a simulated mouse is given for its session. */
public final class Preset {
  public static final Preset NONE = new Preset(null, Map.of());

  private final byte @Nullable [] savedMap;
  private final Map<Integer, Integer> switchTimes;

  /**
   * Both may be left out.
   *
   * @param switchTimes for each switch that is turned on, the second at which it is
   */
  public Preset(byte @Nullable [] savedMap, Map<Integer, Integer> switchTimes) {
    this.savedMap = savedMap == null ? null : savedMap.clone();
    this.switchTimes = Map.copyOf(switchTimes);
  }

  /** No map, and these switches on from the start. */
  public static Preset ofSwitches(List<Integer> on) {
    return new Preset(null, on.stream().collect(Collectors.toMap(number -> number, number -> 0)));
  }

  public boolean hasMap() {
    return savedMap != null;
  }

  /**
   * Gives a mouse the saved map, if there is one.
   *
   * @throws MazeMisfit if the mouse refuses it
   */
  void prepare(Mouse mouse) {
    try {
      if (savedMap != null) {
        mouse.restoreMap(savedMap);
      }
    } catch (SavedMap.Refused refused) {
      throw new MazeMisfit(String.valueOf(refused.getMessage()));
    }
  }

  /** The lowest bit is switch 1. */
  int switchesAt(int seconds) {
    int bits = 0;
    for (Map.Entry<Integer, Integer> turnedOn : switchTimes.entrySet()) {
      bits |= seconds >= turnedOn.getValue() ? 1 << (turnedOn.getKey() - 1) : 0;
    }
    return bits;
  }
}
