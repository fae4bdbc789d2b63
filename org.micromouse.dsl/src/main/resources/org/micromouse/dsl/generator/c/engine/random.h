/* ---- The step `random`. The same seed gives the same choices as in Java. */

#if MOUSE_USES_RANDOM

static uint32_t random_state;

static void seed_random(void) {
  const uint32_t mixer = 0x9e3779b9UL;
  random_state = SEED ? (uint32_t)SEED * mixer : 1;
}

/* One of the ways, counted clockwise from the front, by xorshift32. A lone way needs no draw. */
static inline uint8_t random_way(uint8_t ways) {
  uint8_t count = count_ways(ways);
  if (count <= 1) {
    return ways;
  }
  random_state ^= random_state << 13;
  random_state ^= random_state >> 17;
  random_state ^= random_state << 5;
  count_change();
  for (uint8_t skipped = (uint8_t)((uint16_t)(random_state >> 16) % count); skipped; skipped--) {
    ways &= (uint8_t)(ways - 1);
  }
  return ways & (uint8_t)-ways;
}

#endif
