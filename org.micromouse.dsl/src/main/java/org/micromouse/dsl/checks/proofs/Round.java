package org.micromouse.dsl.checks.proofs;

import org.micromouse.dsl.checks.logic.Logic;

/**
 * What a round of a {@code repeat} is taken to do. One that went on for ever would in the end learn
 * nothing, and either have used every run or use none.
 */
record Round(Motion motion, Runs runs) {
  /** Any round, and any line outside a repeat. */
  static final Round ANY = new Round(Motion.MAY_LEARN, Runs.ANY);

  /** How the mouse moves. */
  enum Motion {
    MAY_LEARN,
    DRIVES_WITHOUT_LEARNING,
    STANDS_STILL
  }

  /** What is assumed of the contest's runs. */
  enum Runs {
    ANY,
    ALL_USED,
    NONE_BEGUN
  }

  boolean mayLearn() {
    return motion == Motion.MAY_LEARN;
  }

  boolean drivesWithoutLearning() {
    return motion == Motion.DRIVES_WITHOUT_LEARNING;
  }

  /** Whether some moves of such a round can lead from one knowledge to the other. */
  boolean canLead(Knowledge before, Knowledge after) {
    return !(runs == Runs.NONE_BEGUN && before.has(Knowledge.AT_START))
        && switch (motion) {
          case MAY_LEARN -> before.canGrowInto(after);
          case DRIVES_WITHOUT_LEARNING -> before.withoutPlace() == after.withoutPlace();
          case STANDS_STILL -> false;
        };
  }

  /** What a line's counts and clock show in such a round. */
  int time(LineFormulas line, Logic logic) {
    return logic.and(
        drivesWithoutLearning() ? line.runIsLong() : Logic.TRUE,
        runs == Runs.ALL_USED ? line.noRunIsLeft() : Logic.TRUE);
  }
}
