/* ---- The cell of the last crash. The mouse had read its way on as open, so either it skidded or
   that reading was wrong. Another reading must tell, so the next move through the cell stops there. */

/* So many crashes in a row in one cell are no skids: there is a wall that the sensors miss. */
#define CRASHES_AT_UNSEEN_WALL 3

/* Only a crash writes this, so a robot that reports none pays nothing. */
static bool has_crashed = false;

static cell_t crash_cell;
static uint8_t crash_count;
static bool crash_is_unread;

/* Notes a crash in the mouse's cell, and tells whether to take it for a wall. */
static bool note_crash(void) {
  if (crash_cell != here || crash_count == CRASHES_AT_UNSEEN_WALL) {
    crash_count = 0;
  }
  crash_cell = here;
  has_crashed = true;
  crash_is_unread = true;
  return ++crash_count == CRASHES_AT_UNSEEN_WALL;
}

static void forget_crashes(void) {
  if (has_crashed) {
    crash_count = 0;
    crash_is_unread = false;
  }
}

#define needs_reading() (has_crashed && crash_is_unread && crash_cell == here)

/* A route that is driven in one go takes no reading, so it gets only one more try. */
static inline bool allows_whole_route(void) {
  return !crash_is_unread || crash_count == 1;
}
