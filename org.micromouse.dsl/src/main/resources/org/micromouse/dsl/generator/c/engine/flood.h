/* ---- The flood. It spreads a whole row at a time, only in the rows where it has a front, and
   keeps each depth as a label of two bits that counts 1, 2, 3, 1... Cells that open onto one
   another differ by one at most, so that is enough to tell downhill from uphill. */

#define NO_DEPTH 0xffffu

/* The narrowest type that holds every value of a contour, and every sum on the way to one. */
#if (CELL_COUNT + 1) * (MAX_TURN_WEIGHT + 1) + 65 <= 0xffff
typedef uint16_t value_t;
#else
typedef uint32_t value_t;
#endif
#define UNREACHED ((value_t)-1)

typedef struct {
  row_t unreached; /* the cells that the flood may still enter */
  row_t front;     /* the cells that it entered last */
  row_t low_bits;  /* the two bits of each cell's label */
  row_t high_bits;
} flood_row_t;

/* There is one flood, which all contours and routes share. */
static flood_row_t flood_rows[HEIGHT];

/* The label of the last layer. It is volatile, as is the place to stop, only to keep it out of the
   AVR's few registers: the flood's inner loop needs them all. */
static volatile uint8_t flood_label;

static uint8_t label_below(uint8_t label) {
  return label == 1 ? 3 : (uint8_t)(label - 1);
}

static row_t labelled(uint8_t y, uint8_t label) {
  const flood_row_t *row = &flood_rows[y];
  return (row_t)((label & 1 ? row->low_bits : ~row->low_bits) &
                 (label & 2 ? row->high_bits : ~row->high_bits));
}

static row_t flooded_cells(uint8_t y) {
  return flood_rows[y].low_bits | flood_rows[y].high_bits;
}

static void begin_flood(cells_t source) {
  mark_stale(LASTING_FLOOD | PASSING_FLOOD);
  for (uint8_t y = 0; y < HEIGHT; y++) {
    row_t front = source(y);
    flood_row_t *row = &flood_rows[y];
    row->unreached = (row_t)~front;
    row->front = front;
    row->low_bits = 0;
    row->high_bits = 0;
  }
}

/* The lowest and the highest row of the front; the lowest is null once the front has died out. */
static flood_row_t *front_bottom;
static flood_row_t *front_top;

/* Where the flood stops, and how far it has come. */
static flood_row_t *volatile stop_row;
static volatile row_t stop_bit;
static uint16_t flood_depth;

/* Adds cells to the front. Rows must be added from the bottom up. It is a macro, as on an AVR a
   call would cost more than its body. */
#define JOIN_FRONT(row, cells) \
  do {                         \
    (row)->unreached ^= (cells);     \
    front_top = (row);         \
    if (!front_bottom) {       \
      front_bottom = (row);    \
    }                          \
  } while (0)

/* Labels the front and moves it on by one cell. This is where the time goes. */
static void spread_layer(const edges_t *edges) {
  flood_row_t *row = front_bottom;
  const flood_row_t *last = front_top;
  /* Cells for the row above, held back while that row still has its old front. */
  row_t rising = 0;
  front_bottom = 0;
  for (;;) {
    row_t front = row->front;
    const edges_t *edge = edges + (uint8_t)(row - flood_rows);
    if (flood_label & 1) {
      row->low_bits |= front;
    }
    if (flood_label & 2) {
      row->high_bits |= front;
    }
    row_t cells = front & edge[-1].north;
    if (cells && (cells &= row[-1].unreached)) {
      row[-1].front |= cells;
      JOIN_FRONT(row - 1, cells);
    }
    row_t sideways = (row_t)((front & edge->east) << 1 | (front >> 1 & edge->east));
    cells = (rising | sideways) & row->unreached;
    row->front = cells;
    if (cells) {
      JOIN_FRONT(row, cells);
    }
    rising = front & edge->north;
    if (rising && (rising &= row[1].unreached) && !row[1].front) {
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
static uint16_t spread_flood(const edges_t *edges, uint8_t y, row_t bit) {
  stop_row = &flood_rows[y];
  stop_bit = bit;
  front_bottom = 0;
  for (flood_row_t *row = flood_rows; row < flood_rows + HEIGHT; row++) {
    if (row->front) {
      JOIN_FRONT(row, 0);
    }
  }
  flood_label = 1;
  for (flood_depth = 0; front_bottom; flood_depth++) {
    row_t arrived = stop_row->front & stop_bit;
    spread_layer(edges);
    if (arrived) {
      return flood_depth;
    }
    uint8_t label = flood_label;
    flood_label = label == 3 ? 1 : (uint8_t)(label + 1);
  }
  return NO_DEPTH;
}

/* The moves from a cell to the nearest of the source cells, or NO_DEPTH. */
static uint16_t flood_to(const place_t *place, cells_t source, uint8_t through) {
  begin_flood(source);
#if HAS_EXPLORE
  for (uint8_t y = 0; through == VISITED && y < HEIGHT; y++) {
    flood_rows[y].unreached &= visited_rows[y];
  }
#endif
  return spread_flood(passages(through), place->y, place->bit);
}
