/* The least that a strategy's file must hold, so that the engine can be compiled and linted alone.
   The maze and the features are defined before it. */

#define LINE_COUNT 1
#define FINGERPRINT 0x12345678UL
#define MOUSE_API(function) Bare_##function
#include "engine.h"

static row_t goal_cells(uint8_t y) {
  return box_row(y, HEIGHT - 1, HEIGHT - 1, COLUMNS(WIDTH - 1, WIDTH - 1));
}

static bool run_line(uint16_t line) {
  return begin_go(line, goal_cells);
}

#if MOUSE_USES_BOTH
static bool update_both(cells_t cells) {
  return cells == unvisited_cells && update_two(goal_cells, start_cell);
}
#endif

#if MOUSE_USES_DEAD_ENDS
static row_t needed_cells(uint8_t y) {
  return start_cell(y) | goal_cells(y);
}
#endif

#if MOUSE_USES_QUICKEST_PROOF
static const robot_times_t *robot_to_prove(void) {
  static const legs_t legs[1] = {{{1}, 1, 1}};
  static const robot_times_t times = {{0, 1}, {1}, {1}, {legs}, legs->ticks, 1};
  return &times;
}
#endif

#if MOUSE_USES_MMS
static void flood_phase_contour(void) {
  flood_with_turns(goal_cells, POSSIBLE, 0);
}
#endif
