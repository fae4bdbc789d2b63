/* ---- The quickest sprint: driving a quickest route as ordinary moves. */

#if MOUSE_USES_QUICKEST_SPRINT

static walk_t sprint_walk;

/* The legs that next_leg has not yet given to the robot. */
static route_t route_to_hand_out;

/* The heading into the next cell of the route, or NO_HEADING if there is none. */
static uint8_t sprint_heading;

static bool sprint_has_begun;

static void abandon_quickest_sprint(void) {
  sprint_heading = NO_HEADING;
  route_to_hand_out.time_left = 0;
}

static bool is_on_quickest_route(void) {
  return sprint_heading != NO_HEADING;
}

static void plan_quickest_sprint(cells_t target, const robot_times_t *robot) {
  plan_route(&route_to_hand_out, here, target, KNOWN, robot);
  begin_walk(&sprint_walk, &route_to_hand_out);
  sprint_heading = walk_across(&sprint_walk);
  sprint_has_begun = false;
}

static bool is_at_route_start(void) {
  return is_on_quickest_route() && !sprint_has_begun;
}

static uint8_t way_on_quickest_route(void) {
  return is_on_quickest_route() ? as_ways(side_of(sprint_heading)) : (uint8_t)NO_WAYS;
}

/* The mouse has entered the next cell. */
static void advance_on_quickest_route(void) {
  sprint_has_begun = true;
  sprint_heading = walk_across(&sprint_walk);
}

/* In the middle of a route the mouse learns nothing, just like a robot that drives it in one go,
   unless it sees a wall across the route. */
static bool keeps_to_quickest_route(uint8_t walls) {
  if (way_on_quickest_route() & walls) {
    abandon_quickest_sprint();
  }
  return is_on_quickest_route();
}

#endif
