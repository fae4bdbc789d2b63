/* ---- Contours with a turn weight. One value a cell is enough: that of a mouse which must turn
   there. With a heading, it is the best of driving straight on to some cell and turning in that. */

static height_t turning_heights[CELL_COUNT];

/* The cells whose value has not been passed on yet. */
static row_t pending_rows[HEIGHT];

static cells_t weights_target;
static uint8_t weights_through;
static uint8_t weights_turn;

/* Lowers the cells from which a straight leads here, as far as it is their best. */
static void weigh_straights_to(const place_t *place) {
  for (uint8_t heading = 0; heading < 4; heading++) {
    place_t at = *place;
    height_t height = turning_heights[number_of(place)];
    while (sides_of(&at, weights_through) & side_of(heading)) {
      advance(&at, heading);
      height_t *turning = &turning_heights[number_of(&at)];
      if (++height >= *turning ||
          (weights_through == VISITED && !(visited_rows[at.y] & at.bit))) {
        break;
      }
      if (*turning - height > weights_turn) {
        *turning = (height_t)(height + weights_turn);
        pending_rows[at.y] |= at.bit;
      }
    }
  }
}

static void weigh(cells_t target, uint8_t through, uint8_t turn_weight) {
  place_t at;
  follow(target);
  if ((valid & WEIGHTS) && weights_target == target && weights_through == through &&
      weights_turn == turn_weight) {
    return;
  }
  valid |= WEIGHTS;
  weights_target = target;
  weights_through = through;
  weights_turn = turn_weight;
  for (uint8_t y = 0; y < HEIGHT; y++) {
    pending_rows[y] = target(y);
    for (set_place(&at, 0, y); at.x < WIDTH; advance(&at, MOUSE_EAST)) {
      turning_heights[number_of(&at)] = pending_rows[y] & at.bit ? 1 : UNREACHED;
    }
  }
  for (bool busy = true; busy;) {
    busy = false;
    for (uint8_t y = 0; y < HEIGHT; y++) {
      for (set_place(&at, 0, y); pending_rows[y] && at.x < WIDTH; advance(&at, MOUSE_EAST)) {
        if (pending_rows[y] & at.bit) {
          pending_rows[y] ^= at.bit;
          weigh_straights_to(&at);
          busy = true;
        }
      }
    }
  }
}

/* The value of the mouse's cell with its heading, or of the cell beyond a way with the turn. */
static height_t weighed_height(uint8_t way) {
  place_t at = place_at(way);
  uint8_t heading = way == HERE ? facing : heading_into(way);
  height_t best = turning_heights[number_of(&at)];
  if (best == UNREACHED) {
    return UNREACHED;
  }
  for (uint8_t cells = 1; sides_of(&at, weights_through) & side_of(heading); cells++) {
    advance(&at, heading);
    height_t height = (height_t)(turning_heights[number_of(&at)] + cells);
    best = height < best ? height : best;
  }
  return (height_t)(best + (way > MOUSE_FRONT ? weights_turn : 0));
}
