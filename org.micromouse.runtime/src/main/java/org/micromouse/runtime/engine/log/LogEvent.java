package org.micromouse.runtime.engine.log;

/** What a flight log holds besides the walls of each step, which are the digits below 8. */
public enum LogEvent {
  /** The sides that the next step did not read. */
  UNREAD("8"),
  /** The seconds that have passed, modulo 65,536. */
  SECONDS("9"),
  /** The mouse's x and y, as a cross-check. */
  CELL("A"),
  CRASHED("B"),
  PICKED_UP("C"),
  RESTART("D"),
  /** Begins a flight, with the strategy's fingerprint and the layout. All settings become 0. */
  RESET("E"),
  RUN_AGAIN("F0"),
  MAP("F1"),
  SWITCHES("F2"),
  MAY_ERR("F3"),
  LOOKS_AHEAD("F4"),
  CELLS_TO_FORGET("F5"),
  RUNS_LEFT("F6"),
  DROVE_ROUTE("F7");

  private final String code;

  LogEvent(String code) {
    this.code = code;
  }

  /** The digits with which it begins. */
  public String code() {
    return code;
  }
}
