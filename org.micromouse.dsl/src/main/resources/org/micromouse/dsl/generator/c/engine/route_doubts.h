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

static uint16_t count_visited(void) {
  uint16_t count = 0;
  for (uint8_t y = 0; y < HEIGHT; y++) {
    for (row_t cells = visited_rows[y]; cells; cells &= (row_t)(cells - 1)) {
      count++;
    }
  }
  return count;
}

/* Whether walls cut the goal off from the mouse or the start. This seldom needs a flood of its own:
   a mouse that has driven from a cell can drive back to it until the map is revised, and the flood
   to the goal is often the one that the phase needs next. */
static bool is_cut_off(void) {
  if (stands_in(goal_cells)) {
    up_to_date |= LINK_TO_GOAL;
  }
  if (stands_in(start_cell)) {
    up_to_date |= LINK_TO_START;
  }
  if (up_to_date & CUT_OFF_CHECK) {
    return false;
  }
  up_to_date |= CUT_OFF_CHECK;
  if (map_may_err && !(up_to_date & LINK_TO_START)) {
    place_t start;
    set_place(&start, START_X, START_Y);
    if (flood_to(&start, goal_cells, POSSIBLE) == NO_DEPTH) {
      return true;
    }
  }
  if (up_to_date & LINK_TO_GOAL) {
    return false;
  }
  find_downhill(goal_cells, POSSIBLE);
  return depth_here == NO_DEPTH;
}

/* Doubts the last reading first. If that is confirmed, it forgets the walls that enclose the
   target's part of the maze. Gives false if it is time to give up. */
static bool doubt_walls(cells_t target) {
  row_t from_below = 0;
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
  spread_flood(passages(POSSIBLE), 0, 0);
  for (uint8_t y = 0; y < HEIGHT; y++) {
    row_t cells = flooded_cells(y);
    row_t east = (cells ^ cells >> 1) & ALL_COLUMNS >> 1;
    row_t north = y + 1 < HEIGHT ? cells ^ flooded_cells((uint8_t)(y + 1)) : 0;
    possible_edges[y + 1].east |= east;
    possible_edges[y + 1].north |= north;
    visited_rows[y] &= (row_t)~(east | east << 1 | north | from_below);
    from_below = north;
  }
#if MOUSE_USES_EXPLORE_LATEST
  discovered_count = 0;
#endif
  map_revised();
  return true;
}
