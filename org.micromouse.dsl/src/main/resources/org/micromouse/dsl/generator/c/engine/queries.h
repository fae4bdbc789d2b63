/* ---- What the robot's code can ask about the mouse. No answer changes a move. */

uint8_t MOUSE_API(x)(void) {
  return x_of(here);
}

uint8_t MOUSE_API(y)(void) {
  return y_of(here);
}

uint16_t MOUSE_API(phase)(void) {
  return phase_number;
}

uint8_t MOUSE_API(wall)(uint8_t x, uint8_t y, uint8_t heading) {
  uint8_t sides = x < WIDTH && y < HEIGHT ? all_sides_of(cell_at(x, y)) >> (heading & 3) : 0;
  return sides & NORTH_OPEN ? MOUSE_OPEN : sides & NORTH_POSSIBLE ? MOUSE_UNKNOWN : MOUSE_WALL;
}

bool MOUSE_API(is_proved)(void) {
  uint16_t known = flood_to(START_CELL, goal_cells, KNOWN);
  return known != NO_DEPTH && known == flood_to(START_CELL, goal_cells, POSSIBLE);
}

static inline int32_t value_of_contour(uint8_t x, uint8_t y, cells_t target, uint8_t through,
                                       uint8_t turn_weight) {
  if (x >= WIDTH || y >= HEIGHT) {
    return UNREACHABLE;
  }
  update_cells(target);
  value_t value = value_of_cell(cell_at(x, y), target, through, turn_weight);
  return value == UNREACHED ? UNREACHABLE : (int32_t)value;
}

#if MOUSE_USES_RUNS
uint16_t MOUSE_API(runs_left)(void) {
  return runs_left;
}

void MOUSE_API(set_runs_left)(uint16_t runs) {
  runs_left = runs;
  log_value(LOG_RUNS_LEFT, runs);
}
#endif
