// Runs a strategy on the robot itself. First put its C (Flood.h, Flood.c and mouse_engine.h) into
// this folder:
//
//   mouse generate examples/flood.mouse --target c --out examples/arduino
//
// For another strategy, replace the name Flood here and in robot.h. docs/firmware.md is the manual.
#include <EEPROM.h>

#include "robot.h"

static void writeMapByte(uint16_t offset, uint8_t value) { EEPROM.update(offset, value); }

static uint8_t readMapByte(uint16_t offset) { return EEPROM.read(offset); }

// Returns true when the run has ended, and false after a crash or a pick-up.
static bool driveToTheEnd() {
  while (true) {
    mouse_move move = Flood_step(robotReadWalls());
    if (move.ending != MOUSE_RUNNING) return true;
    int driven = robotDrive(move);
    if (driven == LIFTED) {
      Flood_picked_up();
      return false;
    }
    if (driven < move.cells) {
      Flood_crashed(driven);
      return false;
    }
  }
}

void setup() {
  robotBegin();
  Flood_reset(MOUSE_READINGS_MAY_ERR);
  // A blank or damaged EEPROM is refused, and the mouse then begins with an empty map.
  if (robotKeepsMap()) Flood_restore_map(readMapByte);
}

void loop() {
  robotAwaitStart();
  bool ended = driveToTheEnd();
  Flood_save_map(writeMapByte);
  if (ended) {
    Flood_run_again();
  } else {
    Flood_restart();
  }
}
