/* ---- The sides that were learnt in the last steps. A robot that crashes was often astray for
   some cells before, so they may belong to other cells. */

#define MAX_STEPS_TO_FORGET 8

static uint8_t steps_to_forget = 0;
static uint8_t next_recent;
static cell_t recent_cells[MAX_STEPS_TO_FORGET];
static uint8_t recent_sides[MAX_STEPS_TO_FORGET];

static void note_learnt(uint8_t sides) {
  if (steps_to_forget) {
    recent_cells[next_recent] = here;
    recent_sides[next_recent] = sides;
    next_recent = (uint8_t)(next_recent + 1 < steps_to_forget ? next_recent + 1 : 0);
  }
}

static void trust_recent_walls(void) {
  if (steps_to_forget) {
    fill(recent_sides, 0, sizeof recent_sides);
  }
}

static void forget_side(cell_t cell, uint8_t heading) {
  cell_t beyond = neighbour(cell, heading);
  uint8_t *bits = &BITS_OF(heading < MOUSE_SOUTH ? cell : beyond);
  uint8_t open = heading & 1 ? EAST_OPEN : NORTH_OPEN;
  *bits = (uint8_t)((*bits & ~open) | open << 4);
  BITS_OF(cell) &= (uint8_t)~IS_VISITED;
  BITS_OF(beyond) &= (uint8_t)~IS_VISITED;
}

static void forget_recent_walls(void) {
  for (uint8_t step = 0; step < steps_to_forget; step++) {
    for (uint8_t heading = 0; heading < 4; heading++) {
      if (recent_sides[step] & side_of(heading)) {
        forget_side(recent_cells[step], heading);
#if MOUSE_USES_EXPLORE_LATEST
        discovered_count = 0;
#endif
        map_revised();
        /* The only known route may be gone. */
        map_may_err = true;
      }
    }
  }
  trust_recent_walls();
}

void MOUSE_API(forget_after_crash)(uint8_t cells) {
  steps_to_forget = cells < MAX_STEPS_TO_FORGET ? cells : MAX_STEPS_TO_FORGET;
  next_recent = 0;
  log_value(LOG_CELLS_TO_FORGET, steps_to_forget);
  trust_recent_walls();
}
