/* ---- Dead-end completion. A depth-first search from the mouse finds each single entrance: the
   passage into a branch of the search from which no other passage leads back up. The search borrows
   the flood's rows: `unreached` for cells not yet found, `front` for branches that hold a needed
   cell, and the label for the heading back to the cell before. */

#if MOUSE_USES_DEAD_ENDS

/* The strategy's file defines this: the start, the goal and its regions, which are never sealed. */
static row_t needed_cells(uint8_t y);

static bool completes_dead_ends;

/* For each cell, the least depth that its branch has a passage to. */
static cell_t highest_link[CELL_COUNT];

/* Entering one of these cells leaves a dead end behind the mouse. */
static row_t exit_rows[HEIGHT];

static uint8_t heading_back(const place_t *place) {
  const flood_row_t *row = &flood_rows[place->y];
  row_t bit = place->bit;
  return (uint8_t)(((row->low_bits & bit) ? 1 : 0) | ((row->high_bits & bit) ? 2 : 0));
}

/* Goes on to a neighbour not yet found, if there is one; else notes where the others link to. */
static bool search_deeper(place_t *at, cell_t depth) {
  uint8_t sides = sides_of(at, POSSIBLE);
  cell_t *link = &highest_link[number_of(at)];
  if (depth) {
    sides &= (uint8_t)~side_of(heading_back(at));
  }
  for (uint8_t heading = 0; sides; heading++, sides >>= 1) {
    if (sides & 1) {
      place_t next = *at;
      advance(&next, heading);
      flood_row_t *row = &flood_rows[next.y];
      cell_t *next_link = &highest_link[number_of(&next)];
      if (row->unreached & next.bit) {
        row->unreached ^= next.bit;
        row->low_bits |= heading & 1 ? next.bit : 0;
        row->high_bits |= heading & 2 ? 0 : next.bit;
        *next_link = (cell_t)(depth + 1);
        *at = next;
        return true;
      }
      if (*next_link < *link && !(sealed_rows[next.y] & next.bit)) {
        *link = *next_link;
      }
    }
  }
  return false;
}

/* Seals the first cell of each dead end, and tells whether there was one. */
static bool seal_entrances(void) {
  place_t at = here;
  cell_t depth = 0;
  bool sealed_any = false;
  /* The branches down to `trunk` hold every needed cell found so far. */
  bool found_needed = (flood_rows[at.y].front & at.bit) != 0;
  cell_t trunk = 0;
  for (;;) {
    if (search_deeper(&at, depth)) {
      depth++;
      if (flood_rows[at.y].front & at.bit) {
        trunk = found_needed ? trunk : depth;
        found_needed = true;
        fill(exit_rows, 0, sizeof exit_rows);
      }
    } else if (depth == 0) {
      return sealed_any;
    } else {
      bool is_needed = (flood_rows[at.y].front & at.bit) != 0;
      bool is_entrance = highest_link[number_of(&at)] == depth;
      if (is_entrance && !is_needed) {
        sealed_rows[at.y] |= at.bit;
        sealed_any = true;
      }
      if (depth-- == trunk) {
        exit_rows[at.y] |= is_entrance ? at.bit : 0;
        trunk = depth;
      }
      advance(&at, heading_back(&at));
      flood_rows[at.y].front |= is_needed ? at.bit : 0;
    }
  }
}

/* Seals whatever has one entrance or none and holds neither the mouse nor a needed cell. */
static void seal_dead_ends(void) {
  row_t cut_off = 0;
  if (!completes_dead_ends || (up_to_date & SEALS)) {
    return;
  }
  up_to_date |= SEALS;
  begin_flood(needed_cells);
  for (uint8_t y = 0; y < HEIGHT; y++) {
    flood_rows[y].unreached = ALL_COLUMNS & (row_t)~(sealed_rows[y] | own_cell(y));
    exit_rows[y] = 0;
  }
  highest_link[number_of(&here)] = 0;
  bool sealed_any = seal_entrances();
  for (uint8_t y = 0; y < HEIGHT; y++) {
    cut_off |= flood_rows[y].unreached;
  }
  if (sealed_any || cut_off) {
    begin_flood(own_cell);
    for (uint8_t y = 0; y < HEIGHT; y++) {
      flood_rows[y].unreached &= (row_t)~sealed_rows[y];
    }
    spread_flood(passages(POSSIBLE), 0, 0);
    for (uint8_t y = 0; y < HEIGHT; y++) {
      sealed_rows[y] = ALL_COLUMNS & (row_t)~flooded_cells(y);
    }
    map_changed();
  }
}

/* The mouse is about to drive one cell. If that leaves only its own cell behind as a dead end, as
   along a corridor, no search is needed to seal it. */
static void leave_cell(void) {
  place_t next = place_at(MOUSE_FRONT);
  if (!(up_to_date & SEALS) || !(exit_rows[next.y] & next.bit)) {
    return;
  }
  uint8_t others = sides_of(&here, POSSIBLE) ^ side_of(facing);
  if (sides_into(sealed_cells, others) != others) {
    mark_stale(SEALS);
    return;
  }
  sealed_rows[here.y] |= here.bit;
  exit_rows[next.y] ^= next.bit;
  count_change();
  /* Between two visited cells, this changes neither the unvisited ones nor the crossroads. */
  if (!(visited_rows[here.y] & here.bit) || !(visited_rows[next.y] & next.bit)) {
    map_changed();
  }
}

static inline void complete_dead_ends(void) {
  completes_dead_ends = true;
  mark_stale(SEALS);
}

#endif
