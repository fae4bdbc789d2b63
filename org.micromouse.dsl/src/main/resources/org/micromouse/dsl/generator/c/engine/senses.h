/* ---- Takes the readings in a cell into the map, and asks for those that are missing. */

/* Only step_without writes these, so a robot that reads every side pays nothing for them. */
static uint8_t unread_ways = 0;
static bool may_skip_sides = false;

/* Whether the mouse has turned right only to read the wall that was behind it. */
static bool looking_behind;

static bool has_asked_again;

/* The compass sides that this step has read. */
static uint8_t read_sides(void) {
  return as_sides((ANY_WAY ^ MOUSE_BACK) & (uint8_t)~unread_ways);
}

static void senses_moved(void) {
  if (may_skip_sides) {
    has_asked_again = false;
  }
}

/* Records readings. Gives the way to face for another reading, or NO_WAYS if these will do. */
static uint8_t sense(uint8_t walls) {
  uint8_t unknown_before = unknown_sides(here);
  record_sides(read_sides(), as_sides(walls));
  uint8_t unknown = unknown_sides(here);
  note_learnt(unknown_before ^ unknown);
  bool is_missing = may_skip_sides && (as_ways(unknown) & ~MOUSE_BACK);
  if (!is_visited(here) && !is_missing) {
    BITS_OF(here) |= IS_VISITED;
    map_changed();
#if MOUSE_USES_EXPLORE_LATEST
    discovered[discovered_count++] = here;
#endif
  }
  bool asks_again = is_missing && !has_asked_again;
  if (asks_again) {
    has_asked_again = true;
  }
  if (looking_behind || (unknown && !(may_skip_sides && has_asked_again))) {
    looking_behind = !looking_behind;
    return looking_behind ? MOUSE_RIGHT : MOUSE_LEFT;
  }
  if (asks_again) {
    return MOUSE_FRONT;
  }
  if (is_missing && here == START_CELL && !sides_of(here, KNOWN)) {
    /* A robot is put down facing its way out. */
    record_sides(unknown & side_of(facing), NO_WAYS);
  }
  return NO_WAYS;
}
