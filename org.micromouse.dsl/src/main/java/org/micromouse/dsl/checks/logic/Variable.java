package org.micromouse.dsl.checks.logic;

import java.util.EnumSet;
import java.util.Set;

/** The numbers that describe a situation, apart from the ways offered and run-time values. */
public enum Variable {
  HEADING(Group.HEADING),
  X(Group.ACROSS),
  Y(Group.UP),
  WIDTH(Group.ACROSS),
  HEIGHT(Group.UP),
  START_X(Group.ACROSS),
  START_Y(Group.UP),
  GOAL_LEAST_X(Group.ACROSS),
  GOAL_LEAST_Y(Group.UP),
  GOAL_GREATEST_X(Group.ACROSS),
  GOAL_GREATEST_Y(Group.UP);

  static final Variable[] ALL = values();

  private final Group group;

  Variable(Group group) {
    this.group = group;
  }

  @SuppressWarnings("EnumOrdinal")
  int index() {
    return ordinal();
  }

  int bit() {
    return 1 << index();
  }

  /** These variables, as bits, with all that limit them or that they limit. */
  static int withRelatives(int variables) {
    Set<Group> groups = EnumSet.noneOf(Group.class);
    for (Variable variable : ALL) {
      if ((variables & variable.bit()) != 0) {
        groups.add(variable.group);
      }
    }
    int relatives = 0;
    for (Variable variable : ALL) {
      relatives |= groups.contains(variable.group) ? variable.bit() : 0;
    }
    return relatives;
  }

  /** Variables of different groups do not limit one another. */
  private enum Group {
    HEADING,
    ACROSS,
    UP
  }
}
