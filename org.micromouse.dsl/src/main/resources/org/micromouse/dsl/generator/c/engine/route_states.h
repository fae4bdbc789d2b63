/* ---- What the planner of quickest routes keeps. An exit is a cell and a heading, numbered as four
   times the cell plus the heading. A state is a turn that has just ended, with the exit that is
   passage 0 of the next leg: the first ahead of a middle, or the one that the turn has ended in.

   Robots that come to an exit by different legs differ in speed, so the earliest need not be the
   best. Each is compared with a standard robot over every way to go on: if the most that one can
   lag behind it is less than the least that another does, the other is dropped. So the states left
   at an exit are close in time, and each needs only a few bits beside the lowest lag there. */

#if HAS_QUICKEST_ROUTE

#ifdef __AVR__
#error "The quickest route needs a 32-bit chip. Use a plain sprint on this one."
#endif

#define EXIT_COUNT (4 * CELL_COUNT)
#define TURN_COUNT (MOUSE_DIAGONAL_90 + 1)

/* Sides, as quarter turns clockwise. */
enum { TO_RIGHT = 1, TO_LEFT = 3 };

/* The ticks of the legs that come to a passage, each a straight and its turn, and the lags there.
   The turns off a diagonal use the columns of the first three off a straight. */
typedef struct {
  int32_t ticks[MOUSE_SEARCH_90 + 1];
  int32_t least_lag;
  int32_t most_lag;
} legs_t;

#define COLUMN_OF(turn) ((turn) > MOUSE_SEARCH_90 ? (turn)-MOUSE_SEARCH_90 : (turn))

/* A robot's times, in tenths of a millisecond. The strategy's file has a table for each robot. */
typedef struct {
  int32_t turns[TURN_COUNT];
  int32_t least_lags[TURN_COUNT]; /* of a state; a tight turn has the highest most lag for both */
  int32_t most_lags[TURN_COUNT];
  const legs_t *legs[TURN_COUNT]; /* after each turn, for each passage */
  const int32_t *least_rests;     /* from a state to a stop, by the moves from its cell */
  int32_t longest_route;          /* no quickest route takes more */
} robot_times_t;

/* The robot that the last route was planned for. */
static const robot_times_t *plan_robot;

/* An exit has four poses: on a straight, after a tight turn, and on a diagonal, where the number of
   the pose is the side of the next corner. */
enum { ON_STRAIGHT = 0, AFTER_TIGHT_TURN = 2 };

/* For each pose, the lowest of the most lags, in units of 2^LAG_UNIT_BITS ticks. A pose that cannot
   be left is WALLED, and so nothing keeps up with it. */
static uint16_t lags[4 * EXIT_COUNT];

#define WALLED 0
#define NO_LAG 0xffffu

/* The states of an exit, pose by pose. */
#define SLOT_COUNT 11
static const uint8_t first_slots[4] = {0, 4, 7, 8};
static const uint8_t slot_in_pose[TURN_COUNT] = {0, 0, 1, 0, 1, 0, 2, 3, 2};
static const uint8_t turn_of_slot[SLOT_COUNT] = {1, 2, 6, 7, 3, 4, 8, 5, 3, 4, 8};

/* For each state, LEAD_BITS bits: 0, or 1 more than the ticks by which it keeps up. */
static uint8_t leads[EXIT_COUNT * SLOT_COUNT * (uint32_t)LEAD_BITS / 64 * 8 + 16];

/* For each cell, a bit for each pose whose states have not been driven on from. */
static uint16_t pending_poses[CELL_COUNT];

#define LEAD_MASK (((uint32_t)1 << LEAD_BITS) - 1)
#define NEVER 0x7fffffffL

static inline bool ends_on_diagonal(unsigned turn) {
  return turn == MOUSE_IN_45 || turn == MOUSE_IN_135 || turn == MOUSE_DIAGONAL_90;
}

/* The exit of the same cell that lies so many quarter turns from this one. */
#define TURNED(exit, quarter_turns) (((exit) & ~3u) | (((exit) + (quarter_turns)) & 3))

/* The exit with the same heading of the cell beyond. */
static const int16_t exit_steps[4] = {4 * WIDTH, 4, -4 * WIDTH, -4};
#define AHEAD(exit) ((exit) + (unsigned)exit_steps[(exit)&3])

#define IS_OPEN(exit) (lags[4 * (exit) + AFTER_TIGHT_TURN] != WALLED)
#define LAG_AT(pose) ((int32_t)lags[pose] << LAG_UNIT_BITS)
#define UNITS_OF(lag) ((uint32_t)((lag) + (1L << LAG_UNIT_BITS) - 1) >> LAG_UNIT_BITS)

/* A state is known by the number of the first bit of its lead. These are macros, as a compiler that
   saves space would call a function. */
#define FIRST_STATE(pose) (((pose) / 4 * SLOT_COUNT + first_slots[(pose) % 4]) * LEAD_BITS)
#define LEAD_BYTE(state, i) ((uint32_t)(leads + (state) / 8)[i] << 8 * (i))
#define LEAD_OF(state)                                                    \
  ((LEAD_BYTE(state, 0) | LEAD_BYTE(state, 1) |                           \
    (LEAD_BITS > 9 ? LEAD_BYTE(state, 2) | LEAD_BYTE(state, 3) : 0)) >> (state) % 8 & LEAD_MASK)
#define FLIP_LEAD(state, bits)                    \
  do {                                            \
    uint8_t *bytes = leads + (state) / 8;         \
    uint32_t flipped = (bits) << (state) % 8;     \
    bytes[0] ^= (uint8_t)flipped;                 \
    bytes[1] ^= (uint8_t)(flipped >> 8);          \
    if (LEAD_BITS > 9) {                          \
      bytes[2] ^= (uint8_t)(flipped >> 16);       \
      bytes[3] ^= (uint8_t)(flipped >> 24);       \
    }                                             \
  } while (0)

/* The time of a state whose lead is 0. */
#define TOO_LATE(pose, turn) (LAG_AT(pose) + 1 - plan_robot->least_lags[turn])

static int32_t time_of(unsigned pose, unsigned turn) {
  uint32_t state = FIRST_STATE(pose) + slot_in_pose[turn] * LEAD_BITS;
  int32_t lead = (int32_t)LEAD_OF(state);
  return lead ? TOO_LATE(pose, turn) - lead : NEVER;
}

/* Others must now keep up with this lag, which is below the pose's. */
static void lower_lag(unsigned pose, int32_t lag) {
  uint32_t units = UNITS_OF(lag);
  uint32_t before = lags[pose];
  lags[pose] = (uint16_t)units;
  if (before == NO_LAG || before == units) {
    return;
  }
  uint32_t lost = (before - units) << LAG_UNIT_BITS;
  uint32_t state = FIRST_STATE(pose);
  uint32_t end = FIRST_STATE(pose + 1);
  if (lost >= LEAD_MASK) {
    /* All are dropped. A lead has at least eight bits, so their ends lie in different bytes. */
    uint8_t *byte = leads + state / 8;
    for (uint8_t kept = (uint8_t)~(0xffu << state % 8); byte < leads + end / 8; kept = 0) {
      *byte++ &= kept;
    }
    *byte &= (uint8_t)(0xffu << end % 8);
    pending_poses[pose / 16] &= (uint16_t)~(1u << pose % 16);
    return;
  }
  for (; state < end; state += LEAD_BITS) {
    uint32_t lead = LEAD_OF(state);
    if (lead) {
      FLIP_LEAD(state, lead > lost ? lead ^ (lead - lost) : lead);
    }
  }
}

/* The sides of a cell that a route may cross: no wall, and no virtual wall. */
static uint8_t sides_to_plan(cell_t cell, uint8_t through) {
  uint8_t sides = sides_of(cell, through);
  return !MOUSE_USES_DEAD_ENDS ? sides : is_sealed(cell) ? 0 : unsealed_sides(cell, sides);
}

#endif
