/* ---- The program counter, which runs the strategy's lines in order. */

/* The moves, or the lines of the strategy, after which a run ends as looping. */
#define MAX_STEPS 100000UL

/* The line that ran last, counted from 1. An `otherwise` and the end of a block count too. */
static uint16_t program_counter;

#if MOUSE_USES_REPEAT
static uint32_t lines_run;
#endif

static bool reached_goal;

/* The strategy's file defines this. It runs a line, and tells whether that has begun a phase. */
static bool run_line(uint16_t line);

static inline void go_to_line(uint16_t line) {
  program_counter = (uint16_t)(line - 1);
}

static void go_to_first_line(void) {
  phase_kind = NO_PHASE;
  phase_number = 0;
  program_counter = 0;
#if MOUSE_USES_REPEAT
  lines_run = 0;
#endif
#if MOUSE_USES_DEAD_ENDS
  completes_dead_ends = false;
#endif
  use_strategys_robot();
  reset_doubts();
  resume_phase();
}

/* Runs lines up to the next phase; false if the run has ended instead. */
static bool begin_next_phase(void) {
  while (!last_move.ending) {
    if (program_counter >= LINE_COUNT) {
      end_run(reached_goal ? MOUSE_DONE : MOUSE_MISSED_GOAL);
#if MOUSE_USES_REPEAT
    } else if (++lines_run > MAX_STEPS) {
      end_run(MOUSE_PAST_LIMIT);
#endif
    } else if (run_line(++program_counter)) {
      return true;
    }
  }
  return false;
}
