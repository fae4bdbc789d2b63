// The tethered sketch's hardware, in a maze. Each cell driven is logged to standard error as one of
// NESW, each start as '|' and each route as '~'. The environment sets the scene:
//   WALLS    a hexadecimal digit for each cell, row by row
//   SEEN     the same, as the sensors see it
//   SMOOTH   1 if it drives routes
//   LIFT_AT  the drive, counted from 1, before which it is picked up
//   CAN      for version 2, letters: a looks ahead, d drives diagonals, f forgets, g has the goal
//            (15,15), u leaves the start cell unread, c has a clock that gains 10 s with each drive
//            and switch 2 on
// With -DVERSION_1 it serves the sketch of release 0.1.0.
#include <Arduino.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hardware.h"

void setup();
void loop();

static const int DX[] = {0, 1, 1, 1, 0, -1, -1, -1}, DY[] = {1, 1, 0, -1, -1, -1, 0, 1};

// In half cells and eighths of a circle.
static int x, y, bearing;
static int drives, startsAsked;

static bool hasWall(const char *maze, int cellX, int cellY, int heading) {
  char digit[] = {getenv(maze)[cellY * MAZE_WIDTH + cellX], 0};
  return strtol(digit, NULL, 16) >> (heading & 3) & 1;
}

// Returns the passages crossed, or -1 at a wall or a post.
static int step(int way) {
  int toX = x + DX[way & 7], toY = y + DY[way & 7];
  int heading = toX % 2 == 0 ? (toX > x ? 1 : 3) : toY % 2 == 0 ? (toY > y ? 0 : 2) : -1;
  if (toX % 2 == 0 && toY % 2 == 0) return -1;
  if (heading >= 0) {
    if (hasWall("WALLS", (toX - DX[2 * heading]) / 2, (toY - DY[2 * heading]) / 2, heading)) return -1;
    fputc("NESW"[heading], stderr);
  }
  x = toX;
  y = toY;
  return heading >= 0;
}

static bool spin(char side) {
  bearing += 2 * (side == 'R' ? 1 : side == 'B' ? 2 : side == 'L' ? 3 : 0);
  return ++drives != atoi(getenv("LIFT_AT"));
}

void beginHardware() { Serial.println("Booting... $1 *** $"); }

bool startPressed() {
  if (++startsAsked % 2 == 1) return false;
  x = y = 1;
  bearing = 0;
  fputc('|', stderr);
  return true;
}

static bool sees(int side) { return hasWall("SEEN", x / 2, y / 2, bearing / 2 + side); }

int driveCells(char side, uint8_t cells) {
  if (!spin(side)) return LIFTED;
  int driven = 0;
  for (; driven < cells && step(bearing) >= 0; driven++) step(bearing);
  return driven;
}

bool drivesSmoothTurns() { return atoi(getenv("SMOOTH")); }

int driveLegs(char side, const Leg *legs, uint8_t count) {
  // The bearing of each step of a right turn, then the bearing after it.
  static const char *const SHAPES[] = {"0", "0122", "01344", "011", "0133", "12", "011", "0233", "022"};
  if (!spin(side)) return LIFTED;
  fputc('~', stderr);
  int crossed = 0;
  for (const Leg *leg = legs; leg < legs + count; leg++) {
    const char *shape = SHAPES[leg->turn];
    int sign = leg->side == 'L' ? 7 : 1, last = (int)strlen(shape) - 1;
    for (int i = -leg->steps; i < last; i++) {
      int passages = step(bearing + (i < 0 ? 0 : sign * (shape[i] - '0')));
      if (passages < 0) return crossed;
      crossed += passages;
    }
    bearing += sign * (shape[last] - '0');
  }
  return crossed;
}

#ifdef VERSION_1
bool wallLeft() { return sees(3); }
bool wallFront() { return sees(0); }
bool wallRight() { return sees(1); }
#else
static bool can(char letter) { return strchr(getenv("CAN"), letter) != NULL; }

static Reading sense(int side) {
  return can('u') && x == 1 && y == 1 ? UNREAD : sees(side) ? WALL : OPEN;
}

Reading wallLeft() { return sense(3); }
Reading wallFront() { return sense(0); }
Reading wallRight() { return sense(1); }

Abilities abilities() {
  return {can('a'), drivesSmoothTurns(), can('d'), uint8_t(can('f') ? 3 : 0), can('g'), 15, 15, 15, 15};
}

long sessionSeconds() { return can('c') ? 10 * drives : NO_CLOCK; }
uint8_t switchesOn() { return can('c') ? 2 : 0; }

// What the hardware is told goes out as debug output.
void useSpeeds(const Speeds &speeds) {
  printf("robot %u: %u mm, %u mm/s, %lu mm/s2, %u mm/s\n", speeds.robot, speeds.cellSize,
         speeds.topSpeed, speeds.acceleration, speeds.diagonal90);
}

int driveMove(const Move &move) {
  printf("move %c %d then %c, sprint %d, pause %d\n", move.side, move.cells, move.nextTurn,
         move.isSprint, move.pause);
  return driveCells(move.side, move.cells);
}

int driveLegs(uint8_t pause, char side, const Leg *legs, uint8_t count) {
  printf("legs, pause %d\n", pause);
  return driveLegs(side, legs, count);
}
#endif

SerialPort Serial;
void SerialPort::begin(long) {}
void SerialPort::print(const char *text) { fputs(text, stdout); }

void SerialPort::println(const char *text) {
  printf("%s\r\n", text);
  fflush(stdout);
}

int SerialPort::available() {
  if (ungetc(getchar(), stdin) == EOF) exit(0);
  return 1;
}

int SerialPort::read() { return getchar(); }

int main() {
  setup();
  for (;;) loop();
}
