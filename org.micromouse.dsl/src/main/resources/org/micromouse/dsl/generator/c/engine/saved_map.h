/* ---- The bytes of a saved map: M M, the version, the width and the height; five planes of one bit
   a cell (row by row from the south-west, lowest bit first, each filled up to whole bytes); and the
   CRC-32 of all that, lowest byte first. */

enum { NORTH_WALLS, EAST_WALLS, NORTH_PASSAGES, EAST_PASSAGES, VISITED_PLANE, PLANE_COUNT };

#define MAP_VERSION 1
#define HEADER_BYTES 5
#define PLANE_BYTES ((CELL_COUNT + 7) / 8)
#define CHECKED_BYTES (HEADER_BYTES + PLANE_COUNT * PLANE_BYTES)
#define MAP_BYTES (CHECKED_BYTES + 4)
#define CRC_BEGIN 0xffffffffUL

static uint32_t crc_with(uint32_t crc, uint8_t value) {
  crc ^= value;
  for (uint8_t bit = 0; bit < 8; bit++) {
    crc = crc >> 1 ^ (crc & 1 ? (uint32_t)0xedb88320UL : 0);
  }
  return crc;
}

static row_t plane_row(uint8_t plane, uint8_t y) {
  if (plane == VISITED_PLANE) {
    return visited_rows[y];
  }
  const edges_t *edge = passages(plane < NORTH_PASSAGES ? POSSIBLE : KNOWN) + y;
  row_t row = plane & 1 ? edge->east : edge->north;
  return plane < NORTH_PASSAGES ? (row_t)~row : row;
}

static uint8_t map_byte(uint16_t offset) {
  if (offset < HEADER_BYTES) {
    return offset < 2 ? 'M' : offset == 2 ? MAP_VERSION : offset == 3 ? WIDTH : HEIGHT;
  }
  uint8_t plane = (uint8_t)((offset - HEADER_BYTES) / PLANE_BYTES);
  uint16_t cell = (uint16_t)((offset - HEADER_BYTES) % PLANE_BYTES * 8);
  uint8_t value = 0;
  for (uint8_t bit = 0; bit < 8 && cell < CELL_COUNT; bit++, cell++) {
    value |= (uint8_t)((plane_row(plane, (uint8_t)(cell / WIDTH)) >> cell % WIDTH & 1) << bit);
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

static row_t saved_row(mouse_byte_reader reader, uint8_t plane, uint8_t y) {
  row_t row = 0;
  uint16_t cell = (uint16_t)((y + 1) * WIDTH);
  for (uint8_t x = 0; x < WIDTH; x++) {
    cell--;
    uint8_t value = reader((uint16_t)(HEADER_BYTES + plane * PLANE_BYTES + cell / 8));
    row = (row_t)(row << 1 | (value >> cell % 8 & 1));
  }
  return row;
}

mouse_restoring MOUSE_API(restore_map)(mouse_byte_reader reader) {
  mouse_restoring verdict = check_map(reader);
  if (verdict == MOUSE_MAP_RESTORED) {
    MOUSE_API(reset)(readings_may_err ? MOUSE_READINGS_MAY_ERR : MOUSE_READINGS_ARE_TRUE);
    map_may_err = map_is_restored = true;
    for (uint8_t y = 0; y < HEIGHT; y++) {
      edges_t *possible = &possible_edges[y + 1];
      possible->north &= (row_t)~saved_row(reader, NORTH_WALLS, y);
      possible->east &= (row_t)~saved_row(reader, EAST_WALLS, y);
      open_edges[y + 1].north = possible->north & saved_row(reader, NORTH_PASSAGES, y);
      open_edges[y + 1].east = possible->east & saved_row(reader, EAST_PASSAGES, y);
      visited_rows[y] = saved_row(reader, VISITED_PLANE, y);
    }
  }
  return verdict;
}
