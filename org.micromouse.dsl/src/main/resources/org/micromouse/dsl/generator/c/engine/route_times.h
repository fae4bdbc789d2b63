/* ---- The least time to a target from the beginning of each turn. A route takes as long backwards
   as forwards, so this drives out from the targets toward the robot, earliest times first. */

#if HAS_QUICKEST_ROUTE

#define NEVER 0x7f7f7f7f

/* Times are kept in groups, one for each cell and pair of bearings. A group has a slot for each of
   the five turns that end on a straight, and two for each of the three that end on a diagonal: at
   the cell's west side and at its south side. */
#define SLOT_COUNT 11
static const uint8_t slot_of_turn[TURN_COUNT] = {0, 0, 1, 5, 7, 2, 3, 4, 9};
static const uint8_t turn_of_slot[SLOT_COUNT] = {1, 2, 5, 6, 7, 3, 3, 4, 4, 8, 8};

static int32_t turn_times[CELL_COUNT * 4][SLOT_COUNT];

/* A bit for each slot whose time has not been passed on yet. */
static uint16_t pending_slots[CELL_COUNT * 4];

static point_t plan_origin;
static int32_t plan_time;

static int group_of(const point_t *point) {
  return (point->y / 2 * WIDTH + point->x / 2) * 4 + point->bearing / 2;
}

static int slot_of(const point_t *point, uint8_t turn) {
  return slot_of_turn[turn] + (point->x & point->bearing & 1);
}

static point_t point_of(int group, int slot) {
  point_t point = middle_of((uint8_t)(group / 4 % WIDTH), (uint8_t)(group / 4 / WIDTH),
                            (uint8_t)(group % 4 * 2 + (slot >= slot_of_turn[MOUSE_IN_45])));
  if (point.bearing & 1) {
    take_step(&point, slot == slot_of_turn[turn_of_slot[slot]] ? 6 : 4);
  } else if (turn_of_slot[slot] == MOUSE_SEARCH_90) {
    take_step(&point, point.bearing & 2 ? 6 : 4);
  }
  return point;
}

static void try_turn(point_t point, uint8_t turn, uint8_t side, int32_t ticks) {
  if (drive_turn(&point, turn, side)) {
    int group = group_of(&point);
    int slot = slot_of(&point, turn);
    if (ticks < turn_times[group][slot]) {
      turn_times[group][slot] = ticks;
      pending_slots[group] |= (uint16_t)(1u << slot);
    }
  }
}

/* Tries each length of straight after a turn, and each turn after that. */
static void drive_on(point_t point, uint8_t last, int32_t ticks) {
  for (int steps = 0; is_open_point(&point); steps++, take_step(&point, point.bearing)) {
    const int32_t *straight = straight_ticks(last, steps);
    if (point.x == plan_origin.x && point.y == plan_origin.y) {
      plan_time = min_of(plan_time, ticks + straight[MOUSE_STOP]);
    }
    for (uint8_t turn = MOUSE_SMOOTH_90; turn < TURN_COUNT; turn++) {
      try_turn(point, turn, MOUSE_RIGHT, ticks + straight[turn] + turn_ticks(turn));
      try_turn(point, turn, MOUSE_LEFT, ticks + straight[turn] + turn_ticks(turn));
    }
  }
}

/* Passes on the pending times up to a limit; false if none is left that could matter. */
static bool pass_times_on(int32_t limit) {
  bool matters = false;
  for (int group = 0; group < CELL_COUNT * 4; group++) {
    for (int slot = 0; pending_slots[group] >> slot; slot++) {
      int32_t ticks = turn_times[group][slot];
      if ((pending_slots[group] >> slot & 1) && ticks <= plan_time) {
        matters = true;
        if (ticks <= limit) {
          pending_slots[group] ^= (uint16_t)(1u << slot);
          drive_on(point_of(group, slot), turn_of_slot[slot], ticks);
        }
      }
    }
  }
  return matters;
}

/* Finds `plan_time`, the time of the quickest route. The times along that route are then exact. */
static void flood_times(void) {
  plan_time = NEVER;
  fill(turn_times, NEVER & 0xff, sizeof turn_times);
  fill(pending_slots, 0, sizeof pending_slots);
  for (int group = 0; group < CELL_COUNT * 4; group++) {
    point_t point = point_of(group, 0);
    if (is_target_point(&point)) {
      drive_on(point, MOUSE_STOP, 0);
    }
  }
  int32_t limit = 0;
  do {
    limit += turn_ticks(MOUSE_SEARCH_90);
  } while (pass_times_on(limit));
}

/* The time left for a robot that begins a turn here, to the better side. */
static int32_t time_from(point_t point, uint8_t turn) {
  point.bearing ^= 4;
  return turn_times[group_of(&point)][slot_of(&point, turn_shapes[turn].reversed)];
}

#endif
