/* ---- The values of contours, for rules that reckon with them. Each contour is surveyed once for a
   decision, as they all share one flood. */

#define UNREACHABLE ((int32_t)1000000L)

/* For each contour: the values beyond front, right, back and left, then here; 0 until surveyed. */
static height_t surveyed[CONTOUR_COUNT][5];

static height_t *survey_of(uint8_t contour, cells_t target) {
  follow(target);
  if (!(valid & SURVEYS)) {
    valid |= SURVEYS;
    fill(surveyed, 0, sizeof surveyed);
  }
  return surveyed[contour];
}

static int32_t surveyed_height(const height_t *heights, uint8_t way) {
  height_t height = heights[way == HERE ? 4 : heading_of(way)];
  return height == UNREACHED ? UNREACHABLE : (int32_t)height;
}

static int32_t plain_height(uint8_t contour, cells_t target, uint8_t through, uint8_t way) {
  height_t *heights = survey_of(contour, target);
  if (!heights[4]) {
    survey_slope(target, through);
    uint8_t lower = as_ways(slope_sides);
    uint8_t level = as_ways(sides_into(level_cells, sides_of(&here, KNOWN))) | 1 << 4;
    for (uint8_t i = 0; i < 5; i++, lower >>= 1, level >>= 1) {
      height_t height = (height_t)(slope_depth + (lower & 1 ? 0 : level & 1 ? 1 : 2));
      heights[i] = slope_depth == NO_DEPTH ? UNREACHED : height;
    }
  }
  return surveyed_height(heights, way);
}

static int32_t weighted_height(uint8_t contour, cells_t target, uint8_t through,
                               uint8_t turn_weight, uint8_t way) {
  height_t *heights = survey_of(contour, target);
  if (!heights[4]) {
    uint8_t open = as_ways(sides_of(&here, KNOWN));
    weigh(target, through, turn_weight);
    for (uint8_t i = 0; i < 4; i++) {
      heights[i] = open & side_of(i) ? weighed_height(side_of(i)) : UNREACHED;
    }
    heights[4] = weighed_height(HERE);
  }
  return surveyed_height(heights, way);
}
