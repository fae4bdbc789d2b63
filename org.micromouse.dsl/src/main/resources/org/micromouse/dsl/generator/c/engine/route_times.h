/* ---- The least time to a target from the beginning of each turn. A route takes as long backwards
   as forwards, so this drives out from the targets toward the robot. It goes on first from the
   poses whose time, with the least that the rest can take, is lowest. */

#if HAS_QUICKEST_ROUTE

static cell_t plan_origin;
static int32_t plan_time;

/* A copy from when the route was planned, as its legs are read while the mouse drives. The lags
   hold the walls. */
static row_t plan_targets[HEIGHT];

/* For each cell, at most the moves to the robot. */
static uint8_t moves_to_origin[CELL_COUNT];

/* The promise of a state is its time and the least that the rest can take. No pending one has less
   than this. */
static int32_t least_promise;

#define LEAST_REST(cell) plan_robot->least_rests[moves_to_origin[cell]]

static void keep_state(unsigned pose, unsigned turn, int32_t time) {
  int32_t promise = time + LEAST_REST(pose / 16);
  if (promise > plan_time) {
    return;
  }
  int32_t lag = time + plan_robot->most_lags[turn];
  if (lags[pose] == NO_LAG) {
    lags[pose] = (uint16_t)UNITS_OF(lag);
  } else if (lag < LAG_AT(pose)) {
    lower_lag(pose, lag);
  }
  uint32_t state = FIRST_STATE(pose) + slot_in_pose[turn] * LEAD_BITS;
  uint32_t lead = (uint32_t)(TOO_LATE(pose, turn) - time);
  uint32_t before = LEAD_OF(state);
  if (lead > before) {
    FLIP_LEAD(state, before ^ lead);
    pending_poses[pose / 16] |= (uint16_t)(1u << pose % 16);
    least_promise = promise < least_promise ? promise : least_promise;
  }
}

/* Most turns end here, so this is a macro, which a compiler that saves space does not call. */
#define REACH(exit, kind, turn)                                     \
  do {                                                              \
    int32_t turned = time + legs->ticks[COLUMN_OF(turn)];           \
    if (turned + least_lags[turn] <= LAG_AT(4 * (exit) + (kind))) { \
      keep_state(4 * (exit) + (kind), turn, turned);                \
    }                                                               \
  } while (0)

/* After a tight turn, a robot must also keep up with those on the straight. */
#define REACH_TIGHT(exit)                                                      \
  if (time + legs->ticks[MOUSE_SEARCH_90] + tight_lag <= LAG_AT(4 * (exit))) { \
    REACH(exit, AFTER_TIGHT_TURN, MOUSE_SEARCH_90);                            \
  }

static void drive_straight(unsigned exit, const legs_t *legs, int32_t time) {
  const int32_t *least_lags = plan_robot->least_lags;
  int32_t tight_lag = plan_robot->legs[MOUSE_SEARCH_90]->least_lag;
  for (; time + legs->least_lag <= LAG_AT(4 * exit); legs++) {
    if (time + legs->most_lag < LAG_AT(4 * exit)) {
      lower_lag(4 * exit, time + legs->most_lag);
    }
    if (exit / 4 == plan_origin) {
      plan_time = min_of(plan_time, time + legs->ticks[MOUSE_STOP]);
      if (!IS_OPEN(exit)) {
        return;
      }
    }
    exit = AHEAD(exit);
    for (unsigned side = TO_RIGHT; side <= TO_LEFT; side += 2) {
      unsigned corner = TURNED(exit, side);
      if (IS_OPEN(corner)) {
        unsigned beyond = AHEAD(corner);
        REACH_TIGHT(corner)
        REACH(beyond, ON_STRAIGHT, MOUSE_SMOOTH_90);
        REACH(corner, side ^ 2, MOUSE_IN_45);
        corner = TURNED(beyond, side);
        if (IS_OPEN(corner)) {
          beyond = AHEAD(corner);
          REACH(beyond, ON_STRAIGHT, MOUSE_SMOOTH_180);
          REACH(corner, side ^ 2, MOUSE_IN_135);
        }
      }
    }
  }
}

/* After a tight turn, it is too late for any but another in the first cell. */
static void drive_from_side(unsigned exit, const legs_t *legs, int32_t time) {
  const int32_t *least_lags = plan_robot->least_lags;
  int32_t tight_lag = legs->least_lag;
  if (time + tight_lag <= LAG_AT(4 * exit)) {
    exit = AHEAD(exit);
    for (unsigned side = TO_RIGHT; side <= TO_LEFT; side += 2) {
      unsigned corner = TURNED(exit, side);
      REACH_TIGHT(corner)
    }
    drive_straight(exit, legs + 1, time);
  }
}

/* A diagonal is corners to either side in turn. */
static void drive_diagonal(unsigned exit, unsigned side, const legs_t *legs, int32_t time) {
  const int32_t *least_lags = plan_robot->least_lags;
  for (; time + legs->least_lag <= LAG_AT(4 * exit + side); legs++, side ^= 2) {
    if (time + legs->most_lag < LAG_AT(4 * exit + side)) {
      lower_lag(4 * exit + side, time + legs->most_lag);
    }
    exit = TURNED(AHEAD(exit), side);
    unsigned beyond = AHEAD(exit);
    REACH(beyond, ON_STRAIGHT, MOUSE_OUT_45);
    unsigned corner = TURNED(beyond, side);
    if (IS_OPEN(corner)) {
      beyond = AHEAD(corner);
      REACH(beyond, ON_STRAIGHT, MOUSE_OUT_135);
      REACH(corner, side ^ 2, MOUSE_DIAGONAL_90);
    }
  }
}

static void drive_on(unsigned pose) {
  const uint8_t *turn = &turn_of_slot[first_slots[pose % 4]];
  uint32_t end = FIRST_STATE(pose + 1);
  for (uint32_t state = FIRST_STATE(pose); state < end; state += LEAD_BITS, turn++) {
    int32_t lead = (int32_t)LEAD_OF(state);
    if (lead) {
      int32_t time = TOO_LATE(pose, *turn) - lead;
      if (pose & 1) {
        drive_diagonal(pose / 4, pose % 4, plan_robot->legs[*turn], time);
      } else if (pose & AFTER_TIGHT_TURN) {
        drive_from_side(pose / 4, plan_robot->legs[*turn], time);
      } else {
        drive_straight(pose / 4, plan_robot->legs[*turn], time);
      }
    }
  }
}

/* The number of the lowest of 16 bits, by a de Bruijn sequence. */
static const uint8_t bit_numbers[16] = {0, 1, 2, 5, 3, 9, 6, 11, 15, 4, 8, 10, 14, 7, 13, 12};
#define LOWEST_BIT(bits) bit_numbers[((bits) & (0 - (bits))) * 0x09afu >> 12 & 15]

/* Takes those pending poses of a cell that may have a promise up to a limit. */
static unsigned take_due_poses(unsigned cell, int32_t limit) {
  const uint16_t *lag = &lags[16 * cell];
  int32_t rest = LEAST_REST(cell) - plan_robot->most_lags[MOUSE_SEARCH_90] - (1L << LAG_UNIT_BITS);
  int32_t least = least_promise;
  unsigned due = 0;
  for (unsigned poses = pending_poses[cell]; poses; poses &= poses - 1) {
    int32_t promise = ((int32_t)lag[LOWEST_BIT(poses)] << LAG_UNIT_BITS) + rest;
    if (promise <= limit) {
      due |= poses & (0 - poses);
    } else if (promise < least) {
      least = promise;
    }
  }
  least_promise = least;
  pending_poses[cell] ^= (uint16_t)due;
  return due;
}

static void drive_on_up_to(int32_t limit) {
  least_promise = NEVER;
  for (unsigned cell = 0; cell < CELL_COUNT; cell++) {
    unsigned due = pending_poses[cell] ? take_due_poses(cell, limit) : 0;
    for (; due; due &= due - 1) {
      drive_on(16 * cell + LOWEST_BIT(due));
    }
  }
}

/* Like fill, but quicker. The size must be a multiple of 8. */
static void clear_table(void *table, size_t size) {
  for (uint8_t *at = (uint8_t *)table, *end = at + size; at < end; at += 8) {
    at[0] = at[1] = at[2] = at[3] = at[4] = at[5] = at[6] = at[7] = 0;
  }
}

/* Clears the lags of an open exit, and of the diagonals that come to it as their next corner. */
static void open_exit(unsigned exit, unsigned sides) {
  lags[4 * exit + ON_STRAIGHT] = lags[4 * exit + AFTER_TIGHT_TURN] = NO_LAG;
  for (unsigned side = TO_RIGHT; side <= TO_LEFT; side += 2) {
    unsigned back = TURNED(exit, side);
    if (sides >> back % 4 & 1) {
      lags[4 * (AHEAD(back) ^ 2) + side] = NO_LAG;
    }
  }
}

#define NOT_LINKED 255

/* Opens the exits that the robot has a route to, and counts the moves. Its queue borrows the bits
   of the pending poses. */
static void read_map_for_planning(uint8_t through) {
  unsigned end = 1;
  clear_table(lags, sizeof lags);
  fill(moves_to_origin, NOT_LINKED, sizeof moves_to_origin);
  pending_poses[0] = plan_origin;
  moves_to_origin[plan_origin] = 0;
  for (unsigned next = 0; next < end; next++) {
    unsigned cell = pending_poses[next];
    unsigned sides = sides_to_plan((cell_t)cell, through);
    for (unsigned exit = 4 * cell; exit < 4 * cell + 4; exit++) {
      if (sides >> exit % 4 & 1) {
        unsigned beyond = AHEAD(exit) / 4;
        open_exit(exit, sides);
        if (moves_to_origin[beyond] == NOT_LINKED) {
          moves_to_origin[beyond] = (uint8_t)min_of(moves_to_origin[cell] + 1, NOT_LINKED - 1);
          pending_poses[end++] = (uint16_t)beyond;
        }
      }
    }
  }
  /* A robot can stop at the origin in front of a wall. */
  for (unsigned heading = 0; heading < 4; heading++) {
    lags[4 * (4 * plan_origin + heading) + ON_STRAIGHT] = NO_LAG;
  }
}

static bool is_plan_target(unsigned cell) {
  return plan_targets[cell / WIDTH] >> cell % WIDTH & 1;
}

/* Finds `plan_time`, the time of the quickest route, and tells whether there is one. The times
   along that route are then exact. */
static bool flood_times(uint8_t through) {
  read_map_for_planning(through);
  fill(pending_poses, 0, sizeof pending_poses);
  clear_table(leads, sizeof leads);
  plan_time = plan_robot->longest_route + 1;
  least_promise = NEVER;
  for (unsigned cell = 0; cell < CELL_COUNT; cell++) {
    for (unsigned exit = 4 * cell; is_plan_target(cell) && exit < 4 * cell + 4; exit++) {
      drive_straight(exit, plan_robot->legs[MOUSE_STOP], 0);
    }
  }
  while (least_promise <= plan_time) {
    /* With longer strides, more states are driven on from before their times are final. */
    drive_on_up_to(min_of(plan_time, least_promise + plan_robot->turns[MOUSE_SEARCH_90] * 3 / 2));
  }
  return plan_time <= plan_robot->longest_route;
}

/* The time left for a robot that begins a turn at an exit, to the better side. On a diagonal, the
   side is that of the corner beyond the exit. */
static int32_t time_from(unsigned exit, unsigned turn, unsigned side) {
  static const uint8_t reversed[TURN_COUNT] = {0, 1, 2, 6, 7, 5, 3, 4, 8};
  unsigned pose = turn < MOUSE_SEARCH_90    ? 4 * (exit ^ 2) + ON_STRAIGHT
                  : turn == MOUSE_SEARCH_90 ? 4 * (AHEAD(exit) ^ 2) + AFTER_TIGHT_TURN
                                            : 4 * (AHEAD(exit) ^ 2) + side;
  return time_of(pose, reversed[turn]);
}

#endif
