/* ---- The contest session: the clock, the switches, the runs and the crashes. */

#if MOUSE_USES_CLOCK
/* The robot's code defines this. */
uint16_t MOUSE_API(read_seconds)(void);

static uint16_t seconds_now;

static inline int32_t read_seconds(void) {
  return seconds_now;
}

static inline int32_t read_seconds_left(void) {
  return seconds_now < TIME_LIMIT ? (int32_t)(TIME_LIMIT - seconds_now) : 0;
}
#endif

#if MOUSE_USES_SWITCHES
/* The robot's code defines this. */
uint8_t MOUSE_API(read_switches)(void);

static uint8_t switches_now;

static inline bool is_switch_on(uint8_t number) {
  return (switches_now >> (number - 1) & 1) != 0;
}
#endif

#if MOUSE_USES_RUNS
static uint16_t runs_left;
static uint16_t runs_before_move;

static inline int32_t read_runs_left(void) {
  return runs_left;
}
#endif

#if MOUSE_USES_CRASHES
static uint8_t crashes_so_far;

static inline number_t read_crashes(void) {
  return crashes_so_far;
}
#endif

/* Once a step, so that a step sees one time. */
static void read_inputs(void) {
#if MOUSE_USES_CLOCK
  seconds_now = MOUSE_API(read_seconds)();
#endif
#if MOUSE_USES_SWITCHES
  switches_now = MOUSE_API(read_switches)();
#endif
}

static void use_run_if_at_start(void) {
#if MOUSE_USES_RUNS
  if (runs_left && here == START_CELL) {
    runs_left--;
    count_change();
  }
#endif
}

static void reset_session(void) {
#if MOUSE_USES_RUNS
  runs_left = RUN_LIMIT;
#endif
#if MOUSE_USES_CRASHES
  crashes_so_far = 0;
#endif
}
