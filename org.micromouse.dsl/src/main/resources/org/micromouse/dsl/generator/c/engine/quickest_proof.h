/* ---- The proof that no route can be quicker than a known one. */

#if MOUSE_USES_QUICKEST_PROOF

/* The strategy's file defines this: the robot whose quickest route is to be proved. */
static const robot_times_t *robot_to_prove(void);

/* The route hoped for: the quickest from start to goal with unknown walls open. */
static edges_t hoped_edges[HEIGHT + 1];
static bool hoped_route_exists;

/* Row y of the cells beside those edges of the hoped route that are not among the given edges. */
static row_t beside_hoped_except(const edges_t *edges, uint8_t y) {
  const edges_t *hoped = &hoped_edges[y + 1];
  row_t east = hoped->east & (row_t)~edges[y].east;
  return (row_t)(east | east << 1 | (hoped->north & ~edges[y].north) |
                 (hoped[-1].north & ~edges[y - 1].north));
}

static row_t quickest_undecided_cells(uint8_t y) {
  return beside_hoped_except(passages(KNOWN), y);
}

static bool is_hoped_route_blocked(void) {
  row_t blocked = 0;
  for (uint8_t y = 0; y < HEIGHT; y++) {
    const edges_t *hoped = &hoped_edges[y + 1];
    blocked |= beside_hoped_except(passages(POSSIBLE), y);
    row_t cells = (row_t)(hoped->east | hoped->east << 1 | hoped->north | hoped[-1].north);
    blocked |= (row_t)(sealed_cells(y) & cells);
  }
  return blocked != 0;
}

/* A wall elsewhere makes no other route quicker, so only a blocked route is planned again. */
static void update_hoped_route(void) {
  route_t route;
  walk_t walk;
  place_t at;
  if ((up_to_date & HOPED_ROUTE) && !is_hoped_route_blocked()) {
    return;
  }
  up_to_date |= HOPED_ROUTE;
  fill(hoped_edges, 0, sizeof hoped_edges);
  hoped_route_exists = plan_route(&route, START_X, START_Y, goal_cells, POSSIBLE, robot_to_prove());
  begin_walk(&walk, &route);
  set_place(&at, START_X, START_Y);
  for (uint8_t heading; (heading = walk_across(&walk)) != NO_HEADING; advance(&at, heading)) {
    flip_sides(hoped_edges, &at, side_of(heading) & (uint8_t)~sides_among(hoped_edges + 1, &at));
  }
}

#endif
