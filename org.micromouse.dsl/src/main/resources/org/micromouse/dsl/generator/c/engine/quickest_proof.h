/* ---- The proof that no route can be quicker than a known one. */

#if MOUSE_USES_QUICKEST_PROOF

/* The strategy's file defines this: the robot whose quickest route is to be proved. */
static const robot_times_t *robot_to_prove(void);

/* The route hoped for: the quickest from start to goal with unknown walls open. */
static uint8_t hoped_sides[CELL_COUNT];
static bool hoped_route_exists;

static row_t quickest_undecided_cells(uint8_t y) {
  row_t row = 0;
  for (cell_t cell = cell_at(0, y), left = WIDTH; left; left--, cell++) {
    if (hoped_sides[cell] && (hoped_sides[cell] & ~sides_of(cell, KNOWN))) {
      row |= bit_of(cell);
    }
  }
  return row;
}

static bool is_hoped_route_blocked(void) {
  cell_t cell = 0;
  do {
    if (hoped_sides[cell] && (hoped_sides[cell] & ~sides_to_plan(cell, POSSIBLE))) {
      return true;
    }
  } while (next_cell(&cell));
  return false;
}

/* A wall elsewhere makes no other route quicker, so only a blocked route is planned again. */
static void update_hoped_route(void) {
  route_t route;
  walk_t walk;
  cell_t at = START_CELL;
  bool holds_still =
      (up_to_date & HOPED_ROUTE) && ((up_to_date & HOPED_ROUTE_CHECK) || !is_hoped_route_blocked());
  up_to_date |= HOPED_ROUTE | HOPED_ROUTE_CHECK;
  if (holds_still) {
    return;
  }
  fill(hoped_sides, 0, sizeof hoped_sides);
  hoped_route_exists = plan_route(&route, START_CELL, goal_cells, POSSIBLE, robot_to_prove());
  begin_walk(&walk, &route);
  for (uint8_t heading; (heading = walk_across(&walk)) != NO_HEADING;) {
    hoped_sides[at] |= side_of(heading);
    at = neighbour(at, heading);
    hoped_sides[at] |= side_of(heading ^ 2);
  }
}

#endif
