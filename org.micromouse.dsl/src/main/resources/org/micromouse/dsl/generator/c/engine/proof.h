/* ---- The proof. It looks at the shortest routes from start to goal with unknown walls open. The
   route is proved if one of them is known to be open. The undecided cells are those beside their
   unknown walls. */

#if MOUSE_USES_PROVED || MOUSE_USES_UNDECIDED

static bool proof_holds;

#if MOUSE_USES_UNDECIDED
/* The cells of those routes, and in the end the undecided ones among them. */
static row_t proof_rows[HEIGHT];

static row_t undecided_cells(uint8_t y) {
  return proof_rows[y];
}

/* Those of the given cells of a row whose label is one below the label in the given bits. */
static row_t one_below(row_t cells, const flood_row_t *row, row_t low_bits, row_t high_bits) {
  row_t low_if_below = low_bits ^ high_bits;
  row_t high_if_below = low_bits;
  row_t others = (row->low_bits ^ low_if_below) | (row->high_bits ^ high_if_below);
  return (row_t)(cells & ~others);
}

/* Adds to a row the cells that going downhill leads to, and tells whether there were any. */
static bool descend_into(uint8_t y, const edges_t *edges) {
  const edges_t *edge = &edges[y];
  const flood_row_t *row = &flood_rows[y];
  row_t eastward = one_below((row_t)(edge->east << 1), row, (row_t)(row->low_bits << 1),
                             (row_t)(row->high_bits << 1));
  row_t westward = one_below(edge->east, row, row->low_bits >> 1, row->high_bits >> 1);
  row_t cells = proof_rows[y];
  if (y + 1 < HEIGHT) {
    cells |= one_below(proof_rows[y + 1] & edge->north, row, row[1].low_bits, row[1].high_bits);
  }
  if (y > 0) {
    row_t rising = proof_rows[y - 1] & edge[-1].north;
    cells |= one_below(rising, row, row[-1].low_bits, row[-1].high_bits);
  }
  for (row_t fewer = 0; fewer != cells;) {
    fewer = cells;
    cells |= (row_t)((cells << 1 & eastward) | (cells >> 1 & westward));
  }
  bool grew = cells != proof_rows[y];
  proof_rows[y] = cells;
  return grew;
}

/* Collects the cells that can be reached from the start by going only downhill. After a row has
   grown, the one below it is looked at again. */
static void descend_from_start(const edges_t *edges) {
  for (uint8_t y = 0; y < HEIGHT; y++) {
    proof_rows[y] = start_cell(y);
  }
  for (uint8_t y = START_Y ? START_Y - 1 : 0; y < HEIGHT;) {
    y = (uint8_t)(descend_into(y, edges) && y > 0 ? y - 1 : y + 1);
  }
}

/* An edge lies on a shortest route just when both of its cells do. */
static void keep_undecided(void) {
  row_t from_below = 0;
  for (uint8_t y = 0; y < HEIGHT; y++) {
    const edges_t *possible = &possible_edges[y + 1];
    const edges_t *open = &open_edges[y + 1];
    row_t cells = proof_rows[y];
    row_t east = cells & cells >> 1 & (possible->east ^ open->east);
    row_t north = y + 1 < HEIGHT ? cells & proof_rows[y + 1] & (possible->north ^ open->north) : 0;
    proof_rows[y] = (row_t)(east | east << 1 | north | from_below);
    from_below = north;
  }
}
#endif

static void update_proof(void) {
  place_t start;
  if (up_to_date & PROOF) {
    return;
  }
  up_to_date |= PROOF;
  set_place(&start, START_X, START_Y);
  uint16_t known = flood_to(&start, goal_cells, KNOWN);
  uint16_t hoped = flood_to(&start, goal_cells, POSSIBLE);
  proof_holds = known != NO_DEPTH && known == hoped;
#if MOUSE_USES_UNDECIDED
  if (hoped == NO_DEPTH) {
    fill(proof_rows, 0, sizeof proof_rows);
  } else {
    descend_from_start(passages(POSSIBLE));
    keep_undecided();
  }
#endif
}

static inline bool is_proved(void) {
  update_proof();
  return proof_holds;
}

#endif
