/* ---- The cut-off check and route doubts: notices when walls cut the mouse off from the goal, and
   forgets those walls if the readings may be wrong. */

/* After each doubt the mouse goes to read those walls again. So many doubts that lead to no new
   cell end the run, as the goal may really be walled off. */
#define MAX_DOUBTS 12

static bool readings_may_err;
static bool map_may_err;
static uint8_t doubt_count;
static uint16_t most_visited;
static bool has_read_again;

static void reset_doubts(void) {
  doubt_count = 0;
  most_visited = 0;
  has_read_again = false;
}

/* Whether walls cut the goal off from the mouse or the start. This seldom needs a flood of its own:
   a mouse that has driven from a cell can drive back to it until the map is revised, and the flood
   to the goal is often the one that the phase needs next. */
static bool is_cut_off(void) {
  if (stands_in(goal_cells)) {
    up_to_date |= LINK_TO_GOAL;
  }
  if (here == START_CELL) {
    up_to_date |= LINK_TO_START;
  }
  if (up_to_date & CUT_OFF_CHECK) {
    return false;
  }
  up_to_date |= CUT_OFF_CHECK;
#if MOUSE_USES_DEAD_ENDS
  if (reaches_needed_cells()) {
    return false;
  }
#endif
  if (map_may_err && !(up_to_date & LINK_TO_START) &&
      flood_to(START_CELL, goal_cells, POSSIBLE) == NO_DEPTH) {
    return true;
  }
  if (up_to_date & LINK_TO_GOAL) {
    return false;
  }
  find_downhill(goal_cells, POSSIBLE);
  return !label_of(here);
}

/* Doubts the last reading first. If that is confirmed, it forgets the walls that enclose the
   target's part of the maze. Gives false if it is time to give up, or there are none. */
static bool doubt_walls(cells_t target) {
  mark_stale(CUT_OFF_CHECK);
  has_read_again = !has_read_again;
  if (has_read_again) {
    return true;
  }
  uint16_t visited = count_visited();
  if (visited > most_visited) {
    most_visited = visited;
    doubt_count = 0;
  }
  if (doubt_count == MAX_DOUBTS) {
    return false;
  }
  doubt_count++;
  begin_flood(target);
  spread_flood(POSSIBLE, 0, NO_STOP);
  cell_t cell = 0;
  uint8_t forgotten = 0;
  do {
    uint8_t inner = ANY_WAY ^ outer_sides(cell);
    uint8_t dry = sides_toward(cell, inner, LABEL, 0);
    uint8_t *bits = &BITS_OF(cell);
    uint8_t enclosing = *bits & LABEL ? dry : dry ^ inner;
    forgotten |= enclosing;
    if (enclosing) {
      *bits = (uint8_t)((*bits & ~IS_VISITED) | (enclosing & (NORTH_SIDE | EAST_SIDE)) << 4);
    }
  } while (next_cell(&cell));
#if MOUSE_USES_EXPLORE_LATEST
  discovered_count = 0;
#endif
  map_revised();
  return forgotten != 0;
}
