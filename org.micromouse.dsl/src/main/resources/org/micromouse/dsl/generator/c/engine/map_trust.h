/* ---- Tells a restored map of this maze, with a wrong wall here and there, from the map of
   another. Unrelated mazes differ in about four walls of ten, and wrong readings are far rarer. */

/* A reading against the map weighs as much as this many for it. */
#define DISAGREEMENT 12

/* About six disagreements in a row. */
#define OTHER_MAZE (5 * DISAGREEMENT)

/* Only restore_map sets this, so a robot that keeps no map pays nothing. */
static bool restores_maps = false;

static bool is_restored_map;
static int8_t suspicion;

static void reset_map_trust(void) {
  if (restores_maps) {
    is_restored_map = false;
    suspicion = 0;
  }
}

/* Whether the map is in doubt, so that the mouse must read every cell at search speed. */
static bool is_wary(void) {
  return restores_maps && suspicion > 0;
}

/* Weighs the readings in the mouse's cell, and tells whether the map is another maze's. */
static bool readings_refute_map(uint8_t walls) {
  uint8_t open = sides_of(here, KNOWN);
  uint8_t unknown = unknown_sides(here);
  uint8_t known = read_sides() & (uint8_t)~(outer_sides(here) | unknown);
  uint8_t disagreeing = known & (uint8_t)~(open ^ as_sides(walls));
  int level = suspicion - count_ways(known ^ disagreeing);
  /* The credit for agreeing is capped, so that it excuses just one misreading. */
  level = level < -DISAGREEMENT ? -DISAGREEMENT : level;
  suspicion = (int8_t)(level + count_ways(disagreeing) * DISAGREEMENT);
  return suspicion > OTHER_MAZE;
}
