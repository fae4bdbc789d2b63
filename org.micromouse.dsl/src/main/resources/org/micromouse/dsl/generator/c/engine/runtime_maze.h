/* ---- A size and a goal that the robot's code gives, and what a strategy works out from them. */

#if MOUSE_USES_RUNTIME_MAZE

/* The goal that set_maze gave; no columns until then. */
static row_t goal_columns;
static uint8_t goal_bottom;
static uint8_t goal_top;

/* Row y of the cells of a rectangle that lie in the maze. */
static row_t rectangle_row(uint8_t y, int32_t x0, int32_t y0, int32_t x1, int32_t y1) {
  row_t row = 0;
  if (y < maze_height && min_of(y0, y1) <= y && y <= max_of(y0, y1)) {
    for (uint8_t x = maze_width; x--;) {
      row = (row_t)(row << 1 | (min_of(x0, x1) <= x && x <= max_of(x0, x1)));
    }
  }
  return row;
}

typedef struct {
  uint8_t west;
  uint8_t south;
  uint8_t east;
  uint8_t north;
} bounds_t;

/* The least rectangle round some cells; with none, the whole maze. */
static inline bounds_t bounds_of(cells_t cells) {
  bounds_t bounds = {(uint8_t)(maze_width - 1), (uint8_t)(maze_height - 1), 0, 0};
  bounds_t whole = {0, 0, bounds.west, bounds.south};
  bool is_empty = true;
  for (uint8_t y = 0; y < maze_height; y++) {
    uint8_t x = 0;
    for (row_t row = cells(y); row; row >>= 1, x++) {
      if (row & 1) {
        bounds.west = x < bounds.west ? x : bounds.west;
        bounds.east = x > bounds.east ? x : bounds.east;
        bounds.south = is_empty ? y : bounds.south;
        bounds.north = y;
        is_empty = false;
      }
    }
  }
  return is_empty ? whole : bounds;
}

static inline int32_t read_goal_x(void) {
  return bounds_of(goal_cells).west;
}

static inline int32_t read_goal_y(void) {
  return bounds_of(goal_cells).south;
}

static inline int32_t read_width(void) {
  return maze_width;
}

static inline int32_t read_height(void) {
  return maze_height;
}

static inline uint8_t quadrant_around(cells_t cells) {
  bounds_t bounds = bounds_of(cells);
  return quadrant_from((uint8_t)((bounds.west + bounds.east + 1) / 2),
                       (uint8_t)((bounds.south + bounds.north + 1) / 2));
}

bool MOUSE_API(set_maze)(uint8_t width, uint8_t height, uint8_t x0, uint8_t y0, uint8_t x1,
                         uint8_t y1) {
  if (width > WIDTH || height > HEIGHT || max_of(max_of(x0, x1), START_X) >= width ||
      max_of(max_of(y0, y1), START_Y) >= height) {
    return false;
  }
  maze_width = width;
  maze_height = height;
  goal_columns = rectangle_row(y0, x0, y0, x1, y1);
  goal_bottom = y0 < y1 ? y0 : y1;
  goal_top = y0 < y1 ? y1 : y0;
  MOUSE_API(reset)(readings_may_err ? MOUSE_READINGS_MAY_ERR : MOUSE_READINGS_ARE_TRUE);
  return true;
}

#endif
