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

// A turn on the spot, then a straight.
struct Move {
  char side;          // the side to face: 'F', 'R', 'B' or 'L'
  uint8_t cells;      // with none, the robot only turns, or only reads again
  uint8_t crossings;  // how many of the cells have no wall for the side sensors to follow
  char nextTurn;      // the turn in the last cell, or '-' if that is not known yet
  bool isSprint;
  uint8_t pause;  // the seconds to stand still first, as the contest asks at the start
};

// A robot of the strategy, in mm, mm/s and mm/s^2.
struct Speeds {
  unsigned robot;  // 0 for the strategy's own, then those that its sprints name
  unsigned cellSize, searchSpeed, topSpeed;
  unsigned long acceleration;
  unsigned searchTurn, turn45, turn90, turn135, turn180, diagonal90;
};

struct Abilities {
  bool looksAhead;        // moves of a search run on through known cells, and tell the next turn
  bool smoothTurns;       // every sprint comes as legs
  bool diagonals;         // the legs may have diagonals
  uint8_t cellsToForget;  // after a crash, the walls of the last so many steps; at most 8
  bool hasGoal;           // the box below is the goal, whatever the strategy's file says
  uint8_t goalX0, goalY0, goalX1, goalY1;
};

enum Reading : char { OPEN = '0', WALL = '1', UNREAD = '?' };

// What sessionSeconds returns to have the computer count from the first step.
const long NO_CLOCK = -1;

void beginHardware();

// Asked each time that `mouse drive` begins.
Abilities abilities();

// Whether the robot stands at its start and may go.
bool startPressed();

Reading wallLeft();
Reading wallFront();
Reading wallRight();

// The whole seconds since the contest session began, or NO_CLOCK.
long sessionSeconds();

// The switches that are on; the lowest bit is switch 1.
uint8_t switchesOn();

// The speeds for the drives that follow.
void useSpeeds(const Speeds &speeds);

// Pauses, turns on the spot, then drives. Returns the whole cells driven, which are fewer than
// asked if a wall was in the way, or LIFTED. A robot that rolls may return as soon as it can read
// the last cell.
int driveMove(const Move &move);

// Pauses, turns on the spot, then drives the legs. Returns the passages crossed, or LIFTED.
int driveLegs(uint8_t pause, char side, const Leg *legs, uint8_t count);
