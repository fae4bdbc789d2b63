/* ---- Counters of moves, of visits to each cell, and of drives through each passage. */

static uint32_t move_count;

static inline int32_t read_moves(void) {
  return (int32_t)move_count;
}

#if MOUSE_USES_PHASE_MOVES
static uint32_t moves_before_phase;

static inline int32_t read_phase_moves(void) {
  return read_moves() - (int32_t)moves_before_phase;
}
#endif

#if MOUSE_USES_TURN_SUM
static int32_t turn_sum;

static inline int32_t read_turn_sum(void) {
  return turn_sum;
}
#endif

#if MOUSE_USES_VISITS
static uint8_t visit_counts[CELL_COUNT];

static inline number_t read_visits(uint8_t way) {
  return visit_counts[cell_beyond(way)];
}
#endif

#if MOUSE_USES_DRIVEN
/* For each cell, its northern and its eastern passage. */
static uint8_t driven_counts[CELL_COUNT][2];

static uint8_t *driven_count(uint8_t way) {
  uint8_t heading = heading_into(way);
  cell_t owner = cell_beyond(heading < MOUSE_SOUTH ? HERE : way);
  return &driven_counts[owner][heading & 1];
}

static inline number_t read_driven(uint8_t way) {
  return *driven_count(way);
}
#endif

static inline void count_up(uint8_t *count) {
  if (*count < 255) {
    ++*count;
    count_change();
  }
}

static void reset_counters(void) {
  move_count = 0;
#if MOUSE_USES_VISITS
  fill(visit_counts, 0, sizeof visit_counts);
#endif
#if MOUSE_USES_DRIVEN
  fill(driven_counts, 0, sizeof driven_counts);
#endif
}

static void count_visit(void) {
#if MOUSE_USES_VISITS
  count_up(&visit_counts[here]);
#endif
}

/* The mouse has just entered its cell. */
static void count_move(void) {
  move_count++;
/* The sum of turns, the clock and the switches may differ after any move. */
#if MOUSE_USES_MOVES || MOUSE_USES_PHASE_MOVES || MOUSE_USES_TURN_SUM || MOUSE_USES_CLOCK || \
    MOUSE_USES_SWITCHES
  count_change();
#endif
#if MOUSE_USES_DRIVEN
  count_up(driven_count(MOUSE_BACK));
#endif
  count_visit();
}
