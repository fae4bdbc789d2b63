/* ---- Shows the mouse's walls, contour numbers and route in mms, sending only what has changed. */

#if MOUSE_USES_MMS

/* The strategy's file defines this. It floods the contour that the current phase reads. */
static void flood_phase_contour(void);

static uint8_t shown_walls[CELL_COUNT];
static value_t shown_numbers[CELL_COUNT];
static char shown_colours[CELL_COUNT];
static row_t route_rows[HEIGHT];

static void mark_shortest_route(uint8_t through) {
  place_t at;
  uint8_t heading = START_HEADING;
  set_place(&at, START_X, START_Y);
  flood_with_turns(goal_cells, through, 0);
  for (value_t value = turning_values[number_of(&at)]; value != UNREACHED; value--) {
    uint8_t downhill = 0;
    route_rows[at.y] |= at.bit;
    if (value == 1) {
      return;
    }
    for (uint8_t side = 0; side < 4; side++) {
      place_t next = at;
      if (sides_of(&at, through) & side_of(side)) {
        advance(&next, side);
        if (turning_values[number_of(&next)] < value) {
          downhill |= side_of(side);
        }
      }
    }
    heading = (heading + heading_of(first_way(turned_left(downhill, heading)))) & 3;
    advance(&at, heading);
  }
}

/* The route hoped for while searching, and the route driven in a sprint. */
static void mark_route(const mouse_move *move) {
#if MOUSE_USES_QUICKEST_SPRINT
  static bool in_sprint;
  in_sprint = move->has_route || (in_sprint && (move->is_sprint || !move->cells));
  if (move->has_route) {
    walk_t walk;
    place_t at = move_start;
    fill(route_rows, 0, sizeof route_rows);
    begin_walk(&walk, &route_to_hand_out);
    route_rows[at.y] |= at.bit;
    for (uint8_t heading; (heading = walk_across(&walk)) != NO_HEADING;) {
      advance(&at, heading);
      route_rows[at.y] |= at.bit;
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
static void show_walls(const place_t *at) {
  int own = NORTH_SIDE | EAST_SIDE | (at->y ? 0 : SOUTH_SIDE) | (at->x ? 0 : WEST_SIDE);
  uint8_t walls = (uint8_t)(own & ~sides_of(at, POSSIBLE));
  uint8_t *shown = &shown_walls[number_of(at)];
  for (uint8_t heading = 0; heading < 4; heading++) {
    if ((walls ^ *shown) & side_of(heading)) {
      const char *command = (walls & side_of(heading)) ? "setWall" : "clearWall";
      printf("%s %d %d %c\n", command, at->x, at->y, "nesw"[heading]);
    }
  }
  *shown = walls;
}

static void show_number(const place_t *at) {
  value_t number = turning_values[number_of(at)];
  if (number == UNREACHED || (sealed_cells(at->y) & at->bit)) {
    number = 0;
  } else if (number > 1) {
    number = (value_t)(number - weighted_turn_cost);
  }
  if (number != shown_numbers[number_of(at)]) {
    shown_numbers[number_of(at)] = number;
    if (number) {
      printf("setText %d %d %lu\n", at->x, at->y, (unsigned long)number);
    } else {
      printf("clearText %d %d\n", at->x, at->y);
    }
  }
}

static void show_colour(const place_t *at) {
  char colour = (route_rows[at->y] & at->bit)     ? 'G'
                : (sealed_cells(at->y) & at->bit) ? 'A'
                : (visited_rows[at->y] & at->bit) ? 'B'
                                                  : '\0';
  if (colour != shown_colours[number_of(at)]) {
    shown_colours[number_of(at)] = colour;
    if (colour) {
      printf("setColor %d %d %c\n", at->x, at->y, colour);
    } else {
      printf("clearColor %d %d\n", at->x, at->y);
    }
  }
}

static void show_mouse(const mouse_move *move) {
  place_t at;
  update_seals();
  mark_route(move);
  if (on_route) {
    flood_with_turns(phase_cells, route_through, 0);
  } else {
    flood_phase_contour();
  }
  for (uint8_t y = 0; y < HEIGHT; y++) {
    for (set_place(&at, 0, y); at.x < WIDTH; advance(&at, MOUSE_EAST)) {
      show_walls(&at);
      show_number(&at);
      show_colour(&at);
    }
  }
}

#endif
