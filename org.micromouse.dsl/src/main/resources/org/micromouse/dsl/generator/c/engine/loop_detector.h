/* ---- The loop detector: notices that the mouse has the same cell and heading again while nothing
   else has changed. */

#if MOUSE_USES_SEARCH
/* For each heading, the cells where the mouse has been since `changes` became `seen_since`. */
static row_t seen_rows[HEIGHT][4];
static uint32_t seen_since;

static void reset_loop_detector(void) {
  seen_since = changes - 1;
}

static bool was_here_before(void) {
  row_t *seen = &seen_rows[here.y][facing];
  if (seen_since != changes) {
    seen_since = changes;
    fill(seen_rows, 0, sizeof seen_rows);
  }
  bool is_same = (*seen & here.bit) != 0;
  *seen |= here.bit;
  return is_same;
}
#endif

#if MOUSE_USES_REPEAT_UNTIL
/* How the last round of a `repeat until` began. */
typedef struct {
  uint32_t changes_then;
  cell_t cell;
  uint8_t heading;
} repeat_round_t;

/* Notes how a round begins, and tells whether the last one began alike. */
static inline bool note_round(repeat_round_t *last) {
  update_seals();
  cell_t cell = number_of(&here);
  bool is_same = last->changes_then == changes && last->cell == cell && last->heading == facing;
  last->changes_then = changes;
  last->cell = cell;
  last->heading = facing;
  return is_same;
}
#endif
