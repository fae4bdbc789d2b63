/* ---- Contours with a turn weight. Each cell keeps one value: that for a mouse which has to turn
   there. The value for a given heading is the best of driving straight on to some cell and turning
   in that one. */

#if MOUSE_USES_TURN_WEIGHTS || MOUSE_USES_MMS

static value_t turning_values[CELL_COUNT];

/* The cells whose value has not been passed on yet. */
static row_t pending_rows[HEIGHT];

static cells_t weighted_target;
static uint8_t weighted_through;
static uint8_t weighted_turn_cost;

/* Lowers the value of each cell from which a straight leads to this one, if that is its best
   route. */
static void lower_straights_to(cell_t cell) {
  for (uint8_t heading = 0; heading < 4; heading++) {
    cell_t at = cell;
    value_t value = turning_values[cell];
    while (sides_of(at, weighted_through) & side_of(heading)) {
      at = neighbour(at, heading);
      value_t *turning = &turning_values[at];
      if (++value >= *turning || (weighted_through == VISITED && !is_visited(at))) {
        break;
      }
      if (*turning - value > weighted_turn_cost) {
        *turning = (value_t)(value + weighted_turn_cost);
        pending_rows[y_of(at)] |= bit_of(at);
      }
    }
  }
}

static inline void flood_with_turns(cells_t target, uint8_t through, uint8_t turn_weight) {
  update_cells(target);
  if ((up_to_date & WEIGHTED_FLOOD) && weighted_target == target && weighted_through == through &&
      weighted_turn_cost == turn_weight) {
    return;
  }
  up_to_date |= WEIGHTED_FLOOD;
  weighted_target = target;
  weighted_through = through;
  weighted_turn_cost = turn_weight;
  for (uint8_t y = 0; y < HEIGHT; y++) {
    row_t row = pending_rows[y] = target(y);
    for (uint8_t x = 0; x < WIDTH; x++, row >>= 1) {
      turning_values[cell_at(x, y)] = row & 1 ? 1 : UNREACHED;
    }
  }
  for (bool busy = true; busy;) {
    busy = false;
    for (uint8_t y = 0; y < HEIGHT; y++) {
      cell_t at = cell_at(0, y);
      for (row_t bit = 1; pending_rows[y] && bit; bit = (row_t)(bit << 1), at++) {
        if (pending_rows[y] & bit) {
          pending_rows[y] ^= bit;
          lower_straights_to(at);
          busy = true;
        }
      }
    }
  }
}

/* The value of the mouse's cell with its heading, or of the cell beyond a way with the turn. */
static inline value_t weighted_value(uint8_t way) {
  cell_t at = cell_beyond(way);
  uint8_t heading = way == HERE ? facing : heading_into(way);
  value_t best = turning_values[at];
  if (best == UNREACHED) {
    return UNREACHED;
  }
  for (uint8_t cells = 1; sides_of(at, weighted_through) & side_of(heading); cells++) {
    at = neighbour(at, heading);
    value_t value = (value_t)(turning_values[at] + cells);
    best = value < best ? value : best;
  }
  return (value_t)(best + (way > MOUSE_FRONT ? weighted_turn_cost : 0));
}

#endif
