/* ---- Cells, sets of cells, and ways. A row of the maze is one word, with a bit for each x. */

#define CELL_COUNT (WIDTH * HEIGHT)

/* Sets of sides are bits: of the compass (north, east, south, west), or of the mouse's own ways. */
enum { NORTH_SIDE = 1, EAST_SIDE = 2, SOUTH_SIDE = 4, WEST_SIDE = 8, NO_WAYS = 0, ANY_WAY = 15 };

/* In place of a way: the mouse's own cell. */
#define HERE 0

/* A set of cells is a function that gives its rows. */
typedef row_t (*cells_t)(uint8_t y);

typedef struct {
  row_t bit;
  uint8_t x;
  uint8_t y;
} place_t;

static place_t here;
static uint8_t facing;

/* In place of memset, so that no library's headers are needed. */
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

static cell_t number_of(const place_t *place) {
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

static uint8_t count_ways(uint8_t ways) {
  uint8_t count = 0;
  for (; ways; ways &= (uint8_t)(ways - 1)) {
    count++;
  }
  return count;
}

/* The cell beyond a way, or the mouse's own. */
static place_t place_at(uint8_t way) {
  place_t place = here;
  if (way != HERE) {
    advance(&place, heading_into(way));
  }
  return place;
}

static bool stands_in(cells_t cells) {
  return (cells(here.y) & here.bit) != 0;
}

/* Of some inner sides of the mouse's cell, those that have one of the cells beyond them. */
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

/* The columns of a box, in a row that may lie outside it. */
static row_t box_row(uint8_t y, uint8_t bottom, uint8_t top, row_t columns) {
  return y >= bottom && y <= top ? columns : 0;
}

static row_t own_cell(uint8_t y) {
  return y == here.y ? here.bit : 0;
}
