/* ---- Notices that the mouse has the same cell and heading again with nothing else changed. */

static row_t seen_rows[HEIGHT][4];
static uint32_t seen_since;

/* How the last round of a `repeat until` began. */
typedef struct {
  uint32_t changes_then;
  cell_t cell;
  uint8_t heading;
} round_t;

static void forget_poses(void) {
  seen_since = changes - 1;
}

static bool pose_recurs(void) {
  row_t *seen = &seen_rows[here.y][facing];
  if (seen_since != changes) {
    seen_since = changes;
    fill(seen_rows, 0, sizeof seen_rows);
  }
  bool recurs = (*seen & here.bit) != 0;
  *seen |= here.bit;
  return recurs;
}

/* Notes how a round begins, and tells whether the last one began alike. */
static bool round_recurs(round_t *last) {
  follow_seals();
  cell_t cell = number_of(&here);
  bool recurs = last->changes_then == changes && last->cell == cell && last->heading == facing;
  last->changes_then = changes;
  last->cell = cell;
  last->heading = facing;
  return recurs;
}
