/* ---- Dead-end completion. A depth-first search from the mouse finds each single entrance: the
   passage into a branch of the search from which no other passage leads back up. The search borrows
   the flood's label of each cell for the heading back to the cell before. */

#if MOUSE_USES_DEAD_ENDS

/* The strategy's file defines this: the start, the goal and its regions, which are never sealed. */
static row_t needed_cells(uint8_t y);

static bool completes_dead_ends;

/* Whether the last search found a needed cell out of the mouse's reach. */
static bool misses_needed_cell;

/* Entering one of these cells leaves a dead end behind the mouse. */
static row_t exit_rows[HEIGHT];

/* The headings back, as labels. */
enum { TO_NORTH = 0x00, TO_EAST = 0x04, TO_SOUTH = 0x08, TO_WEST = 0x0c, TO_NOWHERE = 0x10 };

/* Goes on to a neighbour that is yet to be found, or else takes over its link. It is a macro for
   the same reason as the flood's. */
#define LOOK(is_passage, offset, there, from_there) \
  if ((is_passage) && back != (there)) {            \
    beyond = links[at + (offset)];                  \
    if (beyond < searched) {                        \
      links[at] = highest;                          \
      at = (cell_t)(at + (offset));                 \
      back = (from_there);                          \
      break;                                        \
    }                                               \
    highest = beyond < highest ? beyond : highest;  \
  }

/* A link counts from FIRST_LINK, and stops at SEALED: no passage can lead up to so deep a cell. */
static cell_t link_to(cell_t depth) {
  return depth < SEALED - FIRST_LINK ? (cell_t)(depth + FIRST_LINK) : SEALED;
}

/* The search goes through a dead end a second time to seal it, and then counts only sealed cells as
   searched. Given a heading back, it does just that from the mouse's cell. */
static void search_for_dead_ends(uint8_t first_back) {
  uint8_t back = first_back;
  cell_t at = here;
  cell_t beyond = links[at];
  cell_t searched = back == TO_NOWHERE ? (cell_t)FIRST_LINK : SEALED;
  cell_t entrance = 0;
  /* The branches down to these depths hold a needed cell, and every needed cell found so far. */
  cell_t needed = 0;
  cell_t trunk = 0;
  bool found_needed = false;
  for (cell_t depth = 0;; depth++) {
    if (beyond == NEEDED && searched != SEALED) {
      trunk = found_needed ? trunk : depth;
      needed = depth;
      found_needed = true;
      fill(exit_rows, 0, sizeof exit_rows);
    }
    uint8_t *south = &map_cells[at];
    cell_t highest = searched == SEALED ? SEALED : link_to(depth);
    south[WIDTH] = (uint8_t)((south[WIDTH] & ~LABEL) | (back & LABEL));
    /* The sides are taken clockwise, so this tells where to go on after a branch. */
    for (uint8_t from = TO_NOWHERE;;) {
      if (from == TO_NOWHERE) {
        LOOK(HEIGHT > 1 && (south[WIDTH] & NORTH_POSSIBLE), WIDTH, TO_NORTH, TO_SOUTH)
        from = TO_SOUTH;
      }
      if (from == TO_SOUTH) {
        LOOK(WIDTH > 1 && (south[WIDTH] & EAST_POSSIBLE), 1, TO_EAST, TO_WEST)
        from = TO_WEST;
      }
      if (from == TO_WEST) {
        LOOK(HEIGHT > 1 && (south[0] & NORTH_POSSIBLE), -WIDTH, TO_SOUTH, TO_NORTH)
        from = TO_NORTH;
      }
      if (from == TO_NORTH) {
        LOOK(WIDTH > 1 && (south[WIDTH - 1] & EAST_POSSIBLE), -1, TO_WEST, TO_EAST)
      }
      links[at] = highest;
      if (depth == 0) {
        return;
      }
      if (searched == SEALED) {
        searched = depth == entrance ? (cell_t)FIRST_LINK : SEALED;
      } else if (highest >= depth && highest == link_to(depth)) {
        if (needed < depth) {
          map_changed();
          searched = SEALED;
          entrance = depth--;
          break;
        }
        links[at] = FIRST_LINK;
        if (trunk == depth) {
          exit_rows[y_of(at)] |= bit_of(at);
        }
      }
      if (needed == depth) {
        trunk = (cell_t)(trunk - (trunk == needed));
        needed--;
      }
      cell_t step = back & TO_EAST ? 1 : WIDTH;
      at = (cell_t)(back & TO_SOUTH ? at - step : at + step);
      south = &map_cells[at];
      highest = links[at] < highest ? links[at] : highest;
      from = back;
      back = --depth ? south[WIDTH] & LABEL : first_back;
    }
  }
}

/* Seals whatever has one entrance or none and holds neither the mouse nor a needed cell. */
static void seal_dead_ends(void) {
  if (!completes_dead_ends || (up_to_date & SEALS)) {
    return;
  }
  up_to_date |= SEALS;
  mark_stale(LASTING_FLOOD | PASSING_FLOOD);
  misses_needed_cell = false;
  for (uint8_t y = 0; y < HEIGHT; y++) {
    cell_t *link = &links[cell_at(0, y)];
    exit_rows[y] = 0;
    for (row_t row = needed_cells(y); row; row >>= 1, link++) {
      if ((row & 1) && *link == SEALED) {
        misses_needed_cell = true;
      } else if (row & 1) {
        *link = NEEDED;
      }
    }
  }
  search_for_dead_ends(TO_NOWHERE);
  for (cell_t *link = links; link != links + CELL_COUNT; link++) {
    cell_t value = *link;
    if (value != SEALED) {
      *link = UNSEALED;
      if (value < FIRST_LINK) {
        misses_needed_cell |= value == NEEDED;
        *link = SEALED;
        map_changed();
      }
    }
  }
}

/* Whether completion shows, with no flood, that the mouse can reach every needed cell. */
static bool reaches_needed_cells(void) {
  seal_dead_ends();
  return completes_dead_ends && !misses_needed_cell;
}

/* The mouse is about to drive one cell, which may leave a dead end behind it. */
static void leave_cell(void) {
  cell_t next = cell_beyond(MOUSE_FRONT);
  if (!(up_to_date & SEALS) || !(exit_rows[y_of(next)] & bit_of(next))) {
    return;
  }
  exit_rows[y_of(next)] ^= bit_of(next);
  bool is_alone = unsealed_sides(here, sides_of(here, POSSIBLE)) == side_of(facing);
  links[here] = SEALED;
  if (!is_alone) {
    search_for_dead_ends((uint8_t)(facing << 2));
    mark_stale(LASTING_FLOOD);
  }
  count_change();
  /* One cell between visited ones changes neither the unvisited cells nor the crossroads. */
  if (!is_alone || !is_visited(here) || !is_visited(next)) {
    map_changed();
  }
}

static inline void complete_dead_ends(void) {
  completes_dead_ends = true;
  mark_stale(SEALS);
}

#endif
