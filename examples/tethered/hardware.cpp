// A plain robot: two stepper motors on step-and-direction drivers, three infrared sensors that
// pull their pins low before a wall, and a button. Replace these functions with your own.
#include "hardware.h"

#include <Arduino.h>

const uint8_t LEFT_STEP = 2, LEFT_DIRECTION = 3, RIGHT_STEP = 4, RIGHT_DIRECTION = 5;
const uint8_t LEFT_SENSOR = 6, FRONT_SENSOR = 7, RIGHT_SENSOR = 8, BUTTON = 9;

const int STEPS_PER_CELL = 450;
const int STEPS_PER_QUARTER_TURN = 155;
const unsigned HALF_STEP_MICROSECONDS = 1000;

// Pressing the button while the robot moves stops it, and counts as picking it up.
static bool roll(uint8_t leftForward, uint8_t rightForward, int steps) {
  digitalWrite(LEFT_DIRECTION, leftForward);
  digitalWrite(RIGHT_DIRECTION, rightForward);
  for (int edge = 0; edge < 2 * steps; edge++) {
    if (digitalRead(BUTTON) == LOW) return false;
    digitalWrite(LEFT_STEP, edge % 2 == 0 ? HIGH : LOW);
    digitalWrite(RIGHT_STEP, edge % 2 == 0 ? HIGH : LOW);
    delayMicroseconds(HALF_STEP_MICROSECONDS);
  }
  return true;
}

static void awaitRelease() {
  while (digitalRead(BUTTON) == LOW) delay(10);
  delay(500);  // time for the hand to leave the sensors
}

static int stopped() {
  awaitRelease();
  return LIFTED;
}

void beginHardware() {
  for (uint8_t pin = LEFT_STEP; pin <= RIGHT_DIRECTION; pin++) pinMode(pin, OUTPUT);
  for (uint8_t pin = LEFT_SENSOR; pin <= BUTTON; pin++) pinMode(pin, INPUT_PULLUP);
}

bool startPressed() {
  if (digitalRead(BUTTON) == HIGH) return false;
  awaitRelease();
  return true;
}

// It stops in every cell and turns on the spot, so it has none of them.
Abilities abilities() { return Abilities{}; }

static Reading sense(uint8_t pin) { return digitalRead(pin) == LOW ? WALL : OPEN; }

Reading wallLeft() { return sense(LEFT_SENSOR); }
Reading wallFront() { return sense(FRONT_SENSOR); }
Reading wallRight() { return sense(RIGHT_SENSOR); }

long sessionSeconds() { return NO_CLOCK; }

uint8_t switchesOn() { return 0; }

void useSpeeds(const Speeds &) {}

int driveMove(const Move &move) {
  delay(1000UL * move.pause);
  int quarterTurns = move.side == 'F' ? 0 : move.side == 'B' ? 2 : 1;
  bool toLeft = move.side == 'L';
  if (!roll(!toLeft, toLeft, quarterTurns * STEPS_PER_QUARTER_TURN)) return stopped();
  int driven = 0;
  for (; driven < move.cells && wallFront() != WALL; driven++) {
    if (!roll(HIGH, HIGH, STEPS_PER_CELL)) return stopped();
  }
  return driven;
}

int driveLegs(uint8_t, char, const Leg *, uint8_t) { return 0; }
