/* ---- Sets of cells that follow the map. Working one out may flood, so it comes before any flood
   that aims at it. */

static void follow_seals(void) {
#if USES(complete_dead_ends)
  seal_dead_ends();
#endif
}

/* Brings a set up to date, and tells whether it can change at all. */
static bool follow(cells_t cells) {
#if USES(undecided_cells)
  if (cells == undecided_cells) {
    follow_proof();
    return true;
  }
#endif
#if USES(quickest_undecided_cells)
  if (cells == quickest_undecided_cells) {
    follow_seals();
    follow_hoped_route();
    return true;
  }
#endif
#if USES(latest_crossroad)
  if (cells == latest_crossroad) {
    follow_seals();
    find_latest_crossroad();
    return true;
  }
#endif
#if USES(crossroad_cells)
  if (cells == crossroad_cells) {
    follow_seals();
    return true;
  }
#endif
#if USES(unvisited_cells)
  if (cells == unvisited_cells) {
    follow_seals();
    return true;
  }
#endif
  (void)cells;
  return false;
}

static bool is_at(cells_t cells) {
  follow(cells);
  return stands_in(cells);
}

/* Of some open ways, those that lead into one of the cells. */
static uint8_t ways_into(cells_t cells, uint8_t ways) {
  follow(cells);
  return as_ways(sides_into(cells, as_sides(ways)));
}

static bool is_explored(void) {
  follow_seals();
  return first_crossroad_row() == HEIGHT;
}

static bool is_quickest_proved(void) {
  row_t undecided = 0;
  follow(quickest_undecided_cells);
  for (uint8_t y = 0; y < HEIGHT; y++) {
    undecided |= quickest_undecided_cells(y);
  }
  return hoped_route_exists && !undecided;
}
