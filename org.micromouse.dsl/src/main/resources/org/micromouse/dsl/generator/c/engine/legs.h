/* ---- A sprint as motion commands. A lone corner is a smooth turn, and two to the same side are a
   half turn. A longer run of corners is a diagonal, or else a search turn in each cell. */

/* The turns in the next three cells; NO_WAYS from the last cell on. */
static uint8_t turns_ahead[3];

/* The cell and heading in which the route goes on after those. */
static cell_t leg_cell;
static uint8_t leg_heading;

/* The half cells from the end of the last leg to the side by which the next cell is entered. */
static int8_t leg_lead;

#if MOUSE_USES_QUICKEST_SPRINT
static walk_t leg_walk;
#endif

/* Lets the mouse and the end of the legs change places, so that the route finder serves both. */
static void swap_with_legs(void) {
  cell_t cell = here;
  uint8_t heading = facing;
  here = leg_cell;
  facing = leg_heading;
  leg_cell = cell;
  leg_heading = heading;
  mark_stale(LASTING_FLOOD | PASSING_FLOOD);
}

static uint8_t way_on_legs(void) {
#if MOUSE_USES_QUICKEST_SPRINT
  if (phase_kind == QUICKEST_SPRINT) {
    uint8_t heading = walk_across(&leg_walk);
    return heading == NO_HEADING ? (uint8_t)NO_WAYS : as_ways(side_of(heading));
  }
#endif
  return first_way(as_ways(find_downhill(phase_cells, KNOWN)));
}

static void pass_cells(uint8_t count) {
  for (; count; count--) {
    uint8_t way = way_on_legs();
    turns_ahead[0] = turns_ahead[1];
    turns_ahead[1] = turns_ahead[2];
    turns_ahead[2] = way;
    if (way) {
      facing = heading_into(way);
      track_downhill();
      here = neighbour(here, facing);
    }
  }
}

static bool is_corner(uint8_t ahead) {
  return turns_ahead[ahead] > MOUSE_FRONT;
}

static mouse_leg leg_ahead(void) {
  mouse_leg leg = {0, MOUSE_STOP, MOUSE_FRONT};
  if (leg_mode == ON_DIAGONAL) {
    for (; is_corner(1) && turns_ahead[1] != turns_ahead[0]; pass_cells(1)) {
      leg.steps++;
    }
  } else {
    for (leg.steps = (uint8_t)leg_lead; turns_ahead[0] == MOUSE_FRONT; pass_cells(1)) {
      leg.steps = (uint8_t)(leg.steps + 2);
    }
  }
  leg_lead = -1;
  if (!is_corner(0)) {
    leg.steps++;
    return leg;
  }
  leg.side = turns_ahead[0];
  bool is_double = turns_ahead[1] == leg.side;
  bool goes_on = is_corner(is_double ? 2 : 1);
  if (leg_mode == ON_DIAGONAL) {
    leg.turn = goes_on ? MOUSE_DIAGONAL_90 : is_double ? MOUSE_OUT_135 : MOUSE_OUT_45;
    leg_mode = goes_on ? ON_DIAGONAL : DIAGONAL_LEGS;
  } else if (leg.steps && !goes_on) {
    leg.steps--;
    leg.turn = is_double ? MOUSE_SMOOTH_180 : MOUSE_SMOOTH_90;
  } else if (leg_mode == DIAGONAL_LEGS) {
    leg.steps--;
    leg.turn = is_double ? MOUSE_IN_135 : MOUSE_IN_45;
    leg_mode = ON_DIAGONAL;
  } else {
    leg.turn = MOUSE_SEARCH_90;
    leg_lead = 0;
    is_double = false;
  }
  pass_cells(is_double ? 2 : 1);
  return leg;
}

bool MOUSE_API(begin_legs)(bool diagonals) {
  leg_mode = NO_LEGS;
  if (!last_move.is_sprint || !allows_whole_route()) {
    return false;
  }
#if MOUSE_USES_QUICKEST_SPRINT
  if (phase_kind == QUICKEST_SPRINT) {
    if (diagonals || !last_move.has_route) {
      return last_move.has_route;
    }
    begin_walk(&leg_walk, &route_to_hand_out);
  }
#endif
  leg_mode = diagonals ? DIAGONAL_LEGS : SMOOTH_LEGS;
  leg_lead = 1;
  leg_cell = move_start;
  leg_heading = facing;
  swap_with_legs();
  pass_cells(4);
  swap_with_legs();
  return true;
}

mouse_leg MOUSE_API(next_leg)(void) {
#if MOUSE_USES_QUICKEST_SPRINT
  if (leg_mode == NO_LEGS) {
    return take_leg(&route_to_hand_out);
  }
#endif
  swap_with_legs();
  mouse_leg leg = leg_ahead();
  swap_with_legs();
  if (leg.turn == MOUSE_STOP) {
    leg_mode = NO_LEGS;
  }
  return leg;
}

void MOUSE_API(drove_route)(void) {
  log_value(LOG_DROVE_ROUTE, 0xffff);
  while (!last_move.ending && sprints_on(NO_WAYS)) {
    decide();
  }
}

void MOUSE_API(crashed_on_route)(uint16_t cells_driven) {
  log_value(LOG_DROVE_ROUTE, cells_driven);
  while (!last_move.ending && cells_driven >= last_move.cells && sprints_on(NO_WAYS)) {
    cells_driven = (uint16_t)(cells_driven - last_move.cells);
    decide();
  }
  MOUSE_API(crashed)(cells_driven < last_move.cells ? (uint8_t)cells_driven : last_move.cells);
}
