/* ---- What a strategy's file sets before it includes the engine.

   MOUSE_API(name)                  the name of a public function, such as Flood_##name
   WIDTH, HEIGHT                    the size of the maze, from 1 to 64
   START_X, START_Y, START_HEADING  where the mouse starts
   START_PAUSE                      the seconds to stand at the start after coming back to it
   LINE_COUNT                       the number of the last line that run_line knows

   It also sets to 1 each of the features below that it uses. Any set of them compiles, and one that
   is off costs neither RAM nor flash. Helpers with no variables need no feature: they are
   `static inline`, so the compiler leaves out those that are not called.

   What a robot pays for only if it calls some function is behind a variable that only that function
   sets. Each has an initial value written out, or avr-gcc 5 would not drop the code behind it. */

/* `search` */
#ifndef MOUSE_USES_SEARCH
#define MOUSE_USES_SEARCH 0
#endif

/* `explore` that returns to the latest crossroad */
#ifndef MOUSE_USES_EXPLORE_LATEST
#define MOUSE_USES_EXPLORE_LATEST 0
#endif

/* `explore` that returns to the nearest crossroad */
#ifndef MOUSE_USES_EXPLORE_NEAREST
#define MOUSE_USES_EXPLORE_NEAREST 0
#endif

/* `repeat` of either kind */
#ifndef MOUSE_USES_REPEAT
#define MOUSE_USES_REPEAT 0
#endif

/* `repeat until` */
#ifndef MOUSE_USES_REPEAT_UNTIL
#define MOUSE_USES_REPEAT_UNTIL 0
#endif

/* `complete dead ends` */
#ifndef MOUSE_USES_DEAD_ENDS
#define MOUSE_USES_DEAD_ENDS 0
#endif

/* the cells `unvisited` */
#ifndef MOUSE_USES_UNVISITED
#define MOUSE_USES_UNVISITED 0
#endif

/* `proved` */
#ifndef MOUSE_USES_PROVED
#define MOUSE_USES_PROVED 0
#endif

/* the cells `undecided` */
#ifndef MOUSE_USES_UNDECIDED
#define MOUSE_USES_UNDECIDED 0
#endif

/* contours used as numbers; it needs CONTOUR_COUNT, the number of them */
#ifndef MOUSE_USES_CONTOUR_VALUES
#define MOUSE_USES_CONTOUR_VALUES 0
#endif

/* contours with a turn weight; it needs MAX_TURN_WEIGHT, the greatest of them */
#ifndef MOUSE_USES_TURN_WEIGHTS
#define MOUSE_USES_TURN_WEIGHTS 0
#endif

/* numbers that may need more than 16 bits */
#ifndef MOUSE_USES_WIDE_NUMBERS
#define MOUSE_USES_WIDE_NUMBERS 0
#endif

/* `moves` */
#ifndef MOUSE_USES_MOVES
#define MOUSE_USES_MOVES 0
#endif

/* `phaseMoves` */
#ifndef MOUSE_USES_PHASE_MOVES
#define MOUSE_USES_PHASE_MOVES 0
#endif

/* `visits` */
#ifndef MOUSE_USES_VISITS
#define MOUSE_USES_VISITS 0
#endif

/* `driven` */
#ifndef MOUSE_USES_DRIVEN
#define MOUSE_USES_DRIVEN 0
#endif

/* `turnSum` */
#ifndef MOUSE_USES_TURN_SUM
#define MOUSE_USES_TURN_SUM 0
#endif

/* `seconds` and `secondsLeft`; it needs TIME_LIMIT */
#ifndef MOUSE_USES_CLOCK
#define MOUSE_USES_CLOCK 0
#endif

/* `switch` */
#ifndef MOUSE_USES_SWITCHES
#define MOUSE_USES_SWITCHES 0
#endif

/* `runsLeft`; it needs RUN_LIMIT */
#ifndef MOUSE_USES_RUNS
#define MOUSE_USES_RUNS 0
#endif

/* `crashes` */
#ifndef MOUSE_USES_CRASHES
#define MOUSE_USES_CRASHES 0
#endif

/* sprints with a robot of their own */
#ifndef MOUSE_USES_SPRINT_ROBOTS
#define MOUSE_USES_SPRINT_ROBOTS 0
#endif

/* contours read at fixed cells; it needs VALUE_AT_CELLS_COUNT, the number of such values */
#ifndef MOUSE_USES_VALUES_AT_CELLS
#define MOUSE_USES_VALUES_AT_CELLS 0
#endif

/* cells that are in two sets */
#ifndef MOUSE_USES_BOTH
#define MOUSE_USES_BOTH 0
#endif

/* `random`; it needs SEED */
#ifndef MOUSE_USES_RANDOM
#define MOUSE_USES_RANDOM 0
#endif

/* `sprint` by the quickest route; it needs LAG_UNIT_BITS and LEAD_BITS, which suit its robots */
#ifndef MOUSE_USES_QUICKEST_SPRINT
#define MOUSE_USES_QUICKEST_SPRINT 0
#endif

/* `quickestProved` and `quickestUndecided`; it needs the same two */
#ifndef MOUSE_USES_QUICKEST_PROOF
#define MOUSE_USES_QUICKEST_PROOF 0
#endif

/* set_maze, which gives the size and the goal at run time */
#ifndef MOUSE_USES_RUNTIME_MAZE
#define MOUSE_USES_RUNTIME_MAZE 0
#endif

/* a `main` that runs the strategy in the mms simulator */
#ifndef MOUSE_USES_MMS
#define MOUSE_USES_MMS 0
#endif

#if !MOUSE_USES_TURN_WEIGHTS
#define MAX_TURN_WEIGHT 0
#endif

/* avr-gcc makes less code if it keeps the functions that are marked so apart from their callers. */
#ifdef __AVR__
#define APART __attribute__((noinline, unused))
#else
#define APART inline
#endif

/* Parts that several features share. */
#define HAS_EXPLORE (MOUSE_USES_EXPLORE_LATEST || MOUSE_USES_EXPLORE_NEAREST)
#define HAS_RULES (MOUSE_USES_SEARCH || HAS_EXPLORE)
#define HAS_PROOF (MOUSE_USES_PROVED || MOUSE_USES_UNDECIDED)
#define HAS_CHANGING_CELLS \
  (MOUSE_USES_UNVISITED || MOUSE_USES_UNDECIDED || MOUSE_USES_QUICKEST_PROOF)
#define HAS_QUICKEST_ROUTE (MOUSE_USES_QUICKEST_SPRINT || MOUSE_USES_QUICKEST_PROOF)
