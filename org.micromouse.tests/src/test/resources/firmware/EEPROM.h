// As much of Arduino's EEPROM library as the sketch uses.
#pragma once

#include <stdint.h>

struct Eeprom {
  uint8_t bytes[1024];
  uint8_t read(int offset) { return bytes[offset]; }
  void update(int offset, uint8_t value) { bytes[offset] = value; }
};

extern Eeprom EEPROM;
