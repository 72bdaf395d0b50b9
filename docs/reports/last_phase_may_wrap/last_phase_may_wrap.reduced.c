#include <stdint.h>
int32_t samples[47];

__attribute__((noinline)) uint32_t LastLoudPhase(void) {
  uint32_t phase = 0;
  for (uint32_t at = 0; at < 47; at++)
    if (samples[at] >= 63)
      phase = at * 0xf8000000u;
  return phase;
}

int main(void) {
  samples[5] = 70;
  samples[33] = 70;
  unsigned long long got = LastLoudPhase();
  __builtin_printf("got %llu, wanted 4160749568\n", got);
  return got != 4160749568;
}
