// What a team fills in for its own robot; see hardware.cpp.
#pragma once

#include <stdint.h>

const uint8_t MAZE_WIDTH = 16;
const uint8_t MAZE_HEIGHT = 16;

// What a drive returns if someone has picked the robot up, before or during it.
const int LIFTED = -1;

// docs/motion.md shows where each turn begins and ends.
enum Turn : uint8_t {
  STOP, SMOOTH_90, SMOOTH_180, IN_45, IN_135, SEARCH_90, OUT_45, OUT_135, DIAGONAL_90
};

// A straight, then a turn.
struct Leg {
  uint8_t steps;  // half cells, or on a diagonal the cells crossed
  Turn turn;
  char side;  // 'L' or 'R'
};

void beginHardware();

// Whether the robot stands at its start and may go.
bool startPressed();

bool wallLeft();
bool wallFront();
bool wallRight();

// Turns on the spot to the side 'F', 'R', 'B' or 'L', then drives. Returns the whole cells
// driven, which are fewer than asked if a wall was in the way, or LIFTED.
int driveCells(char side, uint8_t cells);

// A robot that says no is sent its quickest route as ordinary moves.
bool drivesSmoothTurns();

// Turns on the spot, then drives the legs. Returns the passages crossed, or LIFTED.
int driveLegs(char side, const Leg *legs, uint8_t count);
