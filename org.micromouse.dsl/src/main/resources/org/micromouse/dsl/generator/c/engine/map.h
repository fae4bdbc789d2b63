/* ---- What the mouse knows of the maze. */

/* What a route may pass through, from the most cautious to the most hopeful. */
enum { VISITED, KNOWN, POSSIBLE };

/* Each edge is stored once, with its western or southern cell. */
typedef struct {
  row_t east;
  row_t north;
} edges_t;

/* The edges known to be open, and those not known to be walls. Row y is at index y + 1; index 0
   stays empty and stands for the southern outer wall. */
static edges_t open_edges[HEIGHT + 1];
static edges_t possible_edges[HEIGHT + 1];

static row_t visited_rows[HEIGHT];

/* Results that are worked out from the map and kept. Each has a bit in `up_to_date`. */
enum {
  LASTING_FLOOD = 0x001,  /* a flood to fixed cells with unknown walls open */
  LINK_TO_GOAL = 0x002,   /* the mouse has driven here from the goal */
  LINK_TO_START = 0x004,  /* the mouse has driven here from the start */
  CUT_OFF_CHECK = 0x008,
  PASSING_FLOOD = 0x010,  /* any other flood */
  CONTOUR_VALUES = 0x020,
  SEALS = 0x040,
  WEIGHTED_FLOOD = 0x080,
  PROOF = 0x100,
  LATEST_CROSSROAD = 0x200,
  HOPED_ROUTE = 0x400,
  LOST_BY_ANY_CHANGE = PASSING_FLOOD | CONTOUR_VALUES | WEIGHTED_FLOOD | PROOF | LATEST_CROSSROAD,
  LOST_BY_A_WALL = CUT_OFF_CHECK | SEALS
};

static uint16_t up_to_date;

#if HAS_LOOP_DETECTOR
/* Counts the changes to anything that a rule can read, except the mouse's cell and heading. */
static uint32_t changes;
#endif

#if MOUSE_USES_DEAD_ENDS
/* The cells behind virtual walls. */
static row_t sealed_rows[HEIGHT];
#endif

static void mark_stale(uint16_t bits) {
  up_to_date &= (uint16_t)~bits;
}

static void count_change(void) {
#if HAS_LOOP_DETECTOR
  changes++;
#endif
}

static void map_changed(void) {
  mark_stale(LOST_BY_ANY_CHANGE);
  count_change();
}

/* Call this when knowledge has been taken back. It drops every kept result and virtual wall. */
static void map_revised(void) {
  up_to_date = 0;
  count_change();
#if MOUSE_USES_DEAD_ENDS
  fill(sealed_rows, 0, sizeof sealed_rows);
#endif
}

static const edges_t *passages(uint8_t through) {
  return (through == POSSIBLE ? possible_edges : open_edges) + 1;
}

static uint8_t sides_among(const edges_t *edges, const place_t *place) {
  const edges_t *row = edges + place->y;
  row_t bit = place->bit;
  uint8_t sides = 0;
  if (row->north & bit) {
    sides |= NORTH_SIDE;
  }
  if (row->east & bit) {
    sides |= EAST_SIDE;
  }
  if (row[-1].north & bit) {
    sides |= SOUTH_SIDE;
  }
  if (row->east & bit >> 1) {
    sides |= WEST_SIDE;
  }
  return sides;
}

static uint8_t sides_of(const place_t *place, uint8_t through) {
  return sides_among(passages(through), place);
}

/* Row y of the cells that one of the edges joins to one of the given cells. */
static inline row_t beside(cells_t cells, const edges_t *edges, uint8_t y) {
  const edges_t *row = edges + y;
  row_t level = cells(y);
  row_t found = (row_t)((level & row->east) << 1 | (level >> 1 & row->east));
  if (row->north) {
    found |= (row_t)(cells((uint8_t)(y + 1)) & row->north);
  }
  if (row[-1].north) {
    found |= (row_t)(cells((uint8_t)(y - 1)) & row[-1].north);
  }
  return found;
}

static inline row_t sealed_cells(uint8_t y) {
#if MOUSE_USES_DEAD_ENDS
  return sealed_rows[y];
#else
  (void)y;
  return 0;
#endif
}

static inline row_t unvisited_cells(uint8_t y) {
  return ALL_COLUMNS & (row_t)~(visited_rows[y] | sealed_cells(y));
}

/* Adds the sides of a cell to a set of edges, or takes them out. */
static void flip_sides(edges_t *edges, const place_t *place, uint8_t sides) {
  edges_t *row = edges + place->y + 1;
  row_t bit = place->bit;
  if (sides & NORTH_SIDE) {
    row->north ^= bit;
  }
  if (sides & EAST_SIDE) {
    row->east ^= bit;
  }
  if (sides & SOUTH_SIDE) {
    row[-1].north ^= bit;
  }
  if (sides & WEST_SIDE) {
    row->east ^= bit >> 1;
  }
}

static uint8_t outer_sides(void) {
  return (uint8_t)((here.y + 1 == HEIGHT ? NORTH_SIDE : 0) | (here.y ? 0 : SOUTH_SIDE) |
                   (here.x + 1 == WIDTH ? EAST_SIDE : 0) | (here.x ? 0 : WEST_SIDE));
}

/* Records which of the seen sides of the mouse's cell are walls. The latest reading wins, except
   that an outer wall always stays. */
static void record_sides(uint8_t seen, uint8_t walls) {
  uint8_t outer = outer_sides();
  uint8_t open_news = seen & (uint8_t)~(outer | (sides_of(&here, KNOWN) ^ walls));
  uint8_t wall_news = seen & (uint8_t)~(outer | (sides_of(&here, POSSIBLE) ^ walls));
  if (open_news & wall_news) {
    map_revised();
  }
  if (wall_news) {
    flip_sides(possible_edges, &here, wall_news);
    mark_stale(LOST_BY_A_WALL);
  }
  if (open_news | wall_news) {
    flip_sides(open_edges, &here, open_news);
    map_changed();
  }
}

/* Goes back to knowing only the outer walls. */
static void clear_map(void) {
  fill(open_edges, 0, sizeof open_edges);
  fill(visited_rows, 0, sizeof visited_rows);
  for (uint8_t y = 0; y < HEIGHT; y++) {
    possible_edges[y + 1].east = ALL_COLUMNS >> 1;
    possible_edges[y + 1].north = y + 1 < HEIGHT ? ALL_COLUMNS : 0;
  }
  map_revised();
}
