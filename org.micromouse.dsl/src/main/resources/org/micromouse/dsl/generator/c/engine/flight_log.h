/* ---- The flight recorder: every input, as hexadecimal digits in the firmware's buffer. A digit
   below 8 is a step's walls, and any other begins an event. docs/flight-logs.md has the format. */

/* After an overflow nothing can be replayed, so the recorder waits for the next reset. */
enum { LOG_AWAITS_RESET, LOG_IS_OPEN, LOG_HAS_OVERFLOWED };

#define STEPS_BETWEEN_CELLS 32
#define MOST_DIGITS_OF_CELL 5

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

static void write_event(uint8_t event) {
  if (event > 15) {
    log_digit(15);
  }
  log_digit(event & 15);
}

static void write_value(uint8_t event, uint16_t value) {
  write_event(event);
  log_number(value);
}

/* A replay must find its mouse in the same cell. */
static void log_cell(void) {
  steps_since_cell = 0;
  write_value(LOG_CELL, x_of(here));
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
    write_value(LOG_SECONDS, (uint16_t)(seconds_now - logged_seconds));
    logged_seconds = seconds_now;
  }
#endif
#if MOUSE_USES_SWITCHES
  if (switches_now != logged_switches) {
    write_value(LOG_SWITCHES, switches_now);
    logged_switches = switches_now;
  }
#endif
  if (digit_of_sides(unread)) {
    write_value(LOG_UNREAD, digit_of_sides(unread));
  }
  log_digit(digit_of_sides(walls));
}

/* The lengths of the runs of cells outside and inside the goal, in turn. */
static void log_goal(void) {
  bool is_inside = false;
  uint16_t run = 0;
  for (uint8_t y = 0; y < MAZE_HEIGHT; y++) {
    for (uint8_t x = 0; x < MAZE_WIDTH; x++, run++) {
      if (holds(goal_cells, cell_at(x, y)) != is_inside) {
        log_number(run);
        is_inside = !is_inside;
        run = 0;
      }
    }
  }
  log_number(run);
}

static void log_reset(void) {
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
  write_event(LOG_RESET);
  log_byte((uint8_t)(FINGERPRINT >> 24));
  log_byte((uint8_t)(FINGERPRINT >> 16 & 0xff));
  log_byte((uint8_t)(FINGERPRINT >> 8 & 0xff));
  log_byte((uint8_t)(FINGERPRINT & 0xff));
  log_number(MAZE_WIDTH);
  log_number(MAZE_HEIGHT);
  log_number(START_X);
  log_number(START_Y);
  log_number(START_HEADING);
  log_goal();
  write_value(LOG_MAY_ERR, readings_may_err);
  write_value(LOG_LOOKS_AHEAD, looks_ahead);
  write_value(LOG_CELLS_TO_FORGET, steps_to_forget);
}

static void record_event(uint8_t event, uint16_t value) {
  if (event == LOG_STEP) {
    log_step((uint8_t)value, unread_ways);
  } else if (event == LOG_MAP_BYTE) {
    log_byte((uint8_t)value);
  } else if (event == LOG_RESET) {
    log_reset();
  } else if (event == LOG_PICKED_UP || event == LOG_RESTART || event == LOG_RUN_AGAIN) {
    write_event(event);
  } else {
    write_value(event, value);
  }
}
