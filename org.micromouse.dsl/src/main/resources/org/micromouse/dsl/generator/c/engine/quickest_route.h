/* ---- The quickest route, read off the times one leg at a time. Among routes of equal time it
   takes the first heading, then for each leg the shorter straight, the earlier turn, and right. */

#if HAS_QUICKEST_ROUTE

/* The rest of a route, from the end of a turn. */
typedef struct {
  int32_t time_left;
  uint16_t exit;
  uint8_t last_turn;
  uint8_t side; /* on a diagonal, that of the next corner */
} route_t;

#define NO_TURN TURN_COUNT

/* Finds the first straight and turn that lead to a target in just the time left. Moves the route on
   to the passage of that turn, and gives the turn. */
static uint8_t find_leg(route_t *route, uint8_t *passage) {
  bool is_diagonal = ends_on_diagonal(route->last_turn);
  const legs_t *legs = plan_robot->legs[route->last_turn];
  for (*passage = 0;; ++*passage, legs++, route->side ^= 2) {
    unsigned exit = route->exit;
    if (!is_diagonal && legs->ticks[MOUSE_STOP] == route->time_left && is_plan_target(exit / 4)) {
      return MOUSE_STOP;
    }
    if (!IS_OPEN(exit)) {
      return NO_TURN;
    }
    uint8_t last = is_diagonal ? MOUSE_DIAGONAL_90 : MOUSE_SEARCH_90;
    for (uint8_t turn = is_diagonal ? MOUSE_OUT_45 : MOUSE_SMOOTH_90; turn <= last; turn++) {
      int32_t ticks = legs->ticks[COLUMN_OF(turn)];
      int32_t left = route->time_left - ticks + plan_robot->turns[turn];
      if (ticks && time_from(exit, turn, route->side) == left) {
        return turn;
      }
    }
    route->exit = (uint16_t)TURNED(AHEAD(exit), is_diagonal ? route->side : 0u);
  }
}

/* Drives the turn that the route has come to, and tells whether a quickest route goes on there. */
static bool take_turn(route_t *route, uint8_t turn, uint8_t side) {
  bool has_two_corners = turn == MOUSE_SMOOTH_180 || turn == MOUSE_IN_135 || turn >= MOUSE_OUT_135;
  unsigned exit = route->exit;
  for (int corners = has_two_corners ? 2 : 1; corners; corners--) {
    exit = TURNED(AHEAD(exit), side);
    if (!IS_OPEN(exit)) {
      return false;
    }
  }
  route->exit = (uint16_t)(turn == MOUSE_SEARCH_90 || ends_on_diagonal(turn) ? exit : AHEAD(exit));
  route->last_turn = turn;
  route->side = side ^ 2;
  route_t rest = *route;
  uint8_t passage;
  return find_leg(&rest, &passage) != NO_TURN;
}

/* The next leg; past the end, a stop with no straight. */
static mouse_leg take_leg(route_t *route) {
  mouse_leg leg = {0, MOUSE_STOP, MOUSE_FRONT};
  uint8_t last = route->last_turn;
  uint8_t passage;
  if (route->time_left == 0) {
    return leg;
  }
  leg.turn = find_leg(route, &passage);
  route->time_left -= plan_robot->legs[last][passage].ticks[COLUMN_OF(leg.turn)];
  int half_cells = 2 * passage - (last == MOUSE_SEARCH_90) + (leg.turn == MOUSE_SEARCH_90);
  leg.steps = ends_on_diagonal(last) ? passage : (uint8_t)half_cells;
  if (leg.turn != MOUSE_STOP) {
    route_t right = *route;
    bool goes_right = ends_on_diagonal(last) ? route->side == TO_RIGHT
                                             : take_turn(&right, leg.turn, TO_RIGHT);
    leg.side = goes_right ? MOUSE_RIGHT : MOUSE_LEFT;
    take_turn(route, leg.turn, goes_right ? TO_RIGHT : TO_LEFT);
  }
  return leg;
}

/* Plans from a cell, and tells whether there is a route. If not, the route is empty. */
static bool plan_route(route_t *route, cell_t from, cells_t target, uint8_t through,
                       const robot_times_t *robot) {
  plan_robot = robot;
  plan_origin = from;
  for (uint8_t y = 0; y < HEIGHT; y++) {
    plan_targets[y] = target(y);
  }
  fill(route, 0, sizeof *route);
  if (is_plan_target(from)) {
    return true;
  }
  if (!flood_times(through)) {
    return false;
  }
  route->time_left = plan_time;
  for (route->exit = (uint16_t)(4 * from);; route->exit++) {
    route_t rest = *route;
    uint8_t passage;
    if (find_leg(&rest, &passage) != NO_TURN) {
      return true;
    }
  }
}

#endif
