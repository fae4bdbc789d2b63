/* ---- What each kind of phase does in a cell. */

enum { NO_PHASE, SEARCH, EXPLORE, GO, SPRINT, RACE };

/* Answers in place of a way. NO_WAYS is one too: the run has been ended. */
enum { PHASE_OVER = 16, TURN_ROUND };

static mouse_move last_move;

static uint8_t phase_kind;
static uint16_t phase_number;

static narrowing_t phase_rule;
static condition_t phase_until;

/* Where the phase's routes lead: to its target, or to its crossroads. */
static cells_t phase_cells;

/* Whether the last way came from a route rather than from a rule. */
static bool on_route;
static uint8_t route_through;

/* Starts a phase, or takes it up again from another cell. */
static void take_up_phase(void) {
  on_route = false;
#if USES(begin_search)
  forget_poses();
#endif
#if USES(begin_race)
  abandon_race();
#endif
}

static bool begin_phase(uint8_t kind, uint16_t number, cells_t cells) {
  phase_kind = kind;
  phase_number = number;
  phase_cells = cells;
#if USES(moves_before_phase)
  moves_before_phase = move_count;
#endif
  take_up_phase();
  return true;
}

static bool begin_search(uint16_t number, narrowing_t rule, condition_t until) {
  phase_rule = rule;
  phase_until = until;
  return begin_phase(SEARCH, number, 0);
}

static bool begin_explore(uint16_t number, narrowing_t rule, condition_t until,
                          cells_t crossroads) {
  phase_rule = rule;
  phase_until = until;
  return begin_phase(EXPLORE, number, crossroads);
}

static bool begin_race(uint16_t number, cells_t target) {
  return begin_phase(RACE, number, target);
}

static uint8_t end_run(uint8_t ending) {
  last_move.ending = ending;
  return NO_WAYS;
}

static bool is_phase_over(void) {
#if USES(phase_until)
  if (phase_kind < GO) {
    return phase_until();
  }
#endif
  return is_at(phase_cells);
}

/* The next way of a shortest route, through the most cautious passages that have one. A map that
   may be wrong can lose a route that really exists. */
static uint8_t way_on_route(void) {
  for (route_through = phase_kind == EXPLORE ? VISITED : KNOWN;; route_through++) {
    survey_slope(phase_cells, route_through);
    if (slope_sides || route_through == (map_may_err ? POSSIBLE : KNOWN)) {
      return first_way(as_ways(slope_sides));
    }
  }
}

/* Whether the mouse can go on with a sprint without sensing. Where a sprint turns in an unvisited
   cell it learns nothing, so that it keeps to its route, unless it sees a wall across it. */
static bool sprints_on(uint8_t walls) {
#if USES(begin_race)
  if (races_on(walls)) {
    return true;
  }
#endif
  return on_route && phase_kind == SPRINT && route_through == KNOWN &&
         !(visited_rows[here.y] & here.bit) && !is_phase_over() && (way_on_route() & ~walls);
}

static uint8_t choose_way(uint8_t offered) {
  uint8_t way = first_way(phase_rule(offered));
  return way ? way : end_run(MOUSE_NO_WAY);
}

static uint8_t way_to_search(void) {
  uint8_t sides = sides_of(&here, KNOWN);
#if USES(complete_dead_ends)
  seal_dead_ends();
  sides ^= sides_into(sealed_cells, sides);
#endif
  return pose_recurs() ? end_run(MOUSE_RECURRED) : choose_way(as_ways(sides));
}

static uint8_t way_to_explore(void) {
  if (!on_route || is_at(phase_cells)) {
    uint8_t offered = ways_into(unvisited_cells, as_ways(sides_of(&here, KNOWN)));
    on_route = false;
    if (offered) {
      return offered == MOUSE_BACK ? (uint8_t)TURN_ROUND : choose_way(offered & ~MOUSE_BACK);
    }
  }
  uint8_t way = way_on_route();
  on_route = way != NO_WAYS;
  return on_route ? way : (uint8_t)PHASE_OVER;
}

/* A single way, or one of the answers above. */
static uint8_t next_way(void) {
#if USES(begin_race)
  if (phase_kind == RACE && !is_racing() && !is_phase_over()) {
    follow_seals();
    set_out_for(phase_cells);
  }
  if (is_racing()) {
    on_route = true;
    route_through = KNOWN;
    return way_in_race();
  }
#endif
  if (phase_kind == NO_PHASE || is_phase_over()) {
    return PHASE_OVER;
  }
#if USES(begin_search)
  if (phase_kind == SEARCH) {
    return way_to_search();
  }
#endif
#if USES(begin_explore)
  if (phase_kind == EXPLORE) {
    return way_to_explore();
  }
#endif
  uint8_t way = way_on_route();
  on_route = true;
  return way ? way : end_run(MOUSE_NO_KNOWN_ROUTE);
}

/* Whether the mouse, having just entered a cell, can drive through it without sensing. */
static bool goes_straight_on(void) {
  if (!on_route) {
    return false;
  }
#if USES(begin_race)
  if (is_racing()) {
    advance_in_race();
    return way_in_race() == MOUSE_FRONT;
  }
#endif
  bool must_sense = phase_kind < SPRINT || route_through == POSSIBLE;
  if ((must_sense && !(visited_rows[here.y] & here.bit)) || is_phase_over()) {
    return false;
  }
  return way_on_route() == MOUSE_FRONT;
}
