/* ---- Cells, sets of cells, and ways. A row of the maze is one word, with a bit for each x. */

#define CELL_COUNT (WIDTH * HEIGHT)

/* The narrowest types that hold a row, and the number of a cell. */
#if WIDTH <= 8
typedef uint8_t row_t;
#elif WIDTH <= 16
typedef uint16_t row_t;
#elif WIDTH <= 32
typedef uint32_t row_t;
#else
typedef uint64_t row_t;
#endif

#if CELL_COUNT <= 256
typedef uint8_t cell_t;
#else
typedef uint16_t cell_t;
#endif

/* The bits of a row from one x to another, both included. */
#define COLUMNS(west, east) ((row_t)(~0ULL >> (63 - (east)) & ~0ULL << (west)))
#define ALL_COLUMNS COLUMNS(0, WIDTH - 1)

/* Sets of sides are bits: of the compass (north, east, south, west), or of the mouse's own ways. */
enum { NORTH_SIDE = 1, EAST_SIDE = 2, SOUTH_SIDE = 4, WEST_SIDE = 8, NO_WAYS = 0, ANY_WAY = 15 };

/* Passed in place of a way, this stands for the mouse's own cell. */
#define HERE 0

/* A set of cells is a function that gives, for each y, the row of its cells. */
typedef row_t (*cells_t)(uint8_t y);

/* A cell, with its bit in its row. */
typedef struct {
  row_t bit;
  uint8_t x;
  uint8_t y;
} place_t;

/* The mouse's cell and compass heading. */
static place_t here;
static uint8_t facing;

/* Does the work of memset, so that no library is needed. */
static void fill(void *memory, uint8_t value, size_t size) {
  for (uint8_t *next = (uint8_t *)memory; size; size--) {
    *next++ = value;
  }
}

static void set_place(place_t *place, uint8_t x, uint8_t y) {
  place->bit = (row_t)((row_t)1 << x);
  place->x = x;
  place->y = y;
}

static inline cell_t number_of(const place_t *place) {
  return (cell_t)(place->y * WIDTH + place->x);
}

static void advance(place_t *place, uint8_t heading) {
  if (heading == MOUSE_NORTH) {
    place->y++;
  } else if (heading == MOUSE_SOUTH) {
    place->y--;
  } else if (heading == MOUSE_EAST) {
    place->x++;
    place->bit = (row_t)(place->bit << 1);
  } else {
    place->x--;
    place->bit >>= 1;
  }
}

static uint8_t side_of(uint8_t heading) {
  return (uint8_t)((heading & 1 ? EAST_SIDE : NORTH_SIDE) << (heading & 2));
}

/* The heading of a single compass side; or the quarter turns clockwise into a single way. */
static uint8_t heading_of(uint8_t side) {
  return (uint8_t)(side == WEST_SIDE ? MOUSE_WEST : side >> 1);
}

static uint8_t heading_into(uint8_t way) {
  return (facing + heading_of(way)) & 3;
}

static uint8_t turned_left(uint8_t sides, uint8_t quarter_turns) {
  uint8_t twice = (uint8_t)(sides | sides << 4);
  return (twice >> quarter_turns) & ANY_WAY;
}

/* Turns compass sides into the mouse's own ways; as_sides does the reverse. */
static uint8_t as_ways(uint8_t sides) {
  return turned_left(sides, facing);
}

static uint8_t as_sides(uint8_t ways) {
  return turned_left(ways, (4 - facing) & 3);
}

/* The way that wins a tie: front, right, left, back. */
static uint8_t first_way(uint8_t ways) {
  uint8_t forward = ways & (uint8_t)~MOUSE_BACK;
  return forward ? forward & (uint8_t)-forward : ways;
}

static inline uint8_t count_ways(uint8_t ways) {
  uint8_t count = 0;
  for (; ways; ways &= (uint8_t)(ways - 1)) {
    count++;
  }
  return count;
}

/* The cell beyond a way, or the mouse's own. */
static inline place_t place_at(uint8_t way) {
  place_t place = here;
  if (way != HERE) {
    advance(&place, heading_into(way));
  }
  return place;
}

static bool stands_in(cells_t cells) {
  return (cells(here.y) & here.bit) != 0;
}

/* Those of the given sides of the mouse's cell that lead into one of the cells. No side may be an
   outer wall. */
static uint8_t sides_into(cells_t cells, uint8_t sides) {
  uint8_t found = 0;
  if ((sides & NORTH_SIDE) && (cells((uint8_t)(here.y + 1)) & here.bit)) {
    found |= NORTH_SIDE;
  }
  if ((sides & SOUTH_SIDE) && (cells((uint8_t)(here.y - 1)) & here.bit)) {
    found |= SOUTH_SIDE;
  }
  if (sides & (EAST_SIDE | WEST_SIDE)) {
    row_t row = cells(here.y);
    if (row >> 1 & here.bit) {
      found |= EAST_SIDE;
    }
    if (row & here.bit >> 1) {
      found |= WEST_SIDE;
    }
  }
  return found & sides;
}

/* Row y of a box of cells: its columns if y lies from bottom to top, else none. */
static row_t box_row(uint8_t y, uint8_t bottom, uint8_t top, row_t columns) {
  return y >= bottom && y <= top ? columns : 0;
}

static inline row_t own_cell(uint8_t y) {
  return y == here.y ? here.bit : 0;
}

static row_t start_cell(uint8_t y) {
  return box_row(y, START_Y, START_Y, COLUMNS(START_X, START_X));
}

/* The strategy's file defines this. */
static row_t goal_cells(uint8_t y);
