// The tethered sketch's hardware, in a maze. Each cell driven is logged to standard error as one of
// NESW, each start as '|' and each route as '~'. The environment sets the scene:
//   WALLS    a hexadecimal digit for each cell, row by row
//   SEEN     the same, as the sensors see it
//   SMOOTH   1 if it drives routes
//   LIFT_AT  the drive, counted from 1, before which it is picked up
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

bool wallLeft() { return hasWall("SEEN", x / 2, y / 2, bearing / 2 + 3); }
bool wallFront() { return hasWall("SEEN", x / 2, y / 2, bearing / 2); }
bool wallRight() { return hasWall("SEEN", x / 2, y / 2, bearing / 2 + 1); }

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
