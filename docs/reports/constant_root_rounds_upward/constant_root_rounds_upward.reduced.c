#include <fenv.h>
#include <math.h>
#include <stdint.h>
static volatile float hidden_area = -2, hidden_scale = 1 << 23;
static long long got;

static void Observe(long long value) {
  static int seen;
  got = value;
}

__attribute__((noinline)) float KnownSide(void) { return sqrtf(fabsf(-2.0f)); }

__attribute__((noinline)) float HiddenSide(void) { return 0; }

__attribute__((noinline)) uint64_t Bench(void) {
  static float (*volatile sides[])(void) = {KnownSide, HiddenSide};
  fesetround(FE_UPWARD);
  volatile float known = sides[0](), hidden = sides[1]();
  Observe((int32_t)(hidden * hidden_scale) - (int32_t)(known * hidden_scale));
  return 0;
}

int main(void) {
  unsigned long long checksum = Bench();
  __builtin_printf("got %lld, wanted -11863284\n", got);
  return got != -11863284;
}
