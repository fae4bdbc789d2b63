/* ---- Sprints by the quickest route, and the proof that none can be quicker. */

static walk_t race_walk;

static course_t course_to_hand_out;

static uint8_t race_heading;

static bool race_has_begun;

static void abandon_race(void) {
  race_heading = NO_HEADING;
  course_to_hand_out.time_left = 0;
}

static bool is_racing(void) {
  return race_heading != NO_HEADING;
}

static void set_out_for(cells_t target) {
  plan_course(&course_to_hand_out, here.x, here.y, target, KNOWN);
  begin_walk(&race_walk, &course_to_hand_out);
  race_heading = walk_across(&race_walk);
  race_has_begun = false;
}

static bool is_at_race_start(void) {
  return is_racing() && !race_has_begun;
}

static uint8_t way_in_race(void) {
  return is_racing() ? as_ways(side_of(race_heading)) : (uint8_t)NO_WAYS;
}

/* The mouse has entered the next cell. */
static void advance_in_race(void) {
  race_has_begun = true;
  race_heading = walk_across(&race_walk);
}

/* In the middle of a route the mouse learns nothing, just like a robot that drives it in one go,
   unless it sees a wall across the route. */
static bool races_on(uint8_t walls) {
  if (way_in_race() & walls) {
    abandon_race();
  }
  return is_racing();
}

/* The quickest route from start to goal with unknown walls open. */
static edges_t hoped_edges[HEIGHT + 1];
static bool hoped_route_exists;

/* A row of the cells on either side of those edges of the route that are not among some edges. */
static row_t beside_hoped_but(const edges_t *edges, uint8_t y) {
  const edges_t *hoped = &hoped_edges[y + 1];
  row_t east = hoped->east & (row_t)~edges[y].east;
  return (row_t)(east | east << 1 | (hoped->north & ~edges[y].north) |
                 (hoped[-1].north & ~edges[y - 1].north));
}

static row_t quickest_undecided_cells(uint8_t y) {
  return beside_hoped_but(passages(KNOWN), y);
}

static bool is_hoped_route_blocked(void) {
  row_t blocked = 0;
  for (uint8_t y = 0; y < HEIGHT; y++) {
    const edges_t *hoped = &hoped_edges[y + 1];
    blocked |= beside_hoped_but(passages(POSSIBLE), y);
    blocked |= sealed_cells(y) & (hoped->east | hoped->east << 1 | hoped->north | hoped[-1].north);
  }
  return blocked != 0;
}

/* A wall elsewhere makes no other route quicker, so only a blocked route is planned again. */
static void follow_hoped_route(void) {
  course_t course;
  walk_t walk;
  place_t at;
  if ((valid & HOPED_ROUTE) && !is_hoped_route_blocked()) {
    return;
  }
  valid |= HOPED_ROUTE;
  fill(hoped_edges, 0, sizeof hoped_edges);
  hoped_route_exists = plan_course(&course, START_X, START_Y, goal_cells, POSSIBLE);
  begin_walk(&walk, &course);
  set_place(&at, START_X, START_Y);
  for (uint8_t heading; (heading = walk_across(&walk)) != NO_HEADING; advance(&at, heading)) {
    flip_sides(hoped_edges, &at, side_of(heading) & (uint8_t)~sides_among(hoped_edges + 1, &at));
  }
}
