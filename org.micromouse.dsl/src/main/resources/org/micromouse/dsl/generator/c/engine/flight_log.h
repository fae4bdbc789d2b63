/* ---- The flight recorder: every input, as hexadecimal digits in the firmware's buffer. A digit
   below 8 is a step's walls, and any other begins an event. docs/flight-logs.md has the format. */

enum {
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

/* After an overflow nothing can be replayed, so the recorder waits for the next reset. */
enum { LOG_AWAITS_RESET, LOG_IS_OPEN, LOG_HAS_OVERFLOWED };

#define STEPS_BETWEEN_CELLS 32
#define MOST_DIGITS_OF_CELL 5

/* Only record() sets this, so a linker can drop all that depends on it. */
static uint8_t *log_buffer;

/* Both count digits. */
static uint16_t log_size;
static uint16_t log_length;

static uint8_t log_state;
static uint8_t steps_since_cell;

#if MOUSE_USES_CLOCK
static uint16_t logged_seconds;
#endif
#if MOUSE_USES_SWITCHES
static uint8_t logged_switches;
#endif

static void log_digit(uint8_t digit) {
  if (log_state != LOG_IS_OPEN) {
    return;
  }
  if (log_length == log_size) {
    log_state = LOG_HAS_OVERFLOWED;
    return;
  }
  uint8_t *pair = log_buffer + log_length / 2;
  *pair = (uint8_t)(log_length++ & 1 ? *pair | digit : digit << 4);
}

static void log_byte(uint8_t value) {
  log_digit(value >> 4);
  log_digit(value & 15);
}

/* Three bits a digit, the lowest first. An 8 says that more follow. */
static void log_number(uint16_t number) {
  for (; number > 7; number >>= 3) {
    log_digit((uint8_t)(8 | (number & 7)));
  }
  log_digit((uint8_t)number);
}

static inline void log_event(uint8_t event) {
  if (log_buffer) {
    if (event > 15) {
      log_digit(15);
    }
    log_digit(event & 15);
  }
}

static inline void log_value(uint8_t event, uint16_t value) {
  if (log_buffer) {
    log_event(event);
    log_number(value);
  }
}

/* A replay must find its mouse in the same cell. */
static void log_cell(void) {
  steps_since_cell = 0;
  log_value(LOG_CELL, x_of(here));
  log_number(y_of(here));
}

static uint8_t digit_of_sides(uint8_t sides) {
  return (uint8_t)((sides & (MOUSE_FRONT | MOUSE_RIGHT)) | (sides & MOUSE_LEFT) >> 1);
}

static void log_step(uint8_t walls, uint8_t unread) {
  if (++steps_since_cell == STEPS_BETWEEN_CELLS) {
    log_cell();
  }
#if MOUSE_USES_CLOCK
  if (seconds_now != logged_seconds) {
    log_value(LOG_SECONDS, (uint16_t)(seconds_now - logged_seconds));
    logged_seconds = seconds_now;
  }
#endif
#if MOUSE_USES_SWITCHES
  if (switches_now != logged_switches) {
    log_value(LOG_SWITCHES, switches_now);
    logged_switches = switches_now;
  }
#endif
  if (digit_of_sides(unread)) {
    log_value(LOG_UNREAD, digit_of_sides(unread));
  }
  log_digit(digit_of_sides(walls));
}

/* The lengths of the runs of cells outside and inside the goal, in turn. */
static void log_goal(uint8_t width, uint8_t height) {
  bool is_inside = false;
  uint16_t run = 0;
  for (uint8_t y = 0; y < height; y++) {
    for (uint8_t x = 0; x < width; x++, run++) {
      if (holds(goal_cells, cell_at(x, y)) != is_inside) {
        log_number(run);
        is_inside = !is_inside;
        run = 0;
      }
    }
  }
  log_number(run);
}

static void log_reset(uint8_t width, uint8_t height) {
  if (log_state == LOG_AWAITS_RESET) {
    log_state = LOG_IS_OPEN;
  }
  steps_since_cell = 0;
#if MOUSE_USES_CLOCK
  logged_seconds = 0;
#endif
#if MOUSE_USES_SWITCHES
  logged_switches = 0;
#endif
  log_event(LOG_RESET);
  log_byte((uint8_t)(FINGERPRINT >> 24));
  log_byte((uint8_t)(FINGERPRINT >> 16 & 0xff));
  log_byte((uint8_t)(FINGERPRINT >> 8 & 0xff));
  log_byte((uint8_t)(FINGERPRINT & 0xff));
  log_number(width);
  log_number(height);
  log_number(START_X);
  log_number(START_Y);
  log_number(START_HEADING);
  log_goal(width, height);
}
