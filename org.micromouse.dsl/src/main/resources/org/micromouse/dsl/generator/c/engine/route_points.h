/* ---- Where a quickest route can run. It joins points half a cell apart, on eight bearings counted
   clockwise from north. The middle of cell (x, y) is point (2x + 1, 2y + 1). */

#if HAS_QUICKEST_ROUTE

#ifdef __AVR__
#error "The quickest route needs a 32-bit chip. Use a plain sprint on this one."
#endif

#define TURN_COUNT (MOUSE_DIAGONAL_90 + 1)

/* The times of a straight, by its steps and the turn after it. */
typedef int32_t straight_times_t[2 * (WIDTH > HEIGHT ? WIDTH : HEIGHT)][TURN_COUNT];

/* A robot's times, in tenths of a millisecond. The strategy's file has a table for each robot. */
typedef struct {
  int32_t turns[TURN_COUNT];
  const straight_times_t *straights; /* for each turn before the straight */
} robot_times_t;

/* The robot that the last route was planned for. */
static const robot_times_t *plan_robot;

static int32_t turn_ticks(uint8_t turn) {
  return plan_robot->turns[turn];
}

static const int32_t *straight_ticks(uint8_t turn_before, int steps) {
  return plan_robot->straights[turn_before][steps];
}

typedef struct {
  uint8_t x;
  uint8_t y;
  uint8_t bearing;
} point_t;

/* The shape of a turn to the right: its angle in eighths of a circle, the turn that is the same
   curve driven backwards, and the bearing of each step relative to the straight before it. */
typedef struct {
  uint8_t eighths;
  uint8_t reversed;
  uint8_t step_count;
  uint8_t steps[4];
} turn_t;

static const turn_t turn_shapes[TURN_COUNT] = {
    {0, MOUSE_STOP, 0, {0}},
    {2, MOUSE_SMOOTH_90, 3, {0, 1, 2}},
    {4, MOUSE_SMOOTH_180, 4, {0, 1, 3, 4}},
    {1, MOUSE_OUT_45, 2, {0, 1}},
    {3, MOUSE_OUT_135, 3, {0, 1, 3}},
    {2, MOUSE_SEARCH_90, 1, {1}},
    {1, MOUSE_IN_45, 2, {0, 1}},
    {3, MOUSE_IN_135, 3, {0, 2, 3}},
    {2, MOUSE_DIAGONAL_90, 2, {0, 2}},
};

/* How x changes with a step on each bearing. Two bearings further on, it gives the change of y. */
static const int8_t x_steps[8] = {0, 1, 1, 1, 0, -1, -1, -1};

/* A copy of the map from when the route was planned, as its legs are read while the mouse
   drives. */
static uint8_t plan_cells[CELL_COUNT];

/* The bit of a target, beside those of the open sides. */
#define IS_TARGET 0x10

/* The sides of a cell that a route may cross: no wall, and no virtual wall. */
static uint8_t sides_to_plan(cell_t cell, uint8_t through) {
  return is_sealed(cell) ? 0 : unsealed_sides(cell, sides_of(cell, through));
}

static void copy_map_for_planning(cells_t target, uint8_t through) {
  cell_t cell = 0;
  do {
    plan_cells[cell] = (uint8_t)(sides_to_plan(cell, through) | (holds(target, cell) ? IS_TARGET : 0));
  } while (next_cell(&cell));
}

static point_t middle_of(uint8_t x, uint8_t y, uint8_t bearing) {
  point_t point;
  point.x = (uint8_t)(2 * x + 1);
  point.y = (uint8_t)(2 * y + 1);
  point.bearing = bearing;
  return point;
}

static void take_step(point_t *point, uint8_t bearing) {
  point->x = (uint8_t)(point->x + x_steps[bearing]);
  point->y = (uint8_t)(point->y + x_steps[(bearing + 2) & 7]);
}

static uint8_t turned_bearing(uint8_t bearing, uint8_t eighths, uint8_t side) {
  return (side == MOUSE_LEFT ? bearing + 8 - eighths : bearing + eighths) & 7;
}

/* The middles of cells are always open, and posts never. */
static bool is_open_point(const point_t *point) {
  if ((point->x & 1) == (point->y & 1) || !point->x || !point->y) {
    return point->x & point->y & 1;
  }
  uint8_t sides = plan_cells[(point->y - 1) / 2 * WIDTH + (point->x - 1) / 2];
  return sides & (point->y & 1 ? EAST_SIDE : NORTH_SIDE);
}

static bool is_target_point(const point_t *point) {
  return (point->x & point->y & 1) && (plan_cells[point->y / 2 * WIDTH + point->x / 2] & IS_TARGET);
}

/* Drives a turn if it fits. A diagonal passes a post on alternate sides, and can turn only round
   the next one. */
static bool drive_turn(point_t *point, uint8_t turn, uint8_t side) {
  const turn_t *shape = &turn_shapes[turn];
  bool is_diagonal = point->bearing & 1;
  bool post_is_right = (point->x & 1) != (point->bearing >> 1 & 1);
  if (is_diagonal != (turn >= MOUSE_OUT_45) ||
      (is_diagonal && post_is_right != (side == MOUSE_RIGHT))) {
    return false;
  }
  for (uint8_t step = 0; step < shape->step_count; step++) {
    take_step(point, turned_bearing(point->bearing, shape->steps[step], side));
    if (!is_open_point(point)) {
      return false;
    }
  }
  point->bearing = turned_bearing(point->bearing, shape->eighths, side);
  return true;
}

#endif
