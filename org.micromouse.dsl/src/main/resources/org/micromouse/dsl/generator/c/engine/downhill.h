/* ---- Which ways lead downhill on a contour. The last flood serves for as long as the mouse keeps
   going downhill: a wall in its own cell cannot change the depth of any cell nearer the target. */

/* The contour that was last flooded, and the mouse's distance from its target. */
static cells_t downhill_target;
static uint8_t downhill_through;
static uint16_t depth_here;

/* The compass sides that lead downhill. */
static uint8_t downhill_sides;

static row_t lower_cells(uint8_t y) {
  return labelled(y, label_below(flood_label));
}

static inline row_t level_cells(uint8_t y) {
  return labelled(y, flood_label);
}

static void read_downhill_sides(void) {
  bool has_downhill = depth_here != 0 && depth_here != NO_DEPTH;
  downhill_sides = has_downhill ? sides_into(lower_cells, sides_of(&here, downhill_through)) : 0;
}

/* Sets `depth_here` and `downhill_sides` for a contour. It floods only if the last flood does not
   serve. */
static void find_downhill(cells_t target, uint8_t through) {
  bool is_lasting = !update_cells(target) && through == POSSIBLE;
  if ((up_to_date & (LASTING_FLOOD | PASSING_FLOOD)) && downhill_target == target &&
      downhill_through == through) {
    read_downhill_sides();
    if (downhill_sides || depth_here == 0 || depth_here == NO_DEPTH) {
      return;
    }
  }
  downhill_target = target;
  downhill_through = through;
  depth_here = flood_to(&here, target, through);
  up_to_date |= is_lasting ? LASTING_FLOOD : PASSING_FLOOD;
  read_downhill_sides();
}

/* Call this when the mouse has driven one cell. The flood stays in use only if that move is known
   to have gone downhill. */
static void track_downhill(void) {
  if (downhill_sides & side_of(facing)) {
    depth_here--;
    flood_label = label_below(flood_label);
  } else {
    mark_stale(LASTING_FLOOD | PASSING_FLOOD);
  }
  downhill_sides = 0;
}

/* Of some open ways, those with the lowest value on a contour that has no turn weight. */
static inline uint8_t downhill_ways(cells_t target, uint8_t through, uint8_t ways) {
  find_downhill(target, through);
  uint8_t kept = as_ways(downhill_sides) & ways;
  if (!kept && depth_here != NO_DEPTH) {
    kept = as_ways(sides_into(level_cells, as_sides(ways)));
  }
  return kept ? kept : ways;
}
