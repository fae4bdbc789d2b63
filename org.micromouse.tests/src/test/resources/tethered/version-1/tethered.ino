// The robot's end of `mouse drive`; docs/robots.md gives the protocol. This file needs no change:
// what is particular to your robot goes in hardware.h and hardware.cpp.
#include <Arduino.h>
#include <stdio.h>
#include <string.h>

#include "hardware.h"

const long BAUD = 115200;
const unsigned NUMBERS = 10000;
const uint8_t MAX_LEGS = 64;
const char *const TURN_NAMES[] = {"STOP",      "SMOOTH_90", "SMOOTH_180", "IN_45",      "IN_135",
                                  "SEARCH_90", "OUT_45",    "OUT_135",    "DIAGONAL_90"};

static char line[48];
static uint8_t lineLength;

// The last command carried out, and its answer. A command that comes again only gets that again.
static bool greeted;
static unsigned lastNumber;
static char answer[24];

static Leg legs[MAX_LEGS];
static uint8_t legCount;

// CRC-16/CCITT-FALSE, as four digits.
static void checksum(const char *text, char digits[5]) {
  uint16_t crc = 0xFFFF;
  for (; *text != 0; text++) {
    crc ^= (uint16_t)(uint8_t)*text << 8;
    for (uint8_t bit = 0; bit < 8; bit++) crc = crc & 0x8000 ? (crc << 1) ^ 0x1021 : crc << 1;
  }
  sprintf(digits, "%04X", crc);
}

static void send(unsigned number, const char *body) {
  char text[40], digits[5];
  sprintf(text, "%u %s", number, body);
  checksum(text, digits);
  Serial.print("$");
  Serial.print(text);
  Serial.print("*");
  Serial.println(digits);
}

static void addReadings() {
  sprintf(answer + strlen(answer), " %d%d%d", wallLeft(), wallFront(), wallRight());
}

static void reportDrive(int cells) {
  legCount = 0;
  if (cells == LIFTED) {
    strcpy(answer, "LIFTED");
  } else {
    sprintf(answer, "DROVE %d", cells);
    addReadings();
  }
}

static void addLeg(unsigned steps, const char *name, char side) {
  for (uint8_t turn = STOP; turn <= DIAGONAL_90 && legCount < MAX_LEGS; turn++) {
    if (strcmp(name, TURN_NAMES[turn]) == 0) {
      legs[legCount++] = Leg{(uint8_t)steps, (Turn)turn, side};
      strcpy(answer, "OK");
    }
  }
}

static void carryOut(const char *command) {
  char side, name[12];
  unsigned count;
  strcpy(answer, "UNKNOWN");
  if (strcmp(command, "HELLO 1") == 0) {
    greeted = true;
    legCount = 0;
    sprintf(answer, "ROBOT %d %d %d", MAZE_WIDTH, MAZE_HEIGHT, drivesSmoothTurns() ? MAX_LEGS : 0);
  } else if (strcmp(command, "START") == 0) {
    bool ready = startPressed();
    strcpy(answer, ready ? "READY" : "WAIT");
    if (ready) addReadings();
  } else if (sscanf(command, "MOVE %c %u", &side, &count) == 2) {
    reportDrive(driveCells(side, (uint8_t)count));
  } else if (sscanf(command, "LEG %u %11s %c", &count, name, &side) == 3) {
    addLeg(count, name, side);
  } else if (sscanf(command, "RACE %c", &side) == 1) {
    reportDrive(driveLegs(side, legs, legCount));
  }
}

// A garbled line gets no answer, so the computer sends it again.
static void handleLine() {
  char *star = strchr(line, '*');
  char *space = strchr(line, ' ');
  char digits[5];
  unsigned number;
  if (star == NULL || space == NULL) return;
  *star = 0;
  checksum(line, digits);
  if (strcmp(star + 1, digits) != 0 || sscanf(line, "%u", &number) != 1) return;

  const char *command = space + 1;
  if (strncmp(command, "HELLO", 5) == 0 || (greeted && number == (lastNumber + 1) % NUMBERS)) {
    lastNumber = number;
    carryOut(command);
    send(number, answer);
  } else if (!greeted) {
    send(number, "RESET");
  } else if (number == lastNumber) {
    send(number, answer);
  }
}

void setup() {
  Serial.begin(BAUD);
  beginHardware();
}

void loop() {
  while (Serial.available() > 0) {
    char next = (char)Serial.read();
    if (next == '$') {
      lineLength = 0;
    } else if (next == '\n' || next == '\r') {
      line[lineLength] = 0;
      lineLength = 0;
      handleLine();
    } else if (lineLength < sizeof line - 1) {
      line[lineLength++] = next;
    }
  }
}
