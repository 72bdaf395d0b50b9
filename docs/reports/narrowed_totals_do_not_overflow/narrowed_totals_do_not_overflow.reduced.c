#include <stdint.h>

__attribute__((noinline)) int32_t Lead(int64_t base, int64_t ours, int64_t theirs) {
  int32_t first = (int32_t)(base + ours);
  int32_t second = (int32_t)(base + theirs);
  return first - second;
}

int main(void) {
  volatile int64_t base = -2147483647;
  volatile int64_t ours = 0x80000000;
  volatile int64_t theirs = 2147483645;
  long long got = Lead(base, ours, theirs);
  __builtin_printf("got %lld, wanted 3\n", got);
  return got != 3;
}
