/* ---- Notices when walls cut the goal off, and doubts those walls if readings may be wrong. */

/* Each doubt costs another look at the walls in question, so a sealed goal must end it. */
#define MAX_DOUBTS 12

static bool readings_may_err;
static bool map_may_err;
static uint8_t doubt_count;

/* A mouse that has driven from a cell is linked to it until the map is revised, so mostly this
   needs no flood, or only the one that the phase needs too. */
static bool is_cut_off(void) {
  if (stands_in(goal_cells)) {
    valid |= LINK_TO_GOAL;
  }
  if (stands_in(start_cell)) {
    valid |= LINK_TO_START;
  }
  if (valid & ROUTE_CHECK) {
    return false;
  }
  valid |= ROUTE_CHECK;
  if (map_may_err && !(valid & LINK_TO_START)) {
    place_t start;
    set_place(&start, START_X, START_Y);
    if (flood_to(&start, goal_cells, POSSIBLE) == NO_DEPTH) {
      return true;
    }
  }
  if (valid & LINK_TO_GOAL) {
    return false;
  }
  survey_slope(goal_cells, POSSIBLE);
  return slope_depth == NO_DEPTH;
}

/* Forgets the walls round all that reaches the goal; false if they are not to be doubted. */
static bool doubt_walls(void) {
  row_t from_below = 0;
  if (!map_may_err || doubt_count == MAX_DOUBTS) {
    return false;
  }
  doubt_count++;
  begin_wave(goal_cells);
  spread_wave(passages(POSSIBLE), 0, 0);
  for (uint8_t y = 0; y < HEIGHT; y++) {
    row_t cells = flooded_cells(y);
    row_t east = (cells ^ cells >> 1) & ALL_COLUMNS >> 1;
    row_t north = y + 1 < HEIGHT ? cells ^ flooded_cells((uint8_t)(y + 1)) : 0;
    possible_edges[y + 1].east |= east;
    possible_edges[y + 1].north |= north;
    visited_rows[y] &= (row_t)~(east | east << 1 | north | from_below);
    from_below = north;
  }
#if USES(discovered)
  discovered_count = 0;
#endif
  map_revised();
  return true;
}
