/* ---- The language's arithmetic: 32 bits that wrap round, and a division that cannot fail. A
   strategy uses C's own operators wherever they give the same result. */

/* Where every number of a strategy fits 16 bits, an 8-bit chip works with no more. */
#if MOUSE_USES_WIDE_NUMBERS || MOUSE_USES_RUNTIME_MAZE || HAS_QUICKEST_ROUTE
typedef int32_t number_t;
#else
typedef int number_t;
#endif

/* The distance to a target that cannot be reached. */
#define UNREACHABLE ((int32_t)1000000L)

static inline int32_t wrapped(uint32_t bits) {
  return bits >> 31 ? -(int32_t)~bits - 1 : (int32_t)bits;
}

static inline int32_t wrapping_add(int32_t a, int32_t b) {
  return wrapped((uint32_t)a + (uint32_t)b);
}

static inline int32_t wrapping_subtract(int32_t a, int32_t b) {
  return wrapped((uint32_t)a - (uint32_t)b);
}

static inline int32_t wrapping_multiply(int32_t a, int32_t b) {
  return wrapped((uint32_t)a * (uint32_t)b);
}

static inline int32_t wrapping_negate(int32_t a) {
  return wrapping_subtract(0, a);
}

static inline number_t safe_divide(number_t a, number_t b) {
  return b == 0 ? 0 : b == -1 ? (number_t)wrapping_negate(a) : a / b;
}

static inline number_t safe_remainder(number_t a, number_t b) {
  return b == 0 || b == -1 ? 0 : a % b;
}

static inline number_t min_of(number_t a, number_t b) {
  return a < b ? a : b;
}

static inline number_t max_of(number_t a, number_t b) {
  return a > b ? a : b;
}

static inline number_t abs_of(number_t a) {
  return a < 0 ? (number_t)wrapping_negate(a) : a;
}
