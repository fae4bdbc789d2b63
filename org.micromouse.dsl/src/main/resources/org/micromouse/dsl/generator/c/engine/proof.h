/* ---- The proof. It looks at the shortest routes from start to goal with unknown walls open. The
   route is proved if one of them is known to be open. The undecided cells are those beside their
   unknown walls. Only a reading on one of those routes changes anything; see record_sides. */

#if HAS_PROOF

static uint16_t shortest_length;
static bool proof_holds;

/* Marks the cells that lie downhill from the start, and tells whether they reach the goal. */
static APART bool descend_from_start(uint8_t through) {
  clear_in_every_cell(ON_SHORTEST_ROUTE);
  if (shortest_length == NO_DEPTH) {
    return false;
  }
  BITS_OF(START_CELL) |= ON_SHORTEST_ROUTE;
  queue[0] = START_CELL;
  source_count = 1;
  return spread_flood(through, DESCENDING, NO_STOP) > shortest_length;
}

/* Finds the shortest routes anew. Their marks are made only if wanted, or if the proof fails. */
static void find_shortest_routes(bool wants_marks) {
  shortest_length = flood_to(START_CELL, goal_cells, POSSIBLE);
  if (wants_marks || !(proof_holds = descend_from_start(KNOWN))) {
    descend_from_start(POSSIBLE);
    up_to_date |= SHORTEST_ROUTES;
  }
}

/* Whether a cell of a shortest route has an unknown side toward another. */
static inline bool is_undecided(cell_t cell) {
  const uint8_t *bits = &BITS_OF(cell);
  uint8_t mark = ON_SHORTEST_ROUTE;
  return (bits[-WIDTH] & (mark | NORTH_BITS)) == (mark | NORTH_POSSIBLE) ||
         (bits[-1] & (mark | EAST_BITS)) == (mark | EAST_POSSIBLE) ||
         (HEIGHT > 1 && (*bits & NORTH_BITS) == NORTH_POSSIBLE && (bits[WIDTH] & mark)) ||
         (WIDTH > 1 && (*bits & EAST_BITS) == EAST_POSSIBLE && (bits[1] & mark));
}

static inline row_t undecided_cells(uint8_t y) {
  return row_where(y, ON_SHORTEST_ROUTE, ON_SHORTEST_ROUTE, is_undecided);
}

static inline bool is_proved(void) {
  if (!(up_to_date & PROOF)) {
    up_to_date |= PROOF;
    if (up_to_date & SHORTEST_ROUTES) {
      begin_flood(goal_cells);
      uint16_t known = spread_flood(KNOWN, ON_SHORTEST_ROUTE, &BITS_OF(START_CELL));
      proof_holds = known != NO_DEPTH && known == shortest_length;
    } else {
      find_shortest_routes(false);
    }
  }
  return proof_holds;
}

#endif
