/* A program that runs the robot of robot.c on this computer. mouse wrote this file once, and never
   touches it again. Your firmware needs the same calls, and these functions for its own board. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "mouse_loop.h"

static uint8_t store[MOUSE_STORE_BYTES];

int main(void) {
  mouse_begin();
  for (;;) {
    mouse_run();
  }
}

uint32_t board_milliseconds(void) {
  return (uint32_t)time(NULL) * 1000U;
}

uint8_t board_load(uint16_t offset) {
  return store[offset];
}

void board_store(uint16_t offset, uint8_t value) {
  store[offset] = value;
}

void board_put(char character) {
  putchar(character);
}

char board_get(void) {
  fflush(stdout);
  int typed = getchar();
  if (typed == EOF) {
    exit(0);
  }
  return (char)typed;
}
