// What a team fills in for its own robot; see robot.cpp.
#pragma once

#include <stdint.h>

#include "Flood.h"

// What robotDrive returns if someone has picked the robot up.
const int LIFTED = -1;

void robotBegin();

// Asked once, at power-up: is this the maze of the saved map?
bool robotKeepsMap();

// Returns when the robot stands at its start and may go.
void robotAwaitStart();

// Those of MOUSE_LEFT, MOUSE_FRONT and MOUSE_RIGHT that have a wall.
uint8_t robotReadWalls();

// Turns on the spot, then drives. Returns the whole cells driven, which are fewer than asked if a
// wall was in the way, or LIFTED.
int robotDrive(const mouse_move &move);
