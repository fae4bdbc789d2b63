// A robot for the Arduino sketch in a 16x16 maze, whose walls are its argument: a letter from 'a' for
// each cell, row by row. It prints a line of moves for each of four runs. The first is cut short by a
// pick-up, and the power goes off before the third, which keeps the map, and the fourth.
#include <EEPROM.h>
#include <stdio.h>

#include "robot.h"

void setup();
void loop();

Eeprom EEPROM;
static const char *maze;
static int x, y, heading, drives;
static bool keepsMap;

static int walls() { return (maze[16 * y + x] - 'a') * 17 >> heading & 15; }

void robotBegin() {}

bool robotKeepsMap() { return keepsMap; }

void robotAwaitStart() { x = y = heading = 0; }

uint8_t robotReadWalls() { return walls() & ~MOUSE_BACK; }

int robotDrive(const mouse_move &move) {
  if (++drives == 10) return LIFTED;
  for (int turn = move.turn; turn > MOUSE_FRONT; turn >>= 1) heading = (heading + 1) % 4;
  int driven = 0;
  for (; driven < move.cells && !(walls() & MOUSE_FRONT); driven++) {
    x += (heading == MOUSE_EAST) - (heading == MOUSE_WEST);
    y += (heading == MOUSE_NORTH) - (heading == MOUSE_SOUTH);
    putchar("NESW"[heading]);
  }
  return driven;
}

int main(int, char **argv) {
  maze = argv[1];
  for (int run = 1; run <= 4; run++) {
    keepsMap = run == 3;
    if (run != 2) setup();
    loop();
    putchar('\n');
  }
}
