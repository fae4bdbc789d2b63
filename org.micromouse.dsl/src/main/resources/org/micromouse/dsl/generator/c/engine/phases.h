/* ---- The phases: how each kind chooses its way in a cell. */

enum { NO_PHASE, SEARCH, EXPLORE, GO, SPRINT, QUICKEST_SPRINT };

/* What next_way can give in place of a way. It gives NO_WAYS when it has ended the run. */
enum { PHASE_OVER = 16, TURN_ROUND, CUT_OFF, CIRCLING };

static mouse_move last_move;

static uint8_t phase_kind;
static uint16_t phase_number;

#if HAS_RULES
static way_rule_t phase_rule;
static condition_t phase_until;
#endif

/* Where the phase's routes lead: to its target, or to its crossroads. */
static cells_t phase_cells;

/* Whether the last way came from a route rather than from a rule. */
static bool on_route;
static uint8_t route_through;

/* Noted before sensing, which takes a cell out of the unvisited and the undecided ones. */
static bool has_arrived;
#define NOTES_ARRIVAL (HAS_CHANGING_CELLS || HAS_QUICKEST_ROUTE || MOUSE_USES_SPRINT_ROBOTS)

#if MOUSE_USES_SPRINT_ROBOTS
/* A crash ends a sprint that has a robot of its own. */
static bool has_own_robot;
static bool sprint_is_lost;

static inline bool use_robot(uint8_t robot) {
  last_move.robot = robot;
  has_own_robot = true;
  return true;
}
#endif

static void use_strategys_robot(void) {
#if MOUSE_USES_SPRINT_ROBOTS
  last_move.robot = 0;
  has_own_robot = false;
  sprint_is_lost = false;
#endif
}

/* Starts a phase, or takes it up again from another cell. */
static void resume_phase(void) {
  on_route = false;
  has_arrived = false;
  drop_foresight();
#if MOUSE_USES_QUICKEST_SPRINT
  abandon_quickest_sprint();
#endif
}

static bool begin_phase(uint8_t kind, uint16_t number, cells_t cells) {
  phase_kind = kind;
  phase_number = number;
  phase_cells = cells;
  use_strategys_robot();
  /* Where the start lies in the goal, a sprint is a run without a move. */
  if (MOUSE_USES_RUNS && kind >= SPRINT && stands_in(goal_cells)) {
    use_run_if_at_start();
  }
#if MOUSE_USES_PHASE_MOVES
  moves_before_phase = move_count;
#endif
#if MOUSE_USES_SEARCH
  reset_loop_detector();
#endif
  resume_phase();
  return true;
}

/* The strategy's lines call these. Each takes the number of its line, and gives true. */

#if MOUSE_USES_SEARCH
static APART bool begin_search(uint16_t number, way_rule_t rule, condition_t until) {
  phase_rule = rule;
  phase_until = until;
  return begin_phase(SEARCH, number, 0);
}
#endif

#if HAS_EXPLORE
static inline bool begin_explore(uint16_t number, way_rule_t rule, condition_t until,
                                 cells_t crossroads) {
  phase_rule = rule;
  phase_until = until;
  return begin_phase(EXPLORE, number, crossroads);
}
#endif

static inline bool begin_go(uint16_t number, cells_t target) {
  return begin_phase(GO, number, target);
}

static inline bool begin_sprint(uint16_t number, cells_t target) {
  return begin_phase(SPRINT, number, target);
}

#if MOUSE_USES_QUICKEST_SPRINT
static const robot_times_t *phase_robot;

static inline bool begin_quickest_sprint(uint16_t number, cells_t target,
                                         const robot_times_t *robot) {
  phase_robot = robot;
  return begin_phase(QUICKEST_SPRINT, number, target);
}
#endif

static APART uint8_t end_run(uint8_t ending) {
  last_move.ending = ending;
  return NO_WAYS;
}

static bool is_phase_over(void) {
#if HAS_RULES
  if (phase_kind < GO) {
    return phase_until();
  }
#endif
  if (NOTES_ARRIVAL && has_arrived) {
    return true;
  }
  return is_at(phase_cells);
}

/* The route finder: the next way of a shortest route to the phase's cells. It tries the most
   cautious passages first. Unknown walls count as open only if the map may be wrong, as a wrong
   wall can hide a route that really exists. */
static uint8_t way_on_route(void) {
  route_through = HAS_EXPLORE && phase_kind == EXPLORE ? VISITED : KNOWN;
#if HAS_EXPLORE
  /* Passages that gave no route a cell ago give none now, unless the map has changed. */
  update_cells(phase_cells);
  if (phase_kind == EXPLORE && (up_to_date & PASSING_FLOOD) && downhill_target == phase_cells) {
    route_through = downhill_through;
  }
#endif
  for (;; route_through++) {
    uint8_t sides = find_downhill(phase_cells, route_through);
    if (sides || route_through == (uint8_t)(KNOWN + map_may_err)) {
      return first_way(as_ways(sides & (may_skip_sides ? sides_of(here, KNOWN) : 0xff)));
    }
  }
}

/* Whether the last way may be driven at sprint speed: it is on a route known to be open. */
static bool is_fast(void) {
  return phase_kind >= SPRINT && route_through == KNOWN && !is_wary();
}

/* Whether the mouse can go on with a sprint without sensing. In the middle of a known route it
   learns nothing, so that it keeps to that route, unless it sees a wall across it. */
static bool sprints_on(uint8_t walls) {
#if MOUSE_USES_QUICKEST_SPRINT
  if (keeps_to_quickest_route(is_wary() ? (uint8_t)ANY_WAY : walls)) {
    return true;
  }
#endif
  if (!on_route || (MOUSE_USES_QUICKEST_SPRINT && phase_kind != SPRINT) || !is_fast() ||
      is_phase_over()) {
    return false;
  }
  return (uint8_t)(way_on_route() & ~walls) != NO_WAYS;
}

/* With no route to the phase's cells: the walls round them may be wrong, if there are any cells. */
static uint8_t lose_route(void) {
  return map_may_err && source_count ? (uint8_t)CUT_OFF : end_run(MOUSE_NO_KNOWN_ROUTE);
}

#if HAS_RULES
static uint8_t first_kept(uint8_t kept) {
  return kept ? first_way(kept) : end_run(MOUSE_NO_WAY);
}
#endif

#if MOUSE_USES_SEARCH
static uint8_t ways_to_search(void) {
  uint8_t sides = sides_of(here, KNOWN);
#if MOUSE_USES_DEAD_ENDS
  seal_dead_ends();
  sides = unsealed_sides(here, sides);
#endif
  return as_ways(sides);
}

static uint8_t way_to_search(void) {
  if (looks_ahead && foreseen_ways) {
    return first_kept(foreseen_ways ^ FORESEEN);
  }
  uint8_t offered = ways_to_search();
  if (was_here_before()) {
    /* A wall that is not there may cut the search's target off. */
    return map_may_err ? (uint8_t)CIRCLING : end_run(MOUSE_RECURRED);
  }
  return first_kept(phase_rule(offered));
}

/* Only look_ahead sets this, so that a linker can drop what it leads to. */
static uint8_t (*foresee)(void) = NULL;

/* Decides in a known cell that the mouse has just entered. The decision stands for the next step,
   as a rule that draws lots would not give it twice. */
static uint8_t foresee_search(void) {
  if (!is_visited(here) || unknown_sides(here) || here == START_CELL || is_wary() ||
      needs_reading()) {
    return NO_WAYS;
  }
  uint8_t offered = ways_to_search();
  if (is_phase_over() || was_here_before()) {
    return NO_WAYS;
  }
  uint8_t kept = phase_rule(offered);
  foreseen_ways = kept | FORESEEN;
  return first_way(kept);
}
#endif

#if HAS_EXPLORE
static uint8_t way_to_explore(void) {
  if (!on_route || is_at(phase_cells)) {
    update_seals();
    uint8_t offered = as_ways(new_sides(here));
    on_route = false;
    if (offered) {
      uint8_t forward = offered & (uint8_t)~MOUSE_BACK;
      return offered == MOUSE_BACK ? (uint8_t)TURN_ROUND : first_kept(phase_rule(forward));
    }
  }
  uint8_t way = way_on_route();
  on_route = way != NO_WAYS;
  return on_route ? way : (uint8_t)PHASE_OVER;
}
#endif

/* The single way to take next, or PHASE_OVER, TURN_ROUND, CUT_OFF, CIRCLING or NO_WAYS. */
static uint8_t next_way(void) {
#if MOUSE_USES_QUICKEST_SPRINT
  if (phase_kind == QUICKEST_SPRINT && !is_wary() && !is_on_quickest_route() && !is_phase_over()) {
    update_seals();
    plan_quickest_sprint(phase_cells, phase_robot);
  }
  if (is_on_quickest_route()) {
    on_route = true;
    route_through = KNOWN;
    return way_on_quickest_route();
  }
#endif
  if (phase_kind == NO_PHASE || is_phase_over()) {
    return PHASE_OVER;
  }
#if MOUSE_USES_SEARCH
  if (phase_kind == SEARCH) {
    return way_to_search();
  }
#endif
#if HAS_EXPLORE
  if (phase_kind == EXPLORE) {
    return way_to_explore();
  }
#endif
  uint8_t way = way_on_route();
  on_route = true;
  return way ? way : lose_route();
}

/* In a cell that the mouse has just entered, the way on if it needs no reading; else NO_WAYS. */
static uint8_t way_ahead(void) {
#if MOUSE_USES_SEARCH
  if (foresee && phase_kind == SEARCH) {
    return foresee();
  }
#endif
  if (!on_route) {
    return NO_WAYS;
  }
#if MOUSE_USES_QUICKEST_SPRINT
  if (is_on_quickest_route()) {
    advance_on_quickest_route();
    has_arrived = !is_on_quickest_route();
    return way_on_quickest_route();
  }
#endif
  if (HAS_CHANGING_CELLS && phase_kind >= GO) {
    has_arrived = is_at(phase_cells);
  }
  if (is_wary() || (!is_fast() && !is_visited(here)) || is_phase_over()) {
    return NO_WAYS;
  }
  return way_on_route();
}
