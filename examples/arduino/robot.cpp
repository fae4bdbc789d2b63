// A robot for the bench, to be replaced with your own: three switches to ground stand for the wall
// sensors, and each move is printed for you to make on a paper maze. Press the button when done.
#include "robot.h"

#include <Arduino.h>

const uint8_t LEFT_SWITCH = 6, FRONT_SWITCH = 7, RIGHT_SWITCH = 8, BUTTON = 9;
const unsigned long BOUNCE_MILLISECONDS = 20;

static bool isClosed(uint8_t pin) { return digitalRead(pin) == LOW; }

static void awaitButton() {
  while (isClosed(BUTTON)) delay(BOUNCE_MILLISECONDS);
  delay(BOUNCE_MILLISECONDS);
  while (!isClosed(BUTTON)) delay(BOUNCE_MILLISECONDS);
}

void robotBegin() {
  Serial.begin(115200);
  for (uint8_t pin = LEFT_SWITCH; pin <= BUTTON; pin++) pinMode(pin, INPUT_PULLUP);
}

bool robotKeepsMap() { return isClosed(BUTTON); }

void robotAwaitStart() {
  Serial.println(F("Set the walls of the start cell."));
  awaitButton();
}

uint8_t robotReadWalls() {
  return (isClosed(LEFT_SWITCH) ? MOUSE_LEFT : 0) | (isClosed(FRONT_SWITCH) ? MOUSE_FRONT : 0) |
         (isClosed(RIGHT_SWITCH) ? MOUSE_RIGHT : 0);
}

int robotDrive(const mouse_move &move) {
  if (move.turn == MOUSE_LEFT) Serial.println(F("Turn left."));
  if (move.turn == MOUSE_RIGHT) Serial.println(F("Turn right."));
  if (move.turn == MOUSE_BACK) Serial.println(F("Turn round."));
  Serial.print(move.is_sprint ? F("Cells to sprint: ") : F("Cells to drive: "));
  Serial.println(move.cells);
  awaitButton();
  return move.cells;
}
