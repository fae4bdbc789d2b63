/* Your robot. mouse wrote this file once, and never touches it again.

   As it comes it is a robot for the bench: it prints each motion, and you type the walls of a paper
   maze. Replace each function's body with your own. mouse_loop.h says what they must do. */
#include "mouse_loop.h"

static void say(const char *text) {
  while (*text) {
    board_put(*text++);
  }
}

static void say_number(const char *before, uint16_t number) {
  uint16_t unit = 1;
  while (number / unit >= 10) {
    unit = (uint16_t)(unit * 10);
  }
  for (say(before); unit; unit /= 10) {
    board_put((char)('0' + number / unit % 10));
  }
}

static void say_side(uint8_t side) {
  say(side == MOUSE_LEFT ? " left\n" : side == MOUSE_RIGHT ? " right\n" : " back\n");
}

/* Reads a line, and gives a bit for each of the letters that it has. */
static uint8_t ask(const char *question, const char *letters) {
  uint8_t found = 0;
  say(question);
  for (char typed = board_get(); typed != '\n'; typed = board_get()) {
    for (uint8_t i = 0; letters[i]; i++) {
      found |= (uint8_t)(((typed | ' ') == letters[i]) << i);
    }
  }
  return found;
}

bool robot_begin(void) {
  /* Here you may also call STRATEGY(forget_after_crash) or, in code that was generated with
     --runtime-maze, STRATEGY(set_maze). */
  return ask("New maze? (y or n)\n", "y") != 0;
}

void robot_await_start(void) {
  ask("Go? (Enter)\n", "");
}

uint8_t robot_read_walls(bool is_standing, uint8_t *unread) {
  *unread = 0;
  say(is_standing ? "In" : "Entering");
  say_number(" (", STRATEGY(x)());
  say_number(",", STRATEGY(y)());
  /* The letters are in the order of the sides' bits. */
  return ask("): walls? (l f r)\n", "frbl") & (MOUSE_LEFT | MOUSE_FRONT | MOUSE_RIGHT);
}

mouse_outcome robot_straight(const mouse_straight *straight, uint16_t *driven) {
  say_number(straight->is_diagonal ? "Diagonal " : "Straight ", straight->length);
  say_number(" mm, top speed ", straight->top_speed);
  say_number(", end speed ", straight->end_speed);
  say("\n");
  *driven = straight->length;
  return MOUSE_DROVE;
}

mouse_outcome robot_turn(uint8_t turn, uint8_t side, uint16_t speed) {
  /* In the order of the turns, from MOUSE_STOP. */
  static const uint8_t degrees[] = {0, 90, 180, 45, 135, 90, 45, 135, 90};
  say_number(turn == MOUSE_SEARCH_90 ? "Tight turn " : "Turn ", degrees[turn]);
  say_number(" at speed ", speed);
  say_side(side);
  return MOUSE_DROVE;
}

mouse_outcome robot_spin(uint8_t side) {
  say("Spin");
  say_side(side);
  return MOUSE_DROVE;
}

bool robot_drives_diagonals(void) {
  return false;
}

uint8_t robot_switches(void) {
  return 0;
}
