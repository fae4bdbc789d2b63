/* ---- Crossroads: the visited cells that still have an open way into an unvisited one. */

/* The open sides of a cell that lead into an unvisited one. */
static inline uint8_t new_sides(cell_t cell) {
  const uint8_t *bits = &BITS_OF(cell);
  uint8_t sides = 0;
  if (HEIGHT > 1 && (*bits & NORTH_OPEN) && !(bits[WIDTH] & IS_VISITED)) {
    sides |= NORTH_SIDE;
  }
  if (WIDTH > 1 && (*bits & EAST_OPEN) && !(bits[1] & IS_VISITED)) {
    sides |= EAST_SIDE;
  }
  if ((bits[-WIDTH] & (NORTH_OPEN | IS_VISITED)) == NORTH_OPEN) {
    sides |= SOUTH_SIDE;
  }
  if ((bits[-1] & (EAST_OPEN | IS_VISITED)) == EAST_OPEN) {
    sides |= WEST_SIDE;
  }
  return MOUSE_USES_DEAD_ENDS && sides ? unsealed_sides(cell, sides) : sides;
}

static inline bool is_crossroad(cell_t cell) {
  return !is_sealed(cell) && (BITS_OF(cell) & IS_VISITED) && new_sides(cell);
}

static inline row_t crossroad_cells(uint8_t y) {
  return row_where(y, IS_VISITED, IS_VISITED, is_crossroad);
}

/* The one found last mostly stays a crossroad, and then shows at once that there is one. */
static cell_t first_crossroad;

/* Finds the first crossroad by row and column, if there is one. */
static inline bool find_first_crossroad(void) {
  first_crossroad = 0;
  while (!is_crossroad(first_crossroad)) {
    if (!next_cell(&first_crossroad)) {
      return false;
    }
  }
  return true;
}

#if MOUSE_USES_EXPLORE_LATEST
/* The visited cells, in the order of discovery. */
static cell_t discovered[CELL_COUNT];
static uint16_t discovered_count;

static cell_t latest;
static bool has_latest;

/* Finds the crossroad that was discovered last. After a doubt or a restored map the order of
   discovery is unknown, and it takes the first. */
static void find_latest_crossroad(void) {
  if (up_to_date & LATEST_CROSSROAD) {
    return;
  }
  up_to_date |= LATEST_CROSSROAD;
  has_latest = true;
  for (uint16_t count = discovered_count; count; count--) {
    latest = discovered[count - 1];
    if (is_crossroad(latest)) {
      return;
    }
  }
  has_latest = discovered_count < count_visited() && find_first_crossroad();
  latest = first_crossroad;
}

static row_t latest_crossroad(uint8_t y) {
  return has_latest && y == y_of(latest) ? bit_of(latest) : 0;
}
#endif
