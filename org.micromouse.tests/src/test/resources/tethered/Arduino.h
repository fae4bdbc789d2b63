// As much of Arduino as the tethered sketch uses. The serial port is standard input and output.
#pragma once

#include <stdint.h>

enum { LOW, HIGH };
enum { OUTPUT, INPUT_PULLUP };

void pinMode(uint8_t pin, uint8_t mode);
void digitalWrite(uint8_t pin, uint8_t level);
int digitalRead(uint8_t pin);
void delay(unsigned long milliseconds);
void delayMicroseconds(unsigned microseconds);

struct SerialPort {
  void begin(long baud);
  int available();
  int read();
  void print(const char *text);
  void println(const char *text);
};

extern SerialPort Serial;
