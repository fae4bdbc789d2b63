package org.micromouse.benchmarks;

/** A sound strategy file of any length, in which every rule is used. */
final class LargeFile {
  private static final String GROUP =
      """
      // The rules of group N.
      const limitN = N % 14 + 1
      rule turnN = prefer unvisited and north, right, any then lowest toGoal + turn
      rule tableN = split by quadrant, heading {
                     north,      east,       south,      west
        southwest -> turnN, frontLeft,  leftHand,   rightHand
        southeast -> frontLeft,  leftHand,   rightHand,  frontRight
        northwest -> rightHand,  frontRight, frontLeft,  leftHand
        northeast -> leftHand,   rightHand,  frontRight, turnN
      }
      rule otherN = lowest manhattan(goal) then leftHand
      rule groupN = split {
        when x < limitN and heading is north -> tableN
        when y > limitN -> otherN
        otherwise -> groupM
      }
      """;

  private LargeFile() {}

  /** Sixteen lines and four rules for each group. */
  static String of(int groups) {
    var text = new StringBuilder("contour toGoal = flood to goal\nrule group0 = rightHand\n");
    for (int group = 1; group <= groups; group++) {
      text.append(GROUP.replace("N", "" + group).replace("M", "" + (group - 1)));
    }
    return text + "strategy Large {\n  explore by group" + groups + " until at goal\n}\n";
  }
}
