// Your program and its board. mouse wrote this file once, and never touches it again.
// The motors and sensors are in robot.cpp. Set the serial monitor to 115200 baud and "New Line".
#include <Arduino.h>
#include <EEPROM.h>

#include "mouse_loop.h"

#if defined(E2END) && MOUSE_STORE_BYTES > E2END + 1
#error "This board's EEPROM is too small for the two copies of the map."
#endif

void setup() {
  Serial.begin(115200);
#ifdef ESP32
  EEPROM.begin(MOUSE_STORE_BYTES);
#endif
  mouse_begin();
}

void loop() { mouse_run(); }

uint32_t board_milliseconds() { return millis(); }

uint8_t board_load(uint16_t offset) { return EEPROM.read(offset); }

void board_store(uint16_t offset, uint8_t value) {
  EEPROM.write(offset, value);
#ifdef ESP32
  if (offset == 0) EEPROM.commit();
#endif
}

void board_put(char character) { Serial.write(character); }

char board_get() {
  while (!Serial.available()) yield();
  return Serial.read();
}
