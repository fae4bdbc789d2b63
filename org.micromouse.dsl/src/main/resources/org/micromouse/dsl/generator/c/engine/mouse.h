/* ---- The mouse: wall readings in, moves out. */

static cell_t move_start;
static bool reached_goal_before_move;

/* Whether the robot has moved since it was put down. */
static bool has_driven;

/* Which legs of the last move the robot has asked for and not yet taken. */
enum { NO_LEGS, SMOOTH_LEGS, DIAGONAL_LEGS, ON_DIAGONAL };
static uint8_t leg_mode;

static void turn_to(uint8_t way) {
#if MOUSE_USES_RUNS
  runs_before_move = runs_left;
#endif
#if MOUSE_USES_TURN_SUM
  turn_sum += way == MOUSE_LEFT ? -1 : heading_of(way);
#endif
  move_start = here;
  reached_goal_before_move = reached_goal;
  facing = heading_into(way);
  last_move.turn = way;
  last_move.heading = facing;
  last_move.cells = 0;
  last_move.crossings = 0;
  last_move.is_sprint = false;
  last_move.has_route = false;
  last_move.pause = 0;
  last_move.next_turn = NO_WAYS;
  forget_contour_values();
}

static void enter_next_cell(void) {
  use_run_if_at_start();
  here = neighbour(here, facing);
  if (stands_in(goal_cells)) {
    reached_goal = true;
  }
}

static void drive_one_cell(void) {
#if MOUSE_USES_DEAD_ENDS
  leave_cell();
#endif
  drop_foresight();
  track_downhill();
  enter_next_cell();
  uint8_t open = sides_of(here, KNOWN);
  if (!(open & side_of(facing ^ 2))) {
    mark_stale(LINK_TO_GOAL | LINK_TO_START);
  }
  last_move.cells++;
  if (open == ANY_WAY) {
    last_move.crossings++;
  }
  count_move();
  forget_contour_values();
}

static void doubt(cells_t target, uint8_t ending) {
  if (!doubt_walls(target)) {
    end_run(ending);
  }
}

/* Drives straight on for as long as no reading is needed. */
static void drive_ahead(void) {
  has_read_again = false;
  senses_moved();
  last_move.is_sprint = is_fast();
  if (last_move.is_sprint) {
    trust_recent_walls();
  }
  if (has_driven && here == START_CELL) {
    last_move.pause = START_PAUSE;
  }
  has_driven = true;
#if MOUSE_USES_QUICKEST_SPRINT
  last_move.has_route = is_at_route_start() && allows_whole_route();
  leg_mode = NO_LEGS;
#endif
  do {
    drive_one_cell();
    uint8_t way = way_ahead();
    last_move.next_turn = needs_reading() ? (uint8_t)NO_WAYS : way;
  } while (last_move.next_turn == MOUSE_FRONT);
}

static void decide(void) {
  uint8_t way;
  do {
    way = next_way();
  } while (way == PHASE_OVER && begin_next_phase());
  if (HAS_EXPLORE && way == TURN_ROUND) {
    turn_to(MOUSE_BACK);
    return;
  }
  if (way == CUT_OFF) {
    doubt(phase_cells, MOUSE_GAVE_UP);
  } else if (MOUSE_USES_SEARCH && way == CIRCLING) {
    doubt(goal_cells, MOUSE_RECURRED);
  } else if (!last_move.ending) {
    if (move_count < MAX_STEPS) {
      turn_to(way);
      drive_ahead();
      return;
    }
    end_run(MOUSE_PAST_LIMIT);
  }
  turn_to(MOUSE_FRONT);
}

/* Goes back to knowing only the outer walls, and to the first line. */
static void forget_map(void) {
  reset_map_trust();
  clear_map();
#if MOUSE_USES_EXPLORE_LATEST
  discovered_count = 0;
#endif
  go_to_first_line();
}

mouse_move MOUSE_API(step)(uint8_t walls) {
  if (last_move.ending) {
    return last_move;
  }
  read_inputs();
  log_value(LOG_STEP, walls);
  walls &= ANY_WAY & (uint8_t)~unread_ways;
  if (restores_maps && is_restored_map && readings_refute_map(walls)) {
    forget_map();
  }
  if (needs_reading() && !unread_ways) {
    crash_is_unread = false;
  }
  if (sprints_on(walls)) {
    decide();
    return last_move;
  }
  uint8_t way_to_read = sense(walls);
  if (way_to_read) {
    turn_to(way_to_read);
  } else if (!is_cut_off()) {
    decide();
  } else {
    if (map_may_err) {
      doubt(goal_cells, MOUSE_GAVE_UP);
    } else {
      end_run(MOUSE_GOAL_WALLED_OFF);
    }
    turn_to(MOUSE_FRONT);
  }
  return last_move;
}

mouse_move MOUSE_API(step_without)(uint8_t walls, uint8_t unread) {
  may_skip_sides = true;
  unread_ways = unread & (ANY_WAY ^ MOUSE_BACK);
  mouse_move move = MOUSE_API(step)(walls);
  unread_ways = NO_WAYS;
  return move;
}

void MOUSE_API(look_ahead)(void) {
  looks_ahead = true;
#if MOUSE_USES_SEARCH
  foresee = foresee_search;
#endif
  log_value(LOG_LOOKS_AHEAD, true);
}

/* Ends the run after only the first cells of the last move, and takes the rest of it back. */
static void stop_after(uint8_t cells, uint8_t ending) {
  move_count -= last_move.cells;
  here = move_start;
  reached_goal = reached_goal_before_move;
#if MOUSE_USES_RUNS
  runs_left = runs_before_move;
#endif
#if MOUSE_USES_CRASHES
  count_up(&crashes_so_far);
#endif
#if MOUSE_USES_SPRINT_ROBOTS
  sprint_is_lost = has_own_robot;
#endif
  for (uint8_t driven = 0; driven < cells && driven < last_move.cells; driven++) {
    enter_next_cell();
    move_count++;
  }
  end_run(ending);
  turn_to(MOUSE_FRONT);
}

void MOUSE_API(crashed)(uint8_t cells_driven) {
  log_value(LOG_CRASHED, cells_driven);
  stop_after(cells_driven, MOUSE_HIT_WALL);
  forget_recent_walls();
  bool is_wall = note_crash() && map_may_err;
#if MOUSE_USES_SPRINT_ROBOTS
  /* A bold robot may well skid in the same place again and again. */
  is_wall = is_wall && !sprint_is_lost;
#endif
  if (is_wall) {
    record_sides(side_of(facing), ANY_WAY);
  }
}

void MOUSE_API(picked_up)(void) {
  log_event(LOG_PICKED_UP);
  stop_after(0, MOUSE_PICKED_UP);
}

static void put_down(void) {
  here = START_CELL;
  facing = START_HEADING;
  turn_to(MOUSE_FRONT);
  last_move.ending = MOUSE_RUNNING;
  looking_behind = false;
  senses_moved();
  trust_recent_walls();
  has_driven = false;
#if MOUSE_USES_TURN_SUM
  turn_sum = 0;
#endif
  count_visit();
  if (needs_reading()) {
    /* No sensor looks behind, unless that side is unknown. */
    flip_sides(sides_of(here, KNOWN) & as_sides(MOUSE_BACK));
  }
  map_revised();
  resume_phase();
#if MOUSE_USES_SPRINT_ROBOTS
  has_arrived = sprint_is_lost;
#endif
}

void MOUSE_API(restart)(void) {
  log_event(LOG_RESTART);
  put_down();
}

static void begin_again(void) {
  go_to_first_line();
  reset_counters();
  put_down();
  reached_goal = reached_goal_before_move = stands_in(goal_cells);
}

void MOUSE_API(run_again)(void) {
  log_event(LOG_RUN_AGAIN);
  begin_again();
}

void MOUSE_API(reset)(mouse_sensors sensors) {
  readings_may_err = map_may_err = sensors == MOUSE_READINGS_MAY_ERR;
  forget_map();
  reset_session();
  forget_crashes();
#if MOUSE_USES_RANDOM
  seed_random();
#endif
  begin_again();
  log_event(LOG_RESET);
}
