#include <stdint.h>

__attribute__((noinline)) int Serves(int64_t floor, int8_t top) {
  if (floor >= 0) {
    if (top < 0)
      __builtin_unreachable();
    if (floor <= (int64_t)top)
      return 2;
  }
  return 3;
}

int main(void) {
  volatile int64_t floor = -3;
  volatile int8_t top = -2;
  long long got = Serves(floor, top);
  __builtin_printf("got %lld, wanted 3\n", got);
  return got != 3;
}
