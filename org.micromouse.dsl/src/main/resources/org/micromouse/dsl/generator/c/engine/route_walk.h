/* ---- Follows a quickest route step by step. It joins points half a cell apart, on eight bearings
   counted clockwise from north. */

#if HAS_QUICKEST_ROUTE

typedef struct {
  route_t rest;
  mouse_leg leg;
  uint8_t leg_bearing;
  uint8_t steps_done;
  uint8_t bearing;
  uint8_t sides; /* NORTH_SIDE on a side of a cell to the north or south, EAST_SIDE on another */
} walk_t;

#define NO_HEADING 4

/* The shape of a turn to the right: its angle in eighths of a circle, and the bearing of each step
   relative to the straight before it. */
typedef struct {
  uint8_t eighths;
  uint8_t step_count;
  uint8_t steps[4];
} turn_t;

static const turn_t turn_shapes[TURN_COUNT] = {
    {0, 0, {0}}, {2, 3, {0, 1, 2}}, {4, 4, {0, 1, 3, 4}}, {1, 2, {0, 1}}, {3, 3, {0, 1, 3}},
    {2, 1, {1}}, {1, 2, {0, 1}},    {3, 3, {0, 2, 3}},    {2, 2, {0, 2}},
};

static uint8_t turned_bearing(uint8_t bearing, uint8_t eighths, uint8_t side) {
  return (side == MOUSE_LEFT ? bearing + 8 - eighths : bearing + eighths) & 7;
}

static void begin_walk(walk_t *walk, const route_t *route) {
  fill(walk, 0, sizeof *walk);
  walk->rest = *route;
  walk->leg_bearing = (uint8_t)(route->exit % 4 * 2);
}

/* Takes one step; false at the end. */
static bool walk_step(walk_t *walk) {
  while (walk->steps_done == walk->leg.steps + turn_shapes[walk->leg.turn].step_count) {
    if (walk->rest.time_left == 0) {
      return false;
    }
    uint8_t eighths = turn_shapes[walk->leg.turn].eighths;
    walk->leg_bearing = turned_bearing(walk->leg_bearing, eighths, walk->leg.side);
    walk->leg = take_leg(&walk->rest);
    walk->steps_done = 0;
  }
  int step = walk->steps_done++ - walk->leg.steps;
  uint8_t eighths = step < 0 ? 0 : turn_shapes[walk->leg.turn].steps[step];
  walk->bearing = turned_bearing(walk->leg_bearing, eighths, walk->leg.side);
  walk->sides = (uint8_t)(walk->sides ^ (walk->bearing % 4 != 0 ? EAST_SIDE : 0) ^
                          (walk->bearing % 4 != 2 ? NORTH_SIDE : 0));
  return true;
}

/* Goes on to the next passage, and gives the heading in which it is crossed. */
static uint8_t walk_across(walk_t *walk) {
  while (walk_step(walk)) {
    if (walk->sides == EAST_SIDE) {
      return walk->bearing < 4 ? MOUSE_EAST : MOUSE_WEST;
    }
    if (walk->sides == NORTH_SIDE) {
      return ((walk->bearing + 2) & 7) < 4 ? MOUSE_NORTH : MOUSE_SOUTH;
    }
  }
  return NO_HEADING;
}

#endif
