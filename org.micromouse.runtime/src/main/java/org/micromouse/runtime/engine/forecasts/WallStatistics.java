package org.micromouse.runtime.engine.forecasts;

import org.micromouse.runtime.engine.state.SeededRandom;

/** Draws walls as contest mazes have them. docs/search.md tells how the table is fitted. */
final class WallStatistics implements ImaginedMaze.WallModel {
  /** What each case of a {@link WallContext} multiplies the odds of a wall by. */
  static final float[] FACTORS = {
    15.211f, 0.911f, 0.456f, 1.641f, 0.575f, 1.000f, 0.628f, 0.529f, 1.027f, 1.198f, 0.720f, 1.000f,
    1.000f, 1.000f, 0.473f, 1.323f, 0.601f, 0.943f, 1.072f, 1.375f, 0.739f, 1.247f, 0.714f, 0.613f,
    2.236f, 0.702f, 1.000f, 2.228f, 0.487f, 1.752f, 2.014f, 1.469f, 0.360f, 1.627f, 0.569f, 0.943f,
    0.763f, 0.822f, 0.669f, 1.083f, 1.084f, 1.066f, 1.000f, 0.877f, 0.994f, 0.980f, 1.202f, 0.930f,
    0.919f, 1.014f, 0.796f, 1.078f, 1.096f, 0.938f, 0.935f, 0.845f, 1.145f, 1.004f, 0.783f, 0.954f,
    1.066f, 1.011f, 4.428f, 0.001f, 22.183f, 1.133f, 1.075f, 0.897f, 0.766f, 0.620f, 0.570f, 0.892f,
    1.075f, 0.799f, 0.689f, 0.428f, 0.221f
  };

  private final SeededRandom random;

  WallStatistics(SeededRandom random) {
    this.random = random;
  }

  @Override
  public boolean stands(int cell, int heading, int[] context) {
    float odds = odds(FACTORS, context);
    return random.fraction() * (1 + odds) < odds;
  }

  static float odds(float[] factors, int[] context) {
    float odds = 1;
    for (int aspect = 0; aspect < WallContext.ASPECTS; aspect++) {
      odds *= factors[context[aspect]];
    }
    return odds;
  }
}
