/* ---- Which ways lead downhill on a contour. The last flood serves for as long as the mouse keeps
   going downhill: a wall in its own cell cannot change the depth of any cell nearer the target. */

/* The contour that was last flooded, and the mouse's distance from its target. */
static cells_t downhill_target;
static uint8_t downhill_through;
static uint16_t depth_here;

/* The compass sides that lead downhill. */
static uint8_t downhill_sides;

static uint8_t sides_labelled(uint8_t label, uint8_t through) {
  return sides_toward(here, sides_of(here, through), LABEL, label);
}

static void read_downhill_sides(void) {
  downhill_sides =
      depth_here == NO_DEPTH ? 0 : sides_labelled(label_below(flood_label), downhill_through);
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
  depth_here = flood_to(here, target, through);
  up_to_date |= is_lasting ? LASTING_FLOOD : PASSING_FLOOD;
  read_downhill_sides();
}

/* Call this before the mouse drives one cell. The flood stays in use only if that is downhill. */
static void track_downhill(void) {
  read_downhill_sides();
  if (downhill_sides & side_of(facing)) {
    depth_here--;
    flood_label = label_below(flood_label);
  } else {
    mark_stale(LASTING_FLOOD | PASSING_FLOOD);
  }
}

/* Of some open ways, those with the lowest value on a contour that has no turn weight. */
static inline uint8_t downhill_ways(cells_t target, uint8_t through, uint8_t ways) {
  if (!(ways & (ways - 1))) {
    return ways;
  }
#if MOUSE_USES_UNDECIDED || MOUSE_USES_UNVISITED || MOUSE_USES_QUICKEST_PROOF
  /* These targets are mostly next door, and a flood from so many cells is slow. */
  uint8_t arriving = ways_into(target, ways);
  if (arriving) {
    return arriving;
  }
#endif
  find_downhill(target, through);
  uint8_t kept = as_ways(downhill_sides) & ways;
  if (!kept && depth_here != NO_DEPTH) {
    kept = as_ways(sides_labelled(flood_label, KNOWN)) & ways;
  }
  return kept ? kept : ways;
}
