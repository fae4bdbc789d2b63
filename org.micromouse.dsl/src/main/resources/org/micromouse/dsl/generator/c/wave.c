/* ---- The flood. It spreads a whole row at a time, only in the rows where it has a front, and
   keeps each depth as a label of two bits that counts 1, 2, 3, 1... Cells that open onto one
   another differ by one at most, so that is enough to tell downhill from uphill. */

#define NO_DEPTH 0xffffu

typedef struct {
  row_t dry;
  row_t front;
  row_t low_bits;
  row_t high_bits;
} wave_t;

/* Every contour and every route shares it. */
static wave_t wave[HEIGHT];

/* The label of the last layer. It is volatile, as is the place to stop, only to keep it out of the
   AVR's few registers: the flood's inner loop needs them all. */
static volatile uint8_t wave_label;

static uint8_t label_below(uint8_t label) {
  return label == 1 ? 3 : (uint8_t)(label - 1);
}

static row_t labelled(uint8_t y, uint8_t label) {
  const wave_t *row = &wave[y];
  return (row_t)((label & 1 ? row->low_bits : ~row->low_bits) &
                 (label & 2 ? row->high_bits : ~row->high_bits));
}

static row_t flooded_cells(uint8_t y) {
  return wave[y].low_bits | wave[y].high_bits;
}

static void begin_wave(cells_t source) {
  expire(LASTING_WAVE | PASSING_WAVE);
  for (uint8_t y = 0; y < HEIGHT; y++) {
    row_t front = source(y);
    wave_t *row = &wave[y];
    row->dry = (row_t)~front;
    row->front = front;
    row->low_bits = 0;
    row->high_bits = 0;
  }
}

/* The lowest and the highest row of the front; the lowest is null once the front has died out. */
static wave_t *front_bottom;
static wave_t *front_top;

/* Where the flood stops, and how far it has come. */
static wave_t *volatile stop_row;
static volatile row_t stop_bit;
static uint16_t wave_depth;

/* Rows join from the bottom up. A macro, as on an AVR a call would cost more than its body. */
#define JOIN_FRONT(row, cells) \
  do {                         \
    (row)->dry ^= (cells);     \
    front_top = (row);         \
    if (!front_bottom) {       \
      front_bottom = (row);    \
    }                          \
  } while (0)

/* Labels the front and moves it on by one cell. This is where the time goes. */
static void spread_layer(const edges_t *edges) {
  wave_t *row = front_bottom;
  const wave_t *last = front_top;
  /* Cells for the row above, held back while that row still has its old front. */
  row_t rising = 0;
  front_bottom = 0;
  for (;;) {
    row_t front = row->front;
    const edges_t *edge = edges + (uint8_t)(row - wave);
    if (wave_label & 1) {
      row->low_bits |= front;
    }
    if (wave_label & 2) {
      row->high_bits |= front;
    }
    row_t cells = front & edge[-1].north;
    if (cells && (cells &= row[-1].dry)) {
      row[-1].front |= cells;
      JOIN_FRONT(row - 1, cells);
    }
    cells = (rising | (row_t)((front & edge->east) << 1 | (front >> 1 & edge->east))) & row->dry;
    row->front = cells;
    if (cells) {
      JOIN_FRONT(row, cells);
    }
    rising = front & edge->north;
    if (rising && (rising &= row[1].dry) && !row[1].front) {
      row++;
      row->front = rising;
      JOIN_FRONT(row, rising);
      rising = 0;
    }
    if (row >= last) {
      return;
    }
    do {
      row++;
    } while (!row->front);
  }
}

/* Floods until a cell has its label, and gives its depth. With no bit it floods all that it can. */
static uint16_t spread_wave(const edges_t *edges, uint8_t y, row_t bit) {
  stop_row = &wave[y];
  stop_bit = bit;
  front_bottom = 0;
  for (wave_t *row = wave; row < wave + HEIGHT; row++) {
    if (row->front) {
      JOIN_FRONT(row, 0);
    }
  }
  wave_label = 1;
  for (wave_depth = 0; front_bottom; wave_depth++) {
    row_t arrived = stop_row->front & stop_bit;
    spread_layer(edges);
    if (arrived) {
      return wave_depth;
    }
    uint8_t label = wave_label;
    wave_label = label == 3 ? 1 : (uint8_t)(label + 1);
  }
  return NO_DEPTH;
}

/* The moves from a cell to the nearest of the source cells, or NO_DEPTH. */
static uint16_t flood_to(const place_t *place, cells_t source, uint8_t through) {
  begin_wave(source);
#if USES(begin_explore)
  for (uint8_t y = 0; through == VISITED && y < HEIGHT; y++) {
    wave[y].dry &= visited_rows[y];
  }
#endif
  return spread_wave(passages(through), place->y, place->bit);
}
