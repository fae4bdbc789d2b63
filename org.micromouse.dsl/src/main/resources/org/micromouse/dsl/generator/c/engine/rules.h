/* ---- What rules are made of. A rule is a function from a set of ways to those that it keeps. */

typedef uint8_t (*way_rule_t)(uint8_t ways);

typedef bool (*condition_t)(void);

/* Gives a number for one of the ways that a step receives. */
typedef number_t (*way_measure_t)(uint8_t ways, uint8_t way);

enum { SOUTHWEST, SOUTHEAST, NORTHWEST, NORTHEAST };

enum { LOWEST, HIGHEST };

static inline number_t read_x(uint8_t way) {
  return x_of(cell_beyond(way));
}

static inline number_t read_y(uint8_t way) {
  return y_of(cell_beyond(way));
}

static inline number_t read_turn(uint8_t way) {
  return way == MOUSE_FRONT ? 0 : way == MOUSE_BACK ? 2 : 1;
}

static inline number_t read_ways(uint8_t ways) {
  return count_ways(ways);
}

/* |dx| + |dy| to the nearest of some cells. */
static inline int32_t read_manhattan(cells_t cells, uint8_t way) {
  cell_t from = cell_beyond(way);
  uint8_t least = 255;
  for (uint8_t y = 0; y < HEIGHT; y++) {
    row_t row = cells(y);
    uint8_t distance = (uint8_t)(y < y_of(from) ? y_of(from) - y : y - y_of(from));
    for (row_t span = bit_of(from); row && !(span & row); distance++) {
      span |= (row_t)(span << 1 | span >> 1);
    }
    least = row && distance < least ? distance : least;
  }
  return least == 255 ? UNREACHABLE : least;
}

/* The mouse's quadrant, where the north-east one begins at the given cell. */
static inline uint8_t quadrant_from(uint8_t x, uint8_t y) {
  return (uint8_t)((x_of(here) < x ? SOUTHWEST : SOUTHEAST) + (y_of(here) < y ? 0 : NORTHWEST));
}

static inline uint8_t way_toward(uint8_t heading) {
  return as_ways(side_of(heading));
}

/* The ways with the LOWEST or the HIGHEST measure. */
static inline uint8_t extreme_ways(uint8_t aim, way_measure_t measure, uint8_t ways) {
  uint8_t kept = NO_WAYS;
  number_t best = 0;
  for (uint8_t way = MOUSE_FRONT; way <= ways; way = (uint8_t)(way << 1)) {
    if (ways & way) {
      number_t value = measure(ways, way);
      if (!kept || (aim == LOWEST ? value < best : value > best)) {
        kept = way;
        best = value;
      } else if (value == best) {
        kept |= way;
      }
    }
  }
  return kept;
}

/* The ways for which a test gives other than 0. */
static inline uint8_t ways_meeting(way_measure_t test, uint8_t ways) {
  uint8_t met = NO_WAYS;
  for (uint8_t way = MOUSE_FRONT; way <= ways; way = (uint8_t)(way << 1)) {
    if ((ways & way) && test(ways, way)) {
      met |= way;
    }
  }
  return met;
}
