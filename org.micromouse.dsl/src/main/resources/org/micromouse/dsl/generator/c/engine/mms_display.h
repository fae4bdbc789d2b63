/* ---- Shows the mouse's walls, contour numbers and route in mms, sending only what has changed. */

#if MOUSE_USES_MMS

/* The strategy's file defines this. It floods the contour that the current phase reads. */
static void flood_phase_contour(void);

static uint8_t shown_walls[CELL_COUNT];
static value_t shown_numbers[CELL_COUNT];
static char shown_colours[CELL_COUNT];
static row_t route_rows[HEIGHT];

static void mark_shortest_route(uint8_t through) {
  cell_t at = START_CELL;
  uint8_t heading = START_HEADING;
  flood_with_turns(goal_cells, through, 0);
  for (value_t value = turning_values[at]; value != UNREACHED; value--) {
    uint8_t downhill = 0;
    route_rows[y_of(at)] |= bit_of(at);
    if (value == 1) {
      return;
    }
    for (uint8_t side = 0; side < 4; side++) {
      if ((sides_of(at, through) & side_of(side)) && turning_values[neighbour(at, side)] < value) {
        downhill |= side_of(side);
      }
    }
    heading = (heading + heading_of(first_way(turned_left(downhill, heading)))) & 3;
    at = neighbour(at, heading);
  }
}

/* The route hoped for while searching, and the route driven in a sprint. */
static void mark_route(const mouse_move *move) {
#if MOUSE_USES_QUICKEST_SPRINT
  static bool in_sprint;
  in_sprint = move->has_route || (in_sprint && (move->is_sprint || !move->cells));
  if (move->has_route) {
    walk_t walk;
    cell_t at = move_start;
    fill(route_rows, 0, sizeof route_rows);
    begin_walk(&walk, &route_to_hand_out);
    route_rows[y_of(at)] |= bit_of(at);
    for (uint8_t heading; (heading = walk_across(&walk)) != NO_HEADING;) {
      at = neighbour(at, heading);
      route_rows[y_of(at)] |= bit_of(at);
    }
  }
  if (in_sprint) {
    return;
  }
#endif
  if (move->cells) {
    fill(route_rows, 0, sizeof route_rows);
    mark_shortest_route(move->is_sprint ? KNOWN : POSSIBLE);
  }
}

/* mms draws a wall for both of its cells, so each cell sends only its north and east walls. */
static void show_walls(cell_t at) {
  int own = NORTH_SIDE | EAST_SIDE | (y_of(at) ? 0 : SOUTH_SIDE) | (x_of(at) ? 0 : WEST_SIDE);
  uint8_t walls = (uint8_t)(own & ~sides_of(at, POSSIBLE));
  uint8_t *shown = &shown_walls[at];
  for (uint8_t heading = 0; heading < 4; heading++) {
    if ((walls ^ *shown) & side_of(heading)) {
      const char *command = (walls & side_of(heading)) ? "setWall" : "clearWall";
      printf("%s %d %d %c\n", command, x_of(at), y_of(at), "nesw"[heading]);
    }
  }
  *shown = walls;
}

static void show_number(cell_t at) {
  value_t number = turning_values[at];
  if (number == UNREACHED || is_sealed(at)) {
    number = 0;
  } else if (number > 1) {
    number = (value_t)(number - weighted_turn_cost);
  }
  if (number != shown_numbers[at]) {
    shown_numbers[at] = number;
    if (number) {
      printf("setText %d %d %lu\n", x_of(at), y_of(at), (unsigned long)number);
    } else {
      printf("clearText %d %d\n", x_of(at), y_of(at));
    }
  }
}

static void show_colour(cell_t at) {
  char colour = (route_rows[y_of(at)] & bit_of(at)) ? 'G'
                : is_sealed(at)                     ? 'A'
                : is_visited(at)                    ? 'B'
                                                    : '\0';
  if (colour != shown_colours[at]) {
    shown_colours[at] = colour;
    if (colour) {
      printf("setColor %d %d %c\n", x_of(at), y_of(at), colour);
    } else {
      printf("clearColor %d %d\n", x_of(at), y_of(at));
    }
  }
}

static void show_mouse(const mouse_move *move) {
  cell_t at = 0;
  update_seals();
  mark_route(move);
  if (on_route) {
    flood_with_turns(phase_cells, route_through, 0);
  } else {
    flood_phase_contour();
  }
  do {
    show_walls(at);
    show_number(at);
    show_colour(at);
  } while (next_cell(&at));
}

#endif
