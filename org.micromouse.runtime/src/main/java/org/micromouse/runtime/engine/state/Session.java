package org.micromouse.runtime.engine.state;

import org.micromouse.runtime.grid.Numbers;
import org.micromouse.runtime.motion.Contest;
import org.micromouse.runtime.motion.ContestRule;

/** What a mouse knows of its contest session: the clock, the switches, its runs and its crashes. */
public final class Session {
  private int timeLimit;
  private int runLimit;
  private int seconds;
  private int switches;
  private int runsLeft;
  private int crashes;

  Session() {}

  public void setContest(Contest contest) {
    timeLimit = contest.get(ContestRule.TIME_LIMIT);
    runLimit = contest.get(ContestRule.RUNS);
  }

  public int seconds() {
    return seconds;
  }

  public void setSeconds(int now) {
    seconds = Math.max(0, Math.min(now, Numbers.MAX_SECONDS));
  }

  public int secondsLeft() {
    return Math.max(0, timeLimit - seconds);
  }

  /** The switches are numbered from 1. */
  public boolean isOn(int number) {
    return (switches >> (number - 1) & 1) != 0;
  }

  public int switches() {
    return switches;
  }

  public void setSwitches(int bits) {
    switches = bits;
  }

  public int runsLeft() {
    return runsLeft;
  }

  public void setRunsLeft(int runs) {
    runsLeft = runs;
  }

  public void useRun() {
    runsLeft = Math.max(0, runsLeft - 1);
  }

  /** With the pick-ups. */
  public int crashes() {
    return crashes;
  }

  public void countCrash() {
    crashes = Math.min(crashes + 1, Numbers.MAX_COUNT);
  }

  void reset() {
    seconds = 0;
    runsLeft = runLimit;
    crashes = 0;
  }

  void copyFrom(Session other) {
    seconds = other.seconds;
    switches = other.switches;
    runsLeft = other.runsLeft;
    crashes = other.crashes;
  }
}
