/* ---- Which ways lead downhill on a contour. The last flood serves for as long as the mouse keeps
   going downhill: a wall in its own cell cannot change the depth of any cell nearer the target. */

/* The contour that was last flooded. */
static cells_t downhill_target;
static uint8_t downhill_through;

#if MOUSE_USES_CONTOUR_VALUES
/* The mouse's distance from that target. */
static uint16_t depth_here;
#endif

static uint8_t sides_labelled(uint8_t label) {
  return sides_toward(here, sides_of(here, downhill_through), LABEL, label);
}

static uint8_t downhill_sides(void) {
  return sides_labelled(label_below(label_of(here)));
}

/* Gives the compass sides that lead downhill on a contour. It floods only if the last flood does
   not serve. The mouse's cell then has a label, unless it is cut off. */
static uint8_t find_downhill(cells_t target, uint8_t through) {
  bool is_lasting = !update_cells(target) && through == POSSIBLE;
  if (!(up_to_date & (LASTING_FLOOD | PASSING_FLOOD)) || downhill_target != target ||
      downhill_through != through || (label_of(here) && !downhill_sides())) {
    downhill_target = target;
    downhill_through = through;
#if MOUSE_USES_CONTOUR_VALUES
    depth_here = flood_to(here, target, through);
#else
    flood_to(here, target, through);
#endif
    up_to_date |= is_lasting ? LASTING_FLOOD : PASSING_FLOOD;
  }
  return downhill_sides();
}

/* Call this before the mouse drives one cell. The flood stays in use only if that is downhill. */
static void track_downhill(void) {
  if (!(downhill_sides() & side_of(facing))) {
    mark_stale(LASTING_FLOOD | PASSING_FLOOD);
  }
  /* A route through visited cells, which `explore` prefers, may begin beyond an unvisited one. */
  if (HAS_EXPLORE && downhill_through != VISITED && !is_visited(here)) {
    mark_stale(PASSING_FLOOD);
  }
#if MOUSE_USES_CONTOUR_VALUES
  depth_here--;
#endif
}

/* Of some open ways, those with the lowest value on a contour that has no turn weight. */
static APART uint8_t downhill_ways(cells_t target, uint8_t through, uint8_t ways) {
  if (!(ways & (uint8_t)(ways - 1))) {
    return ways;
  }
#if HAS_CHANGING_CELLS
  /* These targets are mostly next door, and a flood from so many cells is slow. */
  uint8_t arriving = ways_into(target, ways);
  if (arriving) {
    return arriving;
  }
#endif
  uint8_t kept = as_ways(find_downhill(target, through)) & ways;
  if (!kept) {
    kept = as_ways(sides_labelled(label_of(here))) & ways;
  }
  return kept ? kept : ways;
}
