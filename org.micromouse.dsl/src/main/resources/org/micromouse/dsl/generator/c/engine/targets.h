/* ---- Sets of cells that change with the map. Updating one may use the flood, so update it before
   starting a flood to it. */

static inline void update_seals(void) {
#if MOUSE_USES_DEAD_ENDS
  seal_dead_ends();
#endif
}

#if MOUSE_USES_BOTH
/* The strategy's file defines this. */
static bool update_both(cells_t cells);
#endif

/* Brings a set up to date, and tells whether any change of the map may change it. */
static bool update_cells(cells_t cells) {
#if MOUSE_USES_UNDECIDED
  if (cells == undecided_cells) {
    /* A reading that changes these ends a lasting flood itself. */
    if (!(up_to_date & SHORTEST_ROUTES)) {
      find_shortest_routes(true);
    }
    return false;
  }
#endif
#if MOUSE_USES_QUICKEST_PROOF
  if (cells == quickest_undecided_cells) {
    update_seals();
    update_hoped_route();
    return true;
  }
#endif
#if MOUSE_USES_EXPLORE_LATEST
  if (cells == latest_crossroad) {
    update_seals();
    find_latest_crossroad();
    return true;
  }
#endif
#if MOUSE_USES_EXPLORE_NEAREST
  if (cells == crossroad_cells) {
    update_seals();
    return true;
  }
#endif
#if MOUSE_USES_UNVISITED || HAS_EXPLORE
  if (cells == unvisited_cells) {
    update_seals();
    return true;
  }
#endif
#if MOUSE_USES_BOTH
  return update_both(cells);
#else
  (void)cells;
  return false;
#endif
}

static inline bool update_two(cells_t one, cells_t other) {
  bool can_change = update_cells(one);
  return update_cells(other) || can_change;
}

static bool is_at(cells_t cells) {
  update_cells(cells);
  return stands_in(cells);
}

/* Of some open ways, those that lead into one of the cells. */
static inline uint8_t ways_into(cells_t cells, uint8_t ways) {
  update_cells(cells);
  for (uint8_t way = MOUSE_FRONT; way <= ways; way = (uint8_t)(way << 1)) {
    if ((ways & way) && !holds(cells, cell_beyond(way))) {
      ways ^= way;
    }
  }
  return ways;
}

static inline bool is_explored(void) {
  update_seals();
#if MOUSE_USES_EXPLORE_LATEST
  find_latest_crossroad();
  return !has_latest;
#else
  return !is_crossroad(first_crossroad) && !find_first_crossroad();
#endif
}

#if MOUSE_USES_QUICKEST_PROOF
static inline bool is_quickest_proved(void) {
  row_t undecided = 0;
  update_cells(quickest_undecided_cells);
  for (uint8_t y = 0; y < HEIGHT; y++) {
    undecided |= quickest_undecided_cells(y);
  }
  return hoped_route_exists && !undecided;
}
#endif
