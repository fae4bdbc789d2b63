/* ---- The loop detector: notices that the mouse has the same cell and heading again while nothing
   else has changed. */

#if MOUSE_USES_SEARCH
/* For each cell, half a byte: the headings that the mouse has had there since the last change. */
static uint8_t seen_poses[(CELL_COUNT + 1) / 2];

static void reset_loop_detector(void) {
  mark_stale(SEEN_POSES);
}

static APART bool was_here_before(void) {
  if (!(up_to_date & SEEN_POSES)) {
    up_to_date |= SEEN_POSES;
    fill(seen_poses, 0, sizeof seen_poses);
  }
  uint8_t pose = side_of(facing);
  if (here & 1) {
    pose = (uint8_t)(pose << 4);
  }
  uint8_t *seen = &seen_poses[here / 2];
  bool is_same = (*seen & pose) != 0;
  *seen |= pose;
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
  bool is_same = last->changes_then == changes && last->cell == here && last->heading == facing;
  last->changes_then = changes;
  last->cell = here;
  last->heading = facing;
  return is_same;
}
#endif
