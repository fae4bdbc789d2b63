/* ---- The quickest route, read off the times one leg at a time. Among routes of equal time it
   takes the first heading, then for each leg the shorter straight, the earlier turn, and right. */

#if HAS_QUICKEST_ROUTE

/* The rest of a route, from the end of a turn. */
typedef struct {
  point_t at;
  uint8_t last_turn;
  int32_t time_left;
} route_t;

/* Follows a route step by step. */
typedef struct {
  route_t rest;
  point_t at;
  mouse_leg leg;
  uint8_t leg_bearing;
  uint8_t steps_done;
} walk_t;

#define NO_HEADING 4

static bool turn_fits(point_t point, uint8_t turn, uint8_t side) {
  return drive_turn(&point, turn, side);
}

/* Finds the first straight and turn that lead to a target in just the time left. */
static bool find_leg(const route_t *route, mouse_leg *leg) {
  point_t point = route->at;
  for (leg->steps = 0; is_open_point(&point); leg->steps++, take_step(&point, point.bearing)) {
    const int32_t *straight = straight_ticks(route->last_turn, leg->steps);
    leg->turn = MOUSE_STOP;
    if (is_target_point(&point) && straight[MOUSE_STOP] == route->time_left) {
      return true;
    }
    while (++leg->turn < TURN_COUNT) {
      if ((turn_fits(point, leg->turn, MOUSE_RIGHT) || turn_fits(point, leg->turn, MOUSE_LEFT)) &&
          time_from(point, leg->turn) == route->time_left - straight[leg->turn]) {
        return true;
      }
    }
  }
  return false;
}

/* The next leg; past the end, a stop with no straight. */
static mouse_leg take_leg(route_t *route) {
  mouse_leg leg = {0, MOUSE_STOP, MOUSE_FRONT};
  mouse_leg following = leg;
  if (route->time_left == 0 || !find_leg(route, &leg)) {
    route->time_left = 0;
    return following;
  }
  for (uint8_t step = 0; step < leg.steps; step++) {
    take_step(&route->at, route->at.bearing);
  }
  route->time_left -= straight_ticks(route->last_turn, leg.steps)[leg.turn];
  route->time_left -= turn_ticks(leg.turn);
  route->last_turn = leg.turn;
  if (leg.turn != MOUSE_STOP) {
    route_t right = *route;
    bool goes_right = drive_turn(&right.at, leg.turn, MOUSE_RIGHT) && find_leg(&right, &following);
    leg.side = goes_right ? MOUSE_RIGHT : MOUSE_LEFT;
    drive_turn(&route->at, leg.turn, leg.side);
  }
  return leg;
}

/* Plans from a cell, and tells whether there is a route. If not, the route is empty. */
static bool plan_route(route_t *route, cell_t from, cells_t target, uint8_t through,
                       const robot_times_t *robot) {
  mouse_leg leg;
  plan_robot = robot;
  copy_map_for_planning(target, through);
  route->at = plan_origin = middle_of(x_of(from), y_of(from), 0);
  route->last_turn = MOUSE_STOP;
  route->time_left = 0;
  if (is_target_point(&plan_origin)) {
    return true;
  }
  flood_times();
  if (plan_time == NEVER) {
    return false;
  }
  route->time_left = plan_time;
  while (route->at.bearing < 6 && !find_leg(route, &leg)) {
    route->at.bearing += 2;
  }
  return true;
}

static void begin_walk(walk_t *walk, const route_t *route) {
  fill(walk, 0, sizeof *walk);
  walk->rest = *route;
  walk->at = route->at;
}

/* Takes one step, whose bearing is then that of `at`; false at the end. */
static bool walk_step(walk_t *walk) {
  while (walk->steps_done == walk->leg.steps + turn_shapes[walk->leg.turn].step_count) {
    if (walk->rest.time_left == 0) {
      return false;
    }
    walk->leg_bearing = walk->rest.at.bearing;
    walk->leg = take_leg(&walk->rest);
    walk->steps_done = 0;
  }
  int step = walk->steps_done++ - walk->leg.steps;
  uint8_t eighths = step < 0 ? 0 : turn_shapes[walk->leg.turn].steps[step];
  walk->at.bearing = turned_bearing(walk->leg_bearing, eighths, walk->leg.side);
  take_step(&walk->at, walk->at.bearing);
  return true;
}

/* Goes on to the next passage, and gives the heading in which it is crossed. */
static uint8_t walk_across(walk_t *walk) {
  while (walk_step(walk)) {
    if (!(walk->at.x & 1)) {
      return walk->at.bearing < 4 ? MOUSE_EAST : MOUSE_WEST;
    }
    if (!(walk->at.y & 1)) {
      return ((walk->at.bearing + 2) & 7) < 4 ? MOUSE_NORTH : MOUSE_SOUTH;
    }
  }
  return NO_HEADING;
}

#endif
