/* What all generated strategies share. */
#ifndef MOUSE_TYPES_2
#define MOUSE_TYPES_2

#include <stdbool.h>
#include <stdint.h>

/* The sides of the mouse, as bits. A reading is those of left, front and right that have a wall. */
enum { MOUSE_FRONT = 1, MOUSE_RIGHT = 2, MOUSE_BACK = 4, MOUSE_LEFT = 8 };

/* Compass headings, clockwise. */
enum { MOUSE_NORTH, MOUSE_EAST, MOUSE_SOUTH, MOUSE_WEST };

/* What the map says of a side. */
enum { MOUSE_UNKNOWN, MOUSE_OPEN, MOUSE_WALL };

/* Where readings may err, a goal that seems walled off makes the mouse doubt its map. */
typedef enum { MOUSE_READINGS_MAY_ERR, MOUSE_READINGS_ARE_TRUE } mouse_sensors;

/* Why a run has ended. */
enum {
  MOUSE_RUNNING,
  MOUSE_DONE,            /* every phase has ended, and the mouse has been in the goal */
  MOUSE_GOAL_WALLED_OFF, /* walls cut the mouse off from the goal */
  MOUSE_NO_KNOWN_ROUTE,  /* no route to the phase's target is known */
  MOUSE_NO_WAY,          /* the rule leaves no way */
  MOUSE_RECURRED,        /* the mouse is going round in a loop */
  MOUSE_PAST_LIMIT,      /* the run passed the limit of steps */
  MOUSE_HIT_WALL,
  MOUSE_PICKED_UP,
  MOUSE_MISSED_GOAL, /* every phase has ended, but the mouse was never in the goal */
  MOUSE_GAVE_UP      /* the map shows no way through, but a reading may have been wrong */
};

/* What to do next: turn on the spot, drive some cells straight on, then read the sensors. */
typedef struct {
  uint8_t ending;    /* MOUSE_RUNNING, or why there is nothing more to do */
  uint8_t turn;      /* the side to face: MOUSE_FRONT for no turn, MOUSE_BACK for a half turn */
  uint8_t heading;   /* the compass heading after the turn */
  uint8_t cells;     /* with none, the robot only turns, or only reads again */
  uint8_t crossings; /* how many of the cells have no wall for the side sensors to follow */
  bool is_sprint;    /* whether to drive at sprint speed */
  bool has_route;    /* whether a quickest route begins here, to drive in place of the moves */
  uint8_t pause;     /* the seconds to stand still first, as the contest asks at the start */
  uint8_t robot;     /* whose speeds to use: 0 for the strategy's, unless a sprint names its own */
  uint8_t next_turn; /* the side to leave the last cell by, if that is known already; else 0 */
} mouse_move;

/* A robot's settings, in mm, mm/s and mm/s^2. */
typedef struct {
  uint16_t cell_size;
  uint16_t search_speed;
  uint16_t top_speed;
  uint32_t acceleration;
  uint16_t search_turn;
  uint16_t turn_45;
  uint16_t turn_90;
  uint16_t turn_135;
  uint16_t turn_180;
  uint16_t diagonal_90;
} mouse_robot;

/* The turns of a sprint. IN and OUT lead onto and off a diagonal. */
enum {
  MOUSE_STOP,
  MOUSE_SMOOTH_90,
  MOUSE_SMOOTH_180,
  MOUSE_IN_45,
  MOUSE_IN_135,
  MOUSE_SEARCH_90,
  MOUSE_OUT_45,
  MOUSE_OUT_135,
  MOUSE_DIAGONAL_90
};

/* A motion command of a sprint: a straight, then a turn. */
typedef struct {
  uint8_t steps; /* perhaps none: half cells, or on a diagonal the cells crossed */
  uint8_t turn;  /* MOUSE_STOP ends the route */
  uint8_t side;  /* MOUSE_LEFT or MOUSE_RIGHT; MOUSE_FRONT for the stop */
} mouse_leg;

/* A saved map passes through these a byte at a time, so it needs no buffer. */
typedef void (*mouse_byte_writer)(uint16_t offset, uint8_t value);
typedef uint8_t (*mouse_byte_reader)(uint16_t offset);

typedef enum {
  MOUSE_MAP_RESTORED,
  MOUSE_NOT_A_MAP,
  MOUSE_MAP_OF_OTHER_VERSION,
  MOUSE_MAP_OF_OTHER_SIZE,
  MOUSE_MAP_DAMAGED
} mouse_restoring;

#endif
