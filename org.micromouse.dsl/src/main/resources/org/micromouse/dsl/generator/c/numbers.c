/* ---- The language's numbers: 32 bits that wrap, and a division that cannot fail. */

static int32_t wrapped(uint32_t bits) {
  return bits >> 31 ? -(int32_t)~bits - 1 : (int32_t)bits;
}

static int32_t number_add(int32_t a, int32_t b) {
  return wrapped((uint32_t)a + (uint32_t)b);
}

static int32_t number_subtract(int32_t a, int32_t b) {
  return wrapped((uint32_t)a - (uint32_t)b);
}

static int32_t number_multiply(int32_t a, int32_t b) {
  return wrapped((uint32_t)a * (uint32_t)b);
}

static int32_t number_negate(int32_t a) {
  return number_subtract(0, a);
}

static int32_t number_divide(int32_t a, int32_t b) {
  return b == 0 ? 0 : b == -1 ? number_negate(a) : a / b;
}

static int32_t number_remainder(int32_t a, int32_t b) {
  return b == 0 || b == -1 ? 0 : a % b;
}

static int32_t number_min(int32_t a, int32_t b) {
  return a < b ? a : b;
}

static int32_t number_max(int32_t a, int32_t b) {
  return a > b ? a : b;
}

static int32_t number_abs(int32_t a) {
  return a < 0 ? number_negate(a) : a;
}
