/* A robot for the rolling loop in a 16x16 maze. It follows each motion from point to point, and tells
   on a channel of its own what it did, and any motion that a real robot could not make.

   The test puts the maze and the mishaps into the board's memory, behind what the loop uses. */
#include "mouse_loop.h"

#ifdef __AVR__
#include <avr/interrupt.h>
#include <avr/sleep.h>
#define tell(character) (GPIOR1 = (character))
#define lose_power() do { cli(); sleep_mode(); } while (1)
#else
#include <stdio.h>
#include <stdlib.h>
#define tell(character) fputc(character, stderr)
#define lose_power() exit(0)
#endif

enum { MAZE_AT = 512, SETTINGS_AT = 768 };

/* As in World.Setting. */
enum { NEW_MAZE, CUT_AT, SKID_AT, SPRINT_SKID_AT, LIFT_AT, DIAGONALS, BLIND, FORGETS, SWITCHES, CRAWLS };

/* In half cells, so both are odd in the middle of a cell; the bearing is in eighths of a circle. */
static int8_t x, y;
static uint8_t bearing;

/* The cell that the robot has entered last. */
static uint8_t cell_x, cell_y;

static uint16_t speed_now, motions, sprint_motions;
static bool follows_straight, has_sprinted, needs_putting_back = true, has_come_back;
static uint32_t stopped_at;

static uint16_t setting(uint8_t which) {
  return board_load(SETTINGS_AT + 2 * which) | board_load(SETTINGS_AT + 2 * which + 1) << 8;
}

static void tell_digits(uint16_t number) {
  if (number > 9) tell_digits(number / 10);
  tell('0' + number % 10);
}

static void event(char kind, uint16_t one, uint16_t other) {
  tell(kind);
  tell(' ');
  tell_digits(one);
  tell(' ');
  tell_digits(other);
  tell('\n');
}

#define require(condition) if (!(condition)) event('!', __LINE__, motions)

static bool is_in_middle(void) { return x & y & 1; }

/* North is the lowest bit. */
static uint8_t walls_here(void) { return board_load(MAZE_AT + 16 * cell_y + cell_x); }

static void step(uint8_t towards) {
  static const int8_t east[] = {0, 1, 1, 1, 0, -1, -1, -1};
  int8_t dx = east[towards & 7], dy = east[(towards + 2) & 7];
  x += dx;
  y += dy;
  require((x | y) & 1);
  if (!is_in_middle()) {
    uint8_t heading = x & 1 ? (dy > 0 ? 0 : 2) : (dx > 0 ? 1 : 3);
    require(!(walls_here() >> heading & 1));
    cell_x += (heading == 1) - (heading == 3);
    cell_y += (heading == 0) - (heading == 2);
    event('C', cell_x, cell_y);
    has_come_back = !cell_x && !cell_y;
  }
}

static mouse_outcome begin_motion(void) {
  if (has_come_back && !speed_now) {
    event('P', (uint16_t)(board_milliseconds() - stopped_at), 0);
    has_come_back = false;
  }
  if (++motions == setting(CUT_AT)) lose_power();
  bool skids = motions == setting(SKID_AT) || (has_sprinted && ++sprint_motions == setting(SPRINT_SKID_AT));
  if (!skids && motions != setting(LIFT_AT)) return MOUSE_DROVE;
  needs_putting_back = true;
  speed_now = 0;
  event(skids ? 'X' : 'L', 0, 0);
  return skids ? MOUSE_CRASHED : MOUSE_LIFTED;
}

bool robot_begin(void) {
#ifdef SET_MAZE
  require(STRATEGY(set_maze)(SET_MAZE));
#endif
  if (setting(FORGETS)) STRATEGY(forget_after_crash)((uint8_t)setting(FORGETS));
  return setting(NEW_MAZE);
}

void robot_await_start(void) {
  require(!speed_now);
  if (!needs_putting_back) {
    /* The session is over, once the serial port has had time to empty. */
    for (uint32_t began = board_milliseconds(); board_milliseconds() - began < 20;) {
    }
    event('E', cell_x, cell_y);
    lose_power();
  }
  needs_putting_back = has_come_back = follows_straight = false;
  x = y = 1;
  bearing = cell_x = cell_y = 0;
  event('G', 0, 0);
}

uint8_t robot_read_walls(bool is_standing, uint8_t *unread) {
  require(is_standing == !speed_now && is_standing == is_in_middle() && !(bearing & 1));
  require(STRATEGY(x)() == cell_x && STRATEGY(y)() == cell_y);
  *unread = is_standing && setting(BLIND) ? MOUSE_LEFT | MOUSE_RIGHT : 0;
  if (!is_standing && setting(CRAWLS)) *unread = MOUSE_FRONT;
  return (walls_here() * 17 >> bearing / 2) & (MOUSE_LEFT | MOUSE_FRONT | MOUSE_RIGHT) & ~*unread;
}

mouse_outcome robot_straight(const mouse_straight *straight, uint16_t *driven) {
  mouse_outcome outcome = begin_motion();
  uint8_t unit = straight->is_diagonal ? 127 : 90, steps = straight->length / unit;
  require(straight->is_diagonal == (bearing & 1) && straight->length % unit <= (bearing & 1) * steps);
  require(straight->end_speed <= straight->top_speed && straight->acceleration);
  if (outcome != MOUSE_DROVE) {
    steps = outcome == MOUSE_CRASHED ? steps / 2 : 0;
    *driven = straight->length ? steps * unit + 40 : 0;
  }
  while (steps--) step(bearing);
  if (outcome == MOUSE_DROVE) {
    event('S', straight->length, straight->top_speed);
    speed_now = straight->end_speed;
    follows_straight = speed_now;
    require(speed_now || is_in_middle());
    stopped_at = board_milliseconds();
  }
  return outcome;
}

mouse_outcome robot_turn(uint8_t turn, uint8_t side, uint16_t speed) {
  /* The table of turns in docs/motion.md: whether it begins in a middle and on a diagonal, the
     eighths that it turns, and the bearings of its steps. */
  static const char shapes[][8] = {"",     "M-2012", "M-40134", "M-101", "M-3013",
                                   "S-21", "S/101",  "S/3023",  "S/202"};
  const char *shape = shapes[turn];
  int8_t sign = side == MOUSE_LEFT ? -1 : 1;
  require(is_in_middle() == (shape[0] == 'M') && (bearing & 1) == (shape[1] == '/'));
  require(speed && (speed_now == speed || !follows_straight));
  mouse_outcome outcome = begin_motion();
  if (outcome == MOUSE_DROVE) {
    event('T', turn, speed);
    for (const char *at = shape + 3; *at; at++) step((uint8_t)(bearing + sign * (*at - '0')));
    bearing = (bearing + sign * (shape[2] - '0')) & 7;
    speed_now = speed;
    follows_straight = false;
  }
  return outcome;
}

mouse_outcome robot_spin(uint8_t side) {
  require(!speed_now && is_in_middle());
  bearing = (bearing + (side == MOUSE_RIGHT ? 2 : side == MOUSE_BACK ? 4 : 6)) & 7;
  event('R', side, 0);
  /* A robot that stands has it easy to print, and the log must be found among that. */
  for (const char *noise = "spin\r\n"; *noise; noise++) board_put(*noise);
  return begin_motion();
}

bool robot_drives_diagonals(void) {
  has_sprinted = true;
  return setting(DIAGONALS);
}

uint8_t robot_switches(void) { return (uint8_t)setting(SWITCHES); }

#ifndef __AVR__
/* ---- The board of a computer. Its memory is the file that is its argument, and it loses power in
   place of the write whose number is its second argument. */

static FILE *memory;
static long writes_left;

int main(int argc, char **argv) {
  if (argc != 3 || !(memory = fopen(argv[1], "r+b"))) return 2;
  writes_left = atol(argv[2]);
  for (mouse_begin();;) mouse_run();
}

/* A quick clock, so that the pauses take no time. */
uint32_t board_milliseconds(void) {
  static uint32_t now;
  return now += setting(CRAWLS) ? 9000 : 10;
}

uint8_t board_load(uint16_t offset) {
  fseek(memory, offset, SEEK_SET);
  return (uint8_t)fgetc(memory);
}

void board_store(uint16_t offset, uint8_t value) {
  require(!speed_now && offset < MOUSE_STORE_BYTES);
  if (!--writes_left) lose_power();
  fseek(memory, offset, SEEK_SET);
  fputc(value, memory);
}

void board_put(char character) {
  require(!speed_now);
  putchar(character);
}
#endif
