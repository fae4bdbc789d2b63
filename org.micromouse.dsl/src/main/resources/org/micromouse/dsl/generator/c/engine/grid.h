/* ---- Cells, sets of cells, and ways. Cells are numbered row by row from the south-west. A row of
   a set is one word, with a bit for each x. */

#define CELL_COUNT (WIDTH * HEIGHT)
#define START_CELL (START_Y * WIDTH + START_X)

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

/* The mouse's cell and compass heading. */
static cell_t here;
static uint8_t facing;

/* Does the work of memset, so that no library is needed. */
static inline void fill(void *memory, uint8_t value, size_t size) {
  for (uint8_t *next = (uint8_t *)memory; size; size--) {
    *next++ = value;
  }
}

static inline cell_t cell_at(uint8_t x, uint8_t y) {
  return (cell_t)(y * WIDTH + x);
}

static inline uint8_t x_of(cell_t cell) {
  return (uint8_t)(cell % WIDTH);
}

static inline uint8_t y_of(cell_t cell) {
  return (uint8_t)(cell / WIDTH);
}

/* A cell's bit in its row. */
static inline row_t bit_of(cell_t cell) {
  return (row_t)((row_t)1 << x_of(cell));
}

/* Counts through the cells; after the last it gives false, and begins again. */
static inline bool next_cell(cell_t *cell) {
  *cell = (cell_t)(*cell + 1 < CELL_COUNT || CELL_COUNT == 256 ? *cell + 1 : 0);
  return *cell != 0;
}

static APART cell_t neighbour(cell_t cell, uint8_t heading) {
  cell_t step = heading & 1 ? 1 : WIDTH;
  return (cell_t)(heading & 2 ? cell - step : cell + step);
}

static APART uint8_t side_of(uint8_t heading) {
  return (uint8_t)((heading & 1 ? EAST_SIDE : NORTH_SIDE) << (heading & 2));
}

/* The heading of a single compass side; or the quarter turns clockwise into a single way. */
static uint8_t heading_of(uint8_t side) {
  return (uint8_t)(side == WEST_SIDE ? MOUSE_WEST : side >> 1);
}

static APART uint8_t heading_into(uint8_t way) {
  return (facing + heading_of(way)) & 3;
}

static APART uint8_t turned_left(uint8_t sides, uint8_t quarter_turns) {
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
static APART uint8_t first_way(uint8_t ways) {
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
static inline cell_t cell_beyond(uint8_t way) {
  return way == HERE ? here : neighbour(here, heading_into(way));
}

static bool holds(cells_t cells, cell_t cell) {
  return cells(y_of(cell)) >> x_of(cell) & 1;
}

static bool stands_in(cells_t cells) {
  return holds(cells, here);
}

/* Row y of a box of cells: its columns if y lies from bottom to top, else none. */
static row_t box_row(uint8_t y, uint8_t bottom, uint8_t top, row_t columns) {
  return y >= bottom && y <= top ? columns : 0;
}

static inline row_t start_cell(uint8_t y) {
  return box_row(y, START_Y, START_Y, COLUMNS(START_X, START_X));
}

/* The part of the grid that the maze fills, from the south-west. The rest is walled off. */
#if MOUSE_USES_RUNTIME_MAZE
static uint8_t maze_width = WIDTH;
static uint8_t maze_height = HEIGHT;
#define MAZE_WIDTH maze_width
#define MAZE_HEIGHT maze_height
#else
#define MAZE_WIDTH WIDTH
#define MAZE_HEIGHT HEIGHT
#endif

static inline bool is_beyond_maze(cell_t cell) {
  return MOUSE_USES_RUNTIME_MAZE && (x_of(cell) >= MAZE_WIDTH || y_of(cell) >= MAZE_HEIGHT);
}

/* The strategy's file defines this. */
static row_t goal_cells(uint8_t y);
