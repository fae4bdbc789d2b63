/* ---- The slope of a contour at the mouse. The last flood serves for as long as the mouse keeps
   going downhill: a wall in its own cell cannot change the depth of any cell nearer the target. */

static cells_t slope_target;
static uint8_t slope_through;
static uint16_t slope_depth;

/* The compass sides that lead downhill. */
static uint8_t slope_sides;

static row_t lower_cells(uint8_t y) {
  return labelled(y, label_below(wave_label));
}

static row_t level_cells(uint8_t y) {
  return labelled(y, wave_label);
}

static void find_downhill(void) {
  bool slopes = slope_depth != 0 && slope_depth != NO_DEPTH;
  slope_sides = slopes ? sides_into(lower_cells, sides_of(&here, slope_through)) : 0;
}

static void survey_slope(cells_t target, uint8_t through) {
  bool is_lasting = !follow(target) && through == POSSIBLE;
  if ((valid & (LASTING_WAVE | PASSING_WAVE)) && slope_target == target &&
      slope_through == through) {
    find_downhill();
    if (slope_sides || slope_depth == 0 || slope_depth == NO_DEPTH) {
      return;
    }
  }
  slope_target = target;
  slope_through = through;
  slope_depth = flood_to(&here, target, through);
  valid |= is_lasting ? LASTING_WAVE : PASSING_WAVE;
  find_downhill();
}

/* The mouse has driven one cell, from where it last surveyed or from further back. */
static void follow_slope(void) {
  if (slope_sides & side_of(facing)) {
    slope_depth--;
    wave_label = label_below(wave_label);
  } else {
    expire(LASTING_WAVE | PASSING_WAVE);
  }
  slope_sides = 0;
}

/* Of some open ways, those with the lowest value on a contour that has no turn weight. */
static uint8_t lowest_ways(cells_t target, uint8_t through, uint8_t ways) {
  survey_slope(target, through);
  uint8_t kept = as_ways(slope_sides) & ways;
  if (!kept && slope_depth != NO_DEPTH) {
    kept = as_ways(sides_into(level_cells, as_sides(ways)));
  }
  return kept ? kept : ways;
}
