/* ---- What the mouse knows of the maze. */

/* What a route may pass through, from the most cautious to the most hopeful. */
enum { VISITED, KNOWN, POSSIBLE };

/* The bits of a cell. Each edge is stored once, with its western or southern cell. An edge is
   possible until it is known to be a wall. */
enum {
  NORTH_OPEN = 0x01,
  EAST_OPEN = 0x02,
  LABEL = 0x0c, /* for the flood */
  NORTH_POSSIBLE = 0x10,
  EAST_POSSIBLE = 0x20,
  IS_VISITED = 0x40,
  ON_SHORTEST_ROUTE = 0x80, /* for the proof */
  NORTH_BITS = NORTH_OPEN | NORTH_POSSIBLE,
  EAST_BITS = EAST_OPEN | EAST_POSSIBLE
};

/* The first row stays empty and stands for the southern outer wall. The cells are padded so that
   they can be cleared four at a time. */
static uint8_t map_cells[WIDTH + (CELL_COUNT + 3) / 4 * 4];

#define BITS_OF(cell) (map_cells + WIDTH)[cell]

/* Results that are worked out from the map and kept. Each has a bit in `up_to_date`. */
enum {
  LASTING_FLOOD = 0x001, /* a flood with unknown walls open, to cells that seldom change */
  PASSING_FLOOD = 0x002, /* any other flood */
  LINK_TO_GOAL = 0x004,  /* the mouse has driven here from the goal */
  LINK_TO_START = 0x008, /* the mouse has driven here from the start */
  CUT_OFF_CHECK = 0x010,
  SEEN_POSES = 0x020,
  SHORTEST_ROUTES = 0x040,
  PROOF = 0x080,
  CONTOUR_VALUES = 0x100,
  SEALS = 0x200,
  WEIGHTED_FLOOD = 0x400,
  LATEST_CROSSROAD = 0x800,
  HOPED_ROUTE = 0x1000,
  VALUES_AT_CELLS = 0x2000,
  HOPED_ROUTE_CHECK = 0x4000,
  LOST_BY_ANY_CHANGE = PASSING_FLOOD | CONTOUR_VALUES | WEIGHTED_FLOOD | LATEST_CROSSROAD |
                       VALUES_AT_CELLS | HOPED_ROUTE_CHECK,
  LOST_BY_A_WALL = CUT_OFF_CHECK | SEALS
};

/* One byte makes for less code on an 8-bit chip. */
#if MOUSE_USES_CONTOUR_VALUES || MOUSE_USES_DEAD_ENDS || MOUSE_USES_TURN_WEIGHTS || \
    MOUSE_USES_EXPLORE_LATEST || HAS_QUICKEST_ROUTE || MOUSE_USES_VALUES_AT_CELLS || MOUSE_USES_MMS
typedef uint16_t results_t;
#else
typedef uint8_t results_t;
#endif

static results_t up_to_date;

#if MOUSE_USES_REPEAT_UNTIL
/* Counts the changes to anything that a rule can read, except the mouse's cell and heading. */
static uint32_t changes;
#endif

#if MOUSE_USES_DEAD_ENDS
/* For each cell, whether it is behind a virtual wall. During a search for dead ends, a cell that
   has been found holds its link: the least depth that its branch has a passage to. */
static cell_t links[CELL_COUNT];

enum { UNSEALED, NEEDED, FIRST_LINK };
#define SEALED ((cell_t)-1)
#endif

#define mark_stale(bits) (up_to_date &= (results_t)~(bits))

/* Whether moves run on through the known cells of a search. */
static bool looks_ahead = false;

/* What the rule of a search kept in the mouse's cell before that was read, plus FORESEEN. */
static uint8_t foreseen_ways;
#define FORESEEN 16

static void drop_foresight(void) {
  if (looks_ahead) {
    foreseen_ways = 0;
  }
}

static void count_change(void) {
  mark_stale(SEEN_POSES);
#if MOUSE_USES_REPEAT_UNTIL
  changes++;
#endif
}

static APART void map_changed(void) {
  mark_stale(LOST_BY_ANY_CHANGE);
  drop_foresight();
  count_change();
}

/* Call this when knowledge has been taken back. It drops every kept result and virtual wall. */
static APART void map_revised(void) {
  up_to_date = 0;
  count_change();
#if MOUSE_USES_DEAD_ENDS
  fill(links, UNSEALED, sizeof links);
#endif
}

static void clear_in_every_cell(uint8_t cleared) {
  uint8_t kept = (uint8_t)~cleared;
  for (uint8_t *bits = &BITS_OF(0); bits < map_cells + sizeof map_cells; bits += 4) {
    bits[0] &= kept;
    bits[1] &= kept;
    bits[2] &= kept;
    bits[3] &= kept;
  }
}

/* The sides of a cell that are known to be open, and four bits higher those that are possible. */
static uint8_t all_sides_of(cell_t cell) {
  const uint8_t *bits = &BITS_OF(cell);
  uint8_t shared = (bits[-WIDTH] & NORTH_BITS) | (bits[-1] & EAST_BITS);
  return (uint8_t)(shared << 2 | (*bits & (NORTH_BITS | EAST_BITS)));
}

static uint8_t sides_of(cell_t cell, uint8_t through) {
  uint8_t sides = all_sides_of(cell);
  return through == POSSIBLE ? sides >> 4 : sides & ANY_WAY;
}

static uint8_t unknown_sides(cell_t cell) {
  uint8_t sides = all_sides_of(cell);
  return (sides ^ sides >> 4) & ANY_WAY;
}

static uint8_t outer_sides(cell_t cell) {
  uint8_t sides = is_beyond_maze(cell) ? ANY_WAY : NO_WAYS;
  if (y_of(cell) == MAZE_HEIGHT - 1) {
    sides |= NORTH_SIDE;
  }
  if (x_of(cell) == MAZE_WIDTH - 1) {
    sides |= EAST_SIDE;
  }
  if (y_of(cell) == 0) {
    sides |= SOUTH_SIDE;
  }
  if (x_of(cell) == 0) {
    sides |= WEST_SIDE;
  }
  return sides;
}

/* Those of the given sides of a cell beyond which the bits under a mask have a value. No side may
   be an outer wall. */
static uint8_t sides_toward(cell_t cell, uint8_t sides, uint8_t mask, uint8_t value) {
  const uint8_t *bits = &BITS_OF(cell);
  if ((sides & NORTH_SIDE) && (bits[HEIGHT > 1 ? WIDTH : 0] & mask) != value) {
    sides ^= NORTH_SIDE;
  }
  if ((sides & EAST_SIDE) && (bits[WIDTH > 1] & mask) != value) {
    sides ^= EAST_SIDE;
  }
  if ((bits[-WIDTH] & mask) != value) {
    sides &= (uint8_t)~SOUTH_SIDE;
  }
  if ((bits[-1] & mask) != value) {
    sides &= (uint8_t)~WEST_SIDE;
  }
  return sides;
}

static bool is_visited(cell_t cell) {
  return (BITS_OF(cell) & IS_VISITED) != 0;
}

static uint16_t count_visited(void) {
  uint16_t count = 0;
  for (const uint8_t *bits = &BITS_OF(0); bits != map_cells + sizeof map_cells; bits++) {
    if (*bits & IS_VISITED) {
      count++;
    }
  }
  return count;
}

static inline bool is_sealed(cell_t cell) {
#if MOUSE_USES_DEAD_ENDS
  return links[cell] == SEALED;
#else
  (void)cell;
  return false;
#endif
}

/* Those of the given sides of a cell that lead to no sealed cell. No side may be an outer wall. */
static inline uint8_t unsealed_sides(cell_t cell, uint8_t sides) {
  for (uint8_t heading = 0, side = 1; side <= sides; heading++, side = (uint8_t)(side << 1)) {
    if ((sides & side) && is_sealed(neighbour(cell, heading))) {
      sides ^= side;
    }
  }
  return sides;
}

/* Row y of the cells whose bits under a mask have a value, and that pass a test. */
static inline row_t row_where(uint8_t y, uint8_t mask, uint8_t value, bool (*test)(cell_t cell)) {
  cell_t cell = cell_at(0, y);
  const uint8_t *bits = &BITS_OF(cell);
  row_t row = 0;
  for (row_t column = 1; column & ALL_COLUMNS; column = (row_t)(column << 1), cell++) {
    if ((*bits++ & mask) == value && test(cell)) {
      row |= column;
    }
  }
  return row;
}

static inline bool is_unsealed(cell_t cell) {
  return !is_sealed(cell);
}

static inline row_t unvisited_cells(uint8_t y) {
  return row_where(y, IS_VISITED, 0, is_unsealed);
}

/* Flips sides of the mouse's cell, given as all_sides_of gives them. */
static void flip_sides(uint8_t sides) {
  uint8_t *bits = &BITS_OF(here);
  *bits ^= sides & (NORTH_BITS | EAST_BITS);
  sides >>= 2;
  bits[-WIDTH] ^= sides & NORTH_BITS;
  bits[-1] ^= sides & EAST_BITS;
}

/* Records which of the seen sides of the mouse's cell are walls. The latest reading wins, except
   that an outer wall always stays. */
static void record_sides(uint8_t seen, uint8_t walls) {
  seen &= (uint8_t)~outer_sides(here);
  uint8_t sides = all_sides_of(here);
  uint8_t open_news = seen & (uint8_t)~(sides ^ walls);
  uint8_t wall_news = seen & (uint8_t)~(sides >> 4 ^ walls);
  if (!(open_news | wall_news)) {
    return;
  }
  flip_sides((uint8_t)(wall_news << 4 | open_news));
  map_changed();
  if (wall_news) {
    mark_stale(LOST_BY_A_WALL);
  }
  if (open_news & wall_news) {
    map_revised();
  }
#if HAS_PROOF
  /* An edge lies on a shortest route just when both of its cells do. */
  uint8_t decided = sides_toward(here, open_news | wall_news, ON_SHORTEST_ROUTE, ON_SHORTEST_ROUTE);
  if (decided && (BITS_OF(here) & ON_SHORTEST_ROUTE)) {
    mark_stale(PROOF | LASTING_FLOOD | ((decided & wall_news) ? SHORTEST_ROUTES : 0));
  }
#endif
}

/* Goes back to knowing only the outer walls. */
static void clear_map(void) {
  cell_t cell = 0;
  do {
    BITS_OF(cell) = (uint8_t)(~outer_sides(cell) & (NORTH_SIDE | EAST_SIDE)) << 4;
    if (is_beyond_maze(cell)) {
      BITS_OF(cell) = IS_VISITED;
    }
  } while (next_cell(&cell));
  map_revised();
}
