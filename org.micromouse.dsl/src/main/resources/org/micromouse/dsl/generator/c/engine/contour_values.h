/* ---- The values of contours, for rules that use them as numbers. All contours share one flood, so
   the values round the mouse are kept until it turns or moves, or the map changes. */

static void forget_contour_values(void) {
#if MOUSE_USES_CONTOUR_VALUES
  mark_stale(CONTOUR_VALUES);
#endif
}

#if MOUSE_USES_CONTOUR_VALUES

/* For each contour: the values beyond front, right, back and left, then here; 0 until found. */
static value_t kept_values[CONTOUR_COUNT][5];

static inline value_t *values_of(uint8_t contour, cells_t target) {
  update_cells(target);
  if (!(up_to_date & CONTOUR_VALUES)) {
    up_to_date |= CONTOUR_VALUES;
    fill(kept_values, 0, sizeof kept_values);
  }
  return kept_values[contour];
}

static inline int32_t value_at(const value_t *values, uint8_t way) {
  value_t value = values[way == HERE ? 4 : heading_of(way)];
  return value == UNREACHED ? UNREACHABLE : (int32_t)value;
}

static inline int32_t plain_contour_value(uint8_t contour, cells_t target, uint8_t through,
                                          uint8_t way) {
  value_t *values = values_of(contour, target);
  if (!values[4]) {
    uint8_t lower = as_ways(find_downhill(target, through));
    uint8_t level = as_ways(sides_labelled(label_of(here))) | 1 << 4;
    for (uint8_t i = 0; i < 5; i++, lower >>= 1, level >>= 1) {
      value_t value = (value_t)(depth_here + (lower & 1 ? 0 : level & 1 ? 1 : 2));
      values[i] = depth_here == NO_DEPTH ? UNREACHED : value;
    }
  }
  return value_at(values, way);
}

#if MOUSE_USES_TURN_WEIGHTS
static inline int32_t weighted_contour_value(uint8_t contour, cells_t target, uint8_t through,
                                             uint8_t turn_weight, uint8_t way) {
  value_t *values = values_of(contour, target);
  if (!values[4]) {
    uint8_t open = as_ways(sides_of(here, KNOWN));
    flood_with_turns(target, through, turn_weight);
    for (uint8_t i = 0; i < 4; i++) {
      values[i] = (open & side_of(i)) ? weighted_value(side_of(i)) : UNREACHED;
    }
    values[4] = weighted_value(HERE);
  }
  return value_at(values, way);
}
#endif

#endif

/* A cell's value with its best heading. */
static inline value_t value_of_cell(cell_t cell, cells_t target, uint8_t through,
                                    uint8_t turn_weight) {
#if MOUSE_USES_TURN_WEIGHTS
  if (turn_weight) {
    flood_with_turns(target, through, turn_weight);
    value_t turning = turning_values[cell];
    return turning == 1 || turning == UNREACHED ? turning : (value_t)(turning - turn_weight);
  }
#else
  (void)turn_weight;
#endif
  uint16_t depth = flood_to(cell, target, through);
  return depth == NO_DEPTH ? UNREACHED : (value_t)(depth + 1);
}

#if MOUSE_USES_VALUES_AT_CELLS
/* Each is 0 until found, and is kept until the map changes. */
static value_t values_at_cells[VALUE_AT_CELLS_COUNT];

/* A contour's least value in some fixed cells. */
static inline int32_t value_at_cells(uint16_t number, cells_t target, uint8_t through,
                                     uint8_t turn_weight, cells_t cells) {
  value_t *least = &values_at_cells[number];
  update_cells(target);
  if (!(up_to_date & VALUES_AT_CELLS)) {
    up_to_date |= VALUES_AT_CELLS;
    fill(values_at_cells, 0, sizeof values_at_cells);
  }
  if (!*least) {
    *least = UNREACHED;
    for (uint8_t y = 0; y < HEIGHT; y++) {
      cell_t cell = cell_at(0, y);
      for (row_t row = cells(y); row; row >>= 1, cell++) {
        value_t value = row & 1 ? value_of_cell(cell, target, through, turn_weight) : UNREACHED;
        *least = value < *least ? value : *least;
      }
    }
  }
  return *least == UNREACHED ? UNREACHABLE : (int32_t)*least;
}
#endif
