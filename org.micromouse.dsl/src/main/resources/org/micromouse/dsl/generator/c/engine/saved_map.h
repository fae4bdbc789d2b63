/* ---- The bytes of a saved map: M M, the version, the width and the height; five planes of one bit
   a cell (row by row from the south-west, lowest bit first, each filled up to whole bytes); and the
   CRC-32 of all that, lowest byte first. */

enum { NORTH_WALLS, EAST_WALLS, NORTH_PASSAGES, EAST_PASSAGES, VISITED_PLANE, PLANE_COUNT };

#define MAP_VERSION 1
#define HEADER_BYTES 5
#define MAZE_CELLS ((uint16_t)(MAZE_WIDTH * MAZE_HEIGHT))
#define PLANE_BYTES ((MAZE_CELLS + 7) / 8)
#define CHECKED_BYTES ((uint16_t)(HEADER_BYTES + PLANE_COUNT * PLANE_BYTES))
#define MAP_BYTES ((uint16_t)(CHECKED_BYTES + 4))
#define CRC_BEGIN 0xffffffffUL

static uint32_t crc_with(uint32_t crc, uint8_t value) {
  crc ^= value;
  for (uint8_t bit = 0; bit < 8; bit++) {
    crc = crc >> 1 ^ (crc & 1 ? (uint32_t)0xedb88320UL : 0);
  }
  return crc;
}

/* The bit of a cell that a plane holds. The planes of walls hold its opposite. */
static uint8_t bit_in_plane(uint8_t plane) {
  uint8_t north = plane < NORTH_PASSAGES ? NORTH_POSSIBLE : NORTH_OPEN;
  return plane == VISITED_PLANE ? (uint8_t)IS_VISITED : (uint8_t)(north << (plane & 1));
}

/* The cell that a plane holds in some place. */
static cell_t cell_in_plane(uint16_t place) {
  return (cell_t)(place + place / MAZE_WIDTH * (WIDTH - MAZE_WIDTH));
}

static uint8_t map_byte(uint16_t offset) {
  if (offset < HEADER_BYTES) {
    return offset < 2 ? 'M' : offset == 2 ? MAP_VERSION : offset == 3 ? MAZE_WIDTH : MAZE_HEIGHT;
  }
  uint8_t plane = (uint8_t)((offset - HEADER_BYTES) / PLANE_BYTES);
  uint16_t place = (uint16_t)((offset - HEADER_BYTES) % PLANE_BYTES * 8);
  uint8_t value = 0;
  for (uint8_t bit = 0; bit < 8 && place < MAZE_CELLS; bit++, place++) {
    bool is_set = (BITS_OF(cell_in_plane(place)) & bit_in_plane(plane)) != 0;
    value |= (uint8_t)((is_set != (plane < NORTH_PASSAGES)) << bit);
  }
  return value;
}

void MOUSE_API(save_map)(mouse_byte_writer writer) {
  uint32_t crc = CRC_BEGIN;
  uint16_t offset = 0;
  for (; offset < CHECKED_BYTES; offset++) {
    uint8_t value = map_byte(offset);
    crc = crc_with(crc, value);
    writer(offset, value);
  }
  for (crc = ~crc; offset < MAP_BYTES; offset++, crc >>= 8) {
    writer(offset, (uint8_t)crc);
  }
}

static mouse_restoring check_map(mouse_byte_reader reader) {
  uint32_t crc = CRC_BEGIN;
  uint16_t offset = 0;
  for (; offset < CHECKED_BYTES; offset++) {
    uint8_t value = reader(offset);
    if (offset < HEADER_BYTES && value != map_byte(offset)) {
      return offset < 2    ? MOUSE_NOT_A_MAP
             : offset == 2 ? MOUSE_MAP_OF_OTHER_VERSION
                           : MOUSE_MAP_OF_OTHER_SIZE;
    }
    crc = crc_with(crc, value);
  }
  for (crc = ~crc; offset < MAP_BYTES; offset++, crc >>= 8) {
    if (reader(offset) != (uint8_t)crc) {
      return MOUSE_MAP_DAMAGED;
    }
  }
  return MOUSE_MAP_RESTORED;
}

/* Takes a cell from a map that knows only the outer walls to the saved one. */
static void restore_cell(mouse_byte_reader reader, uint16_t place) {
  cell_t cell = cell_in_plane(place);
  uint8_t saved = 0;
  for (uint8_t plane = 0; plane < PLANE_COUNT; plane++) {
    if (reader((uint16_t)(HEADER_BYTES + plane * PLANE_BYTES + place / 8)) >> place % 8 & 1) {
      saved |= bit_in_plane(plane);
    }
  }
  uint8_t possible = BITS_OF(cell) & (uint8_t)~saved;
  BITS_OF(cell) = (uint8_t)(possible | (saved & (possible >> 4 | IS_VISITED)));
}

mouse_restoring MOUSE_API(restore_map)(mouse_byte_reader reader) {
  mouse_restoring verdict = check_map(reader);
  if (verdict == MOUSE_MAP_RESTORED) {
    MOUSE_API(reset)(readings_may_err ? MOUSE_READINGS_MAY_ERR : MOUSE_READINGS_ARE_TRUE);
    map_may_err = true;
    restores_maps = is_restored_map = true;
    for (uint16_t place = 0; place < MAZE_CELLS; place++) {
      restore_cell(reader, place);
    }
    log_value(LOG_MAP, MAP_BYTES);
    for (uint16_t offset = 0; recorder && offset < MAP_BYTES; offset++) {
      recorder(LOG_MAP_BYTE, reader(offset));
    }
  }
  return verdict;
}
