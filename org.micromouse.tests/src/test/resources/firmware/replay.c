/* Makes the calls that a script lists (see Script.java) and writes out all that the strategy answers.
   Compile it with -DNAME=Flood. On an AVR it talks to avr_runner.c through three spare registers and
   keeps its map in the EEPROM; on a Cortex-M3 it talks to arm_runner.c. */

#define JOINED(a, b) a##_##b
#define OF(name, part) JOINED(name, part)
#define API(part) OF(NAME, part)
#define QUOTED(file) #file
#define HEADER(name) QUOTED(name.h)
#include HEADER(NAME)

#ifdef __AVR__
#include <avr/eeprom.h>
#include <avr/io.h>
#define take() GPIOR0
#define give(value) (GPIOR1 = (value))
#define stopwatch(running) (GPIOR2 = (running))
#define store(offset, value) eeprom_write_byte((uint8_t *)(offset), value)
#define load(offset) eeprom_read_byte((const uint8_t *)(offset))
#else
#ifdef __ARM_ARCH_7M__
#define REGISTERS ((volatile uint32_t *)0x40000000)
#define take() (uint8_t)REGISTERS[0]
#define give(value) (REGISTERS[1] = (value))
#define stopwatch(running) (REGISTERS[2] = (running))
#else
#include <stdio.h>
#define take() (uint8_t)getchar()
#define give(value) putchar(value)
#define stopwatch(running)
#endif
static uint8_t stored[API(MAP_BYTES)];
#define store(offset, value) (stored[offset] = (value))
#define load(offset) stored[offset]
#endif

enum { RESET = 16, CRASHED, PICKED_UP, RESTART, RUN_AGAIN, SAVE, RESTORE, ROUTE, ROUTE_CRASH, INPUTS };
enum { STEP_WITHOUT = INPUTS + 1, ABILITIES, LEGS, QUERY, SET_MAZE };

static uint16_t damaged_offset;
static uint8_t damage;

static uint16_t seconds;
static uint8_t switches;

uint16_t API(read_seconds)(void) {
  return seconds;
}

uint8_t API(read_switches)(void) {
  return switches;
}

static uint16_t take_word(void) {
  uint8_t low = take();
  return (uint16_t)(low | (uint16_t)take() << 8);
}

static void write_byte(uint16_t offset, uint8_t value) {
  store(offset, value);
  give(value);
}

static uint8_t read_byte(uint16_t offset) {
  return load(offset) ^ (offset == damaged_offset ? damage : 0);
}

static void step(uint8_t walls, uint8_t unread) {
  stopwatch(1);
  mouse_move move = unread ? API(step_without)(walls, unread) : API(step)(walls);
  stopwatch(0);
  give(move.ending);
  give(move.turn);
  give(move.heading);
  give(move.cells);
  give(move.crossings);
  give(move.is_sprint);
  give(move.has_route);
  give(move.pause);
  give(move.robot);
  give(move.next_turn);
  give(API(x)());
  give(API(y)());
  give((uint8_t)API(phase)());
}

static void give_route(void) {
  mouse_leg leg;
  do {
    leg = API(next_leg)();
    give(leg.steps);
    give(leg.turn);
    give(leg.side);
  } while (leg.turn != MOUSE_STOP);
}

static void query(void) {
  uint8_t x = take();
  uint8_t y = take();
  give(API(wall)(x, y, take()));
  give(API(is_proved)());
}

/* With LOG_BYTES and CALLS_PER_PRINT defined, a flight log goes to standard error. */
#ifdef LOG_BYTES
static uint8_t flight_log[LOG_BYTES];
static unsigned calls_made;

static void put(char sign) {
  fputc(sign, stderr);
}
#endif

int main(void) {
#ifdef LOG_BYTES
  API(record)(flight_log, sizeof flight_log);
#endif
  for (uint8_t call; (call = take()) != 0xff;) {
#ifdef LOG_BYTES
    if (++calls_made % CALLS_PER_PRINT == 0) API(print_log)(put);
#endif
    switch (call) {
      case RESET:
        API(reset)(take() ? MOUSE_READINGS_MAY_ERR : MOUSE_READINGS_ARE_TRUE);
        break;
      case CRASHED:
        API(crashed)(take());
        break;
      case PICKED_UP:
        API(picked_up)();
        break;
      case RESTART:
        API(restart)();
        break;
      case RUN_AGAIN:
        API(run_again)();
        break;
      case INPUTS:
        seconds = take_word();
        switches = take();
        break;
      case SAVE:
        API(save_map)(write_byte);
        break;
      case RESTORE:
        damaged_offset = take_word();
        damage = take();
        give(API(restore_map)(read_byte) == MOUSE_MAP_RESTORED);
        break;
      case STEP_WITHOUT:
        call = take();
        step(call, take());
        break;
      case ABILITIES:
        API(look_ahead)();
        API(forget_after_crash)(take());
        break;
      case LEGS:
        give(API(begin_legs)(take()));
        break;
#ifdef RUNTIME_MAZE
      case SET_MAZE: {
        uint8_t given[6];
        for (uint8_t i = 0; i < 6; i++) {
          given[i] = take();
        }
        give(API(set_maze)(given[0], given[1], given[2], given[3], given[4], given[5]));
        break;
      }
#endif
      case QUERY:
        query();
        break;
      case ROUTE:
        give_route();
        API(drove_route)();
        break;
      case ROUTE_CRASH:
        give_route();
        API(crashed_on_route)(take_word());
        break;
      default:
        step(call, 0);
    }
  }
#ifdef LOG_BYTES
  API(print_log)(put);
#endif
  return 0;
}
