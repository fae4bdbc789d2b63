/* ---- The flood. It keeps each depth as a label of two bits that counts 1, 2, 3, 1... Cells that
   open onto one another differ by one at most, so that is enough to tell downhill from uphill.
   There is one flood, which all contours and routes share. */

#define NO_DEPTH 0xffffu

/* The narrowest type that holds every value of a contour, and every sum on the way to one. */
#if (CELL_COUNT + 1) * (MAX_TURN_WEIGHT + 1) + 65 <= 0xffff
typedef uint16_t value_t;
#else
typedef uint32_t value_t;
#endif
#define UNREACHED ((value_t)-1)

enum { FIRST_LABEL = 0x04, LAST_LABEL = LABEL };

/* The cells that the flood has entered but not yet left. It has room for most layers. One that
   overflows is found by its label, which takes a look at every cell. */
#define QUEUE_SIZE (CELL_COUNT > 256 ? 128 : HAS_PROOF ? 64 : 32)
static cell_t queue[QUEUE_SIZE];

/* The room that the neighbours of one cell may take. */
#define NEIGHBOURS 4

static cell_t source_count;

static uint8_t label_of(cell_t cell) {
  return BITS_OF(cell) & LABEL;
}

/* No cell has the label below that of an unreached one. */
static uint8_t label_below(uint8_t label) {
  return label == FIRST_LABEL ? (uint8_t)LAST_LABEL : (uint8_t)(label - FIRST_LABEL);
}

static void begin_flood(cells_t source) {
  mark_stale(LASTING_FLOOD | PASSING_FLOOD);
  clear_in_every_cell(LABEL);
  source_count = 0;
  for (uint8_t y = 0; y < HEIGHT; y++) {
    cell_t cell = cell_at(0, y);
    for (row_t row = source(y); row; row >>= 1, cell++) {
      if (row & 1) {
        BITS_OF(cell) |= FIRST_LABEL;
        queue[source_count++ % QUEUE_SIZE] = cell;
      }
    }
  }
}

/* Adds a neighbour to the queue. It is a macro, as on an AVR a call would cost more than that. */
#define ENTER(is_passage, offset)                             \
  if (is_passage) {                                           \
    uint8_t beyond = south[WIDTH + (offset)];                 \
    if ((beyond & mask) == wanted) {                          \
      south[WIDTH + (offset)] = beyond | added;               \
      queue[tail++ % QUEUE_SIZE] = (cell_t)(cell + (offset)); \
    }                                                         \
  }

/* In place of the bit that a flood's cells need: go down the last flood from the start, and mark
   the way. */
#define DESCENDING LABEL

/* Floods through the cells that have the needed bit, if any, until a byte of the map has its label.
   Gives the depth of that cell, or the number of layers descended. This is where the time goes. */
static uint16_t spread_flood(uint8_t through, uint8_t needed, const uint8_t *stop) {
  bool descends = HAS_PROOF && needed == DESCENDING;
  uint8_t north = through == POSSIBLE ? NORTH_POSSIBLE : NORTH_OPEN;
  uint8_t east = (uint8_t)(north << 1);
  uint8_t mask = descends ? LABEL | ON_SHORTEST_ROUTE : LABEL | needed;
  uint8_t wanted = needed;
  uint8_t added = ON_SHORTEST_ROUTE;
  uint8_t label = descends ? label_of(START_CELL) : (uint8_t)FIRST_LABEL;
  bool overflowed = source_count > QUEUE_SIZE - NEIGHBOURS;
  uint8_t head = 0;
  uint8_t tail = (uint8_t)source_count;
  uint16_t depth = 0;
  for (; !(*stop & LABEL); depth++) {
    cell_t left = (uint8_t)(tail - head);
    uint8_t sought = 0; /* after an overflow, the bits that the cells of the layer have */
    if (overflowed) {
      overflowed = false;
      sought = descends ? label | ON_SHORTEST_ROUTE : label;
      left = (cell_t)CELL_COUNT;
      head = tail;
    } else if (!left) {
      return descends ? depth : NO_DEPTH;
    }
    if (descends) {
      wanted = label = label_below(label);
    } else {
      added = label = label == LAST_LABEL ? (uint8_t)FIRST_LABEL : (uint8_t)(label + FIRST_LABEL);
    }
    do {
      cell_t cell = --left;
      if (!sought) {
        cell = queue[head++ % QUEUE_SIZE];
      }
      uint8_t *south = &map_cells[cell];
      uint8_t own = south[WIDTH];
      if (sought && (own & (sought | LABEL)) != sought) {
        continue;
      }
      ENTER(HEIGHT > 1 && (own & north), WIDTH)
      ENTER(WIDTH > 1 && (own & east), 1)
      ENTER(south[0] & north, -WIDTH)
      ENTER(south[WIDTH - 1] & east, -1)
      if ((uint8_t)(tail - head) > QUEUE_SIZE - NEIGHBOURS) {
        tail = (uint8_t)(head + (sought ? 0 : left));
        overflowed = true;
      }
    } while (left);
  }
  return depth;
}

/* A byte of the map that no flood reaches. */
#define NO_STOP map_cells

/* The moves from a cell to the nearest of the source cells, or NO_DEPTH. */
static uint16_t flood_to(cell_t cell, cells_t source, uint8_t through) {
  begin_flood(source);
  return spread_flood(through, HAS_EXPLORE && through == VISITED ? IS_VISITED : 0, &BITS_OF(cell));
}
