/* ---- Crossroads: the visited cells that still have an open way into an unvisited one. */

static inline row_t crossroad_cells(uint8_t y) {
  row_t cells = visited_rows[y] & (row_t)~sealed_cells(y);
  return cells ? cells & beside(unvisited_cells, passages(KNOWN), y) : 0;
}

/* The lowest row that has a crossroad, or HEIGHT. */
static inline uint8_t first_crossroad_row(void) {
  uint8_t y = 0;
  while (y < HEIGHT && !crossroad_cells(y)) {
    y++;
  }
  return y;
}

#if MOUSE_USES_EXPLORE_LATEST
/* The visited cells, in the order of discovery. */
static cell_t discovered[CELL_COUNT];
static uint16_t discovered_count;

static place_t latest;

/* Finds the crossroad that was discovered last. After a doubt or a restored map the order of
   discovery is unknown, and it takes the first crossroad by row and column. */
static void find_latest_crossroad(void) {
  if (up_to_date & LATEST_CROSSROAD) {
    return;
  }
  up_to_date |= LATEST_CROSSROAD;
  for (uint16_t count = discovered_count; count; count--) {
    cell_t cell = discovered[count - 1];
    set_place(&latest, (uint8_t)(cell % WIDTH), (uint8_t)(cell / WIDTH));
    if (crossroad_cells(latest.y) & latest.bit) {
      return;
    }
  }
  latest.y = first_crossroad_row();
  row_t cells = latest.y < HEIGHT ? crossroad_cells(latest.y) : 0;
  latest.bit = cells & (row_t)-cells;
}

static row_t latest_crossroad(uint8_t y) {
  return y == latest.y ? latest.bit : 0;
}
#endif
