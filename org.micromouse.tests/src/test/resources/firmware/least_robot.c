/* The least program round a strategy, or with LOOP round the rolling loop, to measure its flash.
   All that it reads comes from a port, so that the compiler can assume nothing. */
#include <avr/io.h>

#include "mouse_loop.h"

#ifdef RUNTIME_MAZE
#define SET_MAZE() STRATEGY(set_maze)(PINB, PINB, PINC, PINC, PIND, PIND)
#else
#define SET_MAZE() (void)0
#endif

#ifdef LOOP
int main(void) {
  for (mouse_begin();;) mouse_run();
}

bool robot_begin(void) { return SET_MAZE(), PINB; }
void robot_await_start(void) {}
uint8_t robot_read_walls(bool is_standing, uint8_t *unread) { return PORTC = is_standing, *unread = PINC, PINB; }
mouse_outcome robot_straight(const mouse_straight *straight, uint16_t *driven) {
  OCR1A = (uint16_t)straight;
  *driven = ICR1;
  return (mouse_outcome)PINB;
}
mouse_outcome robot_turn(uint8_t turn, uint8_t side, uint16_t speed) {
  return PORTC = turn, PORTD = side, OCR1A = speed, (mouse_outcome)PINB;
}
mouse_outcome robot_spin(uint8_t side) { return PORTC = side, (mouse_outcome)PINB; }
bool robot_drives_diagonals(void) { return PINB; }
uint8_t robot_switches(void) { return PINB; }
uint32_t board_milliseconds(void) { return ICR1; }
uint8_t board_load(uint16_t offset) { return OCR1A = offset, PINB; }
void board_store(uint16_t offset, uint8_t value) { OCR1A = offset, PORTC = value; }
void board_put(char character) { PORTC = character; }
#else
uint16_t STRATEGY(read_seconds)(void) { return ICR1; }
uint8_t STRATEGY(read_switches)(void) { return PINC; }

int main(void) {
  STRATEGY(reset)(MOUSE_READINGS_MAY_ERR);
  SET_MAZE();
  for (;;) {
    mouse_move move = STRATEGY(step)(PINB);
    if (move.ending) return 0;
    PORTC = move.turn;
    PORTD = move.cells;
  }
}
#endif
