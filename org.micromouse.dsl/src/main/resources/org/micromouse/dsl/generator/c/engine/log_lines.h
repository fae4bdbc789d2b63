/* ---- The flight log as lines of text, such as MLOG1 07 5162A30*0C91F2AB. */

#define DIGITS_IN_LINE 48

static uint8_t log_line_number;

/* Each checksum is mixed with the one before it, so that a line fits only into its own log. */
static uint32_t log_checksum;

typedef struct {
  void (*put)(char);
  uint32_t crc;
} log_line_t;

static void put_in_line(log_line_t *line, char sign) {
  line->crc = crc_with(line->crc, (uint8_t)sign);
  line->put(sign);
}

static void put_digit(log_line_t *line, uint8_t digit) {
  put_in_line(line, (char)(digit < 10 ? '0' + digit : 'A' - 10 + digit));
}

static void print_log_line(void (*put)(char), uint16_t from, uint16_t to) {
  log_line_t line = {put, CRC_BEGIN};
  /* A string would take RAM on an AVR. */
  put_in_line(&line, 'M');
  put_in_line(&line, 'L');
  put_in_line(&line, 'O');
  put_in_line(&line, 'G');
  put_in_line(&line, '1');
  put_in_line(&line, ' ');
  put_digit(&line, log_line_number >> 4);
  put_digit(&line, log_line_number++ & 15);
  put_in_line(&line, ' ');
  for (uint16_t at = from; at < to; at++) {
    put_digit(&line, at & 1 ? log_buffer[at / 2] & 15 : log_buffer[at / 2] >> 4);
  }
  if (to == log_length && log_state == LOG_HAS_OVERFLOWED) {
    put_in_line(&line, '!');
  }
  log_checksum ^= ~line.crc;
  put('*');
  uint32_t rest = log_checksum;
  for (uint8_t digit = 0; digit < 8; digit++, rest <<= 4) {
    put_digit(&line, (uint8_t)(rest >> 28));
  }
  put('\n');
}

static void begin_log(void) {
  log_state = LOG_AWAITS_RESET;
  log_length = 0;
  log_line_number = 0;
  log_checksum = 0;
}

void MOUSE_API(record)(uint8_t *buffer, uint16_t size) {
  recorder = record_event;
  log_buffer = buffer;
  log_size = (uint16_t)(2 * (size < 0x7fff ? size : 0x7fff));
  begin_log();
}

void MOUSE_API(print_log)(void (*put)(char)) {
  if (!log_length) {
    return;
  }
  if (log_size - log_length >= MOST_DIGITS_OF_CELL) {
    log_cell();
  }
  for (uint16_t from = 0, to; from < log_length; from = to) {
    to = log_length - from > DIGITS_IN_LINE ? (uint16_t)(from + DIGITS_IN_LINE) : log_length;
    print_log_line(put, from, to);
  }
  log_length = 0;
  if (log_state == LOG_HAS_OVERFLOWED) {
    begin_log();
  }
}
