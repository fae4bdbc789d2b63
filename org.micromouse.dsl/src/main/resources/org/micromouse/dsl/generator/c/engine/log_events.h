/* ---- What the engine tells the flight recorder. From 8 on, an event is its digits in the log. */

enum {
  LOG_STEP,
  LOG_MAP_BYTE,
  LOG_UNREAD = 0x8,
  LOG_SECONDS,
  LOG_CELL,
  LOG_CRASHED,
  LOG_PICKED_UP,
  LOG_RESTART,
  LOG_RESET,
  LOG_RUN_AGAIN = 0xf0,
  LOG_MAP,
  LOG_SWITCHES,
  LOG_MAY_ERR,
  LOG_LOOKS_AHEAD,
  LOG_CELLS_TO_FORGET,
  LOG_RUNS_LEFT,
  LOG_DROVE_ROUTE
};

/* Only record() sets this, and only this leads to the recorder, so a linker can drop all of it. */
static void (*recorder)(uint8_t event, uint16_t value) = NULL;

static inline void log_value(uint8_t event, uint16_t value) {
  if (recorder) {
    recorder(event, value);
  }
}

static inline void log_event(uint8_t event) {
  log_value(event, 0);
}
